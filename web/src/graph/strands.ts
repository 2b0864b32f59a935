import type { Graph, Span } from "../data/graph";

/** Some of a graph's edges, which are drawn with one weight. */
export interface Strand {
  /** The two ends of each edge. */
  ends: Uint32Array;
  /** The greatest opacity of an edge. */
  strongest: number;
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

/** The edges, with their higher ends in the given order. */
export function strandsOf({ manifest, offsets, targets, parent }: Graph, order: Uint32Array): Strand[] {
  function strand(strongest: number, holds: (v: number, u: number) => boolean): Strand {
    const ends = new Uint32Array(targets.length);
    let count = 0;
    for (const v of order) {
      for (let edge = offsets[v]; edge < offsets[v + 1] && targets[edge] < v; edge++) {
        if (!holds(v, targets[edge])) continue;
        ends[count++] = v;
        ends[count++] = targets[edge];
      }
    }
    return { ends: ends.subarray(0, count), strongest };
  }
  if (manifest.layout !== "rings") return [strand(0.9, () => true)];
  // The edges to parents run outwards and never cross, while the others run every way and would hide them.
  return [strand(0.14, (v, u) => u !== parent[v]), strand(0.9, (v, u) => u === parent[v])];
}

/** The length of edge to a unit of area in a component, taken to be an even ellipse. */
export function crowdingOf({ flat }: Graph, { ends }: Strand, { first, size }: Span): number {
  const spread = (axis: number) => {
    let [sum, squares] = [0, 0];
    for (let v = first; v < first + size; v++) {
      sum += flat[3 * v + axis];
      squares += flat[3 * v + axis] ** 2;
    }
    return Math.sqrt(1 + squares / size - (sum / size) ** 2);
  };
  let length = 0;
  for (let i = 0; i < ends.length; i += 2) {
    if (ends[i] < first || ends[i] >= first + size) continue;
    const v = 3 * ends[i];
    const u = 3 * ends[i + 1];
    length += Math.sqrt((flat[v] - flat[u]) ** 2 + (flat[v + 1] - flat[u + 1]) ** 2);
  }
  return length / (4 * Math.PI * spread(0) * spread(1));
}
