import type { Graph, Span } from "../data/graph";

/** Some of a graph's edges, which are drawn with one weight. */
export interface Strand {
  /** Whether it holds a state's nth edge downwards. The first leads to its parent. */
  holds(nth: number): boolean;
  /** The greatest opacity of an edge. */
  strongest: number;
}

/** In rings the edges to parents run outwards and never cross, while the others run every way and would hide them. */
export function strandsOf({ manifest }: Graph): Strand[] {
  if (manifest.layout !== "rings") return [{ holds: () => true, strongest: 0.9 }];
  return [
    { holds: (nth) => nth > 0, strongest: 0.14 },
    { holds: (nth) => nth === 0, strongest: 0.9 },
  ];
}

/** Calls a function with the lower end of each edge that a strand holds from a state downwards. */
function eachLower(
  { offsets, targets }: Graph,
  strand: Strand,
  v: number,
  visit: (v: number, u: number) => void,
): void {
  for (let edge = offsets[v]; edge < offsets[v + 1] && targets[edge] < v; edge++) {
    if (strand.holds(edge - offsets[v])) visit(v, targets[edge]);
  }
}

/** The length of edge to a unit of area in a component, taken to be an even ellipse. */
export function crowdingOf(graph: Graph, strand: Strand, { first, size }: Span): number {
  const { flat } = graph;
  const spread = (axis: number) => {
    let [sum, squares] = [0, 0];
    for (let v = first; v < first + size; v++) {
      sum += flat[3 * v + axis];
      squares += flat[3 * v + axis] ** 2;
    }
    return Math.sqrt(1 + squares / size - (sum / size) ** 2);
  };
  let length = 0;
  const measure = (v: number, u: number) => {
    length += Math.sqrt((flat[3 * v] - flat[3 * u]) ** 2 + (flat[3 * v + 1] - flat[3 * u + 1]) ** 2);
  };
  for (let v = first; v < first + size; v++) eachLower(graph, strand, v, measure);
  return length / (4 * Math.PI * spread(0) * spread(1));
}

// Taking every so-manyth item, round after round, samples evenly yet reads memory in one direction.
const stride = 17;

export function dotOrder({ size }: Graph): Uint32Array {
  const order = new Uint32Array(size);
  for (let round = 0, i = 0; round < stride; round++) {
    for (let v = round; v < size; v += stride) order[i++] = v;
  }
  return order;
}

/** The two ends of each edge of a strand, with states in the given order. */
export function edgeEnds(graph: Graph, strand: Strand, order: Uint32Array): Uint32Array {
  const ends = new Uint32Array(graph.targets.length);
  let count = 0;
  const add = (v: number, u: number) => {
    ends[count++] = v;
    ends[count++] = u;
  };
  for (const v of order) eachLower(graph, strand, v, add);
  return ends.subarray(0, count);
}
