import type { Manifest } from "./manifest";
import type { Varints } from "./varints";

/** The distance to a state that no moves lead to, and the parent of a component's first state. */
export const NONE = -1;

/** A run of states. */
export interface Span {
  first: number;
  size: number;
}

export interface Component extends Span {
  /** The first cell of each piece in the first state. */
  cells: Uint8Array;
}

/** The state graph as Go computed it. State 0 is the start. */
export interface Graph {
  manifest: Manifest;
  size: number;
  /** The edges of state v are those from offsets[v] up to offsets[v + 1]. The first leads to its parent. */
  offsets: Uint32Array;
  targets: Int32Array;
  /** By edge: an index into manifest.slides, complemented (~) if the edge makes that slide backwards. */
  slides: Int32Array;
  /** The lowest neighbour below each state. Parents lead back to the first state of the component. */
  parent: Int32Array;
  /** Largest first. */
  components: Component[];
  component: Int32Array;
  distance: Int32Array;
  toGoal: Int32Array;
  /** The goal at the end of the optimal path; if the start reaches none, any other that the graph holds. */
  goal: number | null;
  /** x, y and z of each state, in edge lengths. */
  flat: Float32Array;
  solid: Float32Array;
  /** In whole shades from 0. It is empty unless the manifest has it. */
  betweenness: Int32Array;
}

/** Reads the columns that internal/explorer/encode.go describes and writes. */
export function decodeGraph(manifest: Manifest, input: Varints): Graph {
  const size = manifest.figures.states;
  const edges = readEdges(input, size, manifest.figures.edges);
  const { parent } = edges;
  const components = readComponents(input, manifest);
  const component = new Int32Array(size);
  for (const [i, { first, size }] of components.entries()) component.fill(i, first, first + size);
  const distance = readColumn(input, parent);
  const toGoal = readColumn(input, parent);
  const goal = manifest.path.at(-1) ?? (toGoal.includes(0) ? toGoal.indexOf(0) : null);
  const flat = readLayout(input, parent, 2, manifest.unit);
  const solid = manifest.flatOnly ? flat : readLayout(input, parent, 3, manifest.unit);
  const betweenness = manifest.betweenness ? readColumn(input, parent) : new Int32Array();
  return { manifest, size, ...edges, components, component, distance, toGoal, goal, flat, solid, betweenness };
}

function readEdges(input: Varints, size: number, count: number) {
  const below = new Uint32Array(size);
  for (let v = 0; v < size; v++) below[v] = input.unsigned();

  const parent = new Int32Array(size).fill(NONE);
  const lowEnds = new Int32Array(count);
  const offsets = new Uint32Array(size + 1);
  for (let v = 0, edge = 0, lastParent = 0; v < size; v++) {
    for (let i = 0, u = lastParent; i < below[v]; i++) {
      u += input.signed();
      if (i === 0) parent[v] = lastParent = u;
      lowEnds[edge++] = u;
      offsets[u + 1]++;
      offsets[v + 1]++;
    }
  }
  for (let v = 0; v < size; v++) offsets[v + 1] += offsets[v];

  const targets = new Int32Array(2 * count);
  const slides = new Int32Array(2 * count);
  const free = offsets.slice();
  for (let v = 0, edge = 0; v < size; v++) {
    for (let i = 0; i < below[v]; i++) {
      const u = lowEnds[edge++];
      const slide = input.unsigned();
      targets[free[u]] = v;
      slides[free[u]++] = ~slide;
      targets[free[v]] = u;
      slides[free[v]++] = slide;
    }
  }
  return { parent, offsets, targets, slides };
}

function readComponents(input: Varints, { figures, pieces }: Manifest): Component[] {
  return Array.from({ length: figures.components }, () => ({
    first: input.unsigned(),
    size: input.unsigned(),
    cells: Uint8Array.from(pieces, () => input.unsigned()),
  }));
}

function readColumn(input: Varints, parent: Int32Array): Int32Array {
  const values = new Int32Array(parent.length);
  for (let v = 0; v < values.length; v++) values[v] = input.signed() + (parent[v] === NONE ? 0 : values[parent[v]]);
  return values;
}

function readLayout(input: Varints, parent: Int32Array, dimensions: number, unit: number): Float32Array {
  const points = new Float32Array(3 * parent.length);
  for (let axis = 0; axis < dimensions; axis++) {
    const values = readColumn(input, parent);
    for (let v = 0; v < values.length; v++) points[3 * v + axis] = values[v] / unit;
  }
  return points;
}
