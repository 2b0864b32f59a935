import { type Direction, reversed, travel } from "../board/grid";
import { type Graph, NONE } from "./graph";

/** The first cell of each piece of the manifest. */
export type Placement = Uint8Array;

/** An edge of the graph, as it looks on one placement. */
export interface Move {
  piece: number;
  from: number;
  to: number;
  path: Direction[];
  /** The state that it leads to. */
  target: number;
}

export function afterMove(cells: Placement, move: Move): Placement {
  const next = cells.slice();
  next[move.piece] = move.to;
  return next;
}

/**
 * Turns state numbers into boards and back. No board is stored: it is the first board of its component
 * after the recorded slides that lead to it.
 */
export class States {
  private readonly ends: number[];
  private hashes: Int32Array | undefined;

  constructor(readonly graph: Graph) {
    const { slides, cols } = graph.manifest;
    this.ends = slides.map(({ from, path }) => travel(from, [...path] as Direction[], cols));
  }

  placement(state: number): Placement {
    const { parent, components, component, manifest } = this.graph;
    const chain: number[] = [];
    for (let v = state; parent[v] !== NONE; v = parent[v]) chain.push(this.slideToParent(v));
    const cells = components[component[state]].cells.slice();
    for (const slide of chain.reverse()) cells[cells.indexOf(this.ends[slide])] = manifest.slides[slide].from;
    return cells;
  }

  moves(state: number, cells: Placement): Move[] {
    const { offsets, targets, slides, manifest } = this.graph;
    const moves: Move[] = [];
    for (let edge = offsets[state]; edge < offsets[state + 1]; edge++) {
      const backwards = slides[edge] < 0;
      const index = backwards ? ~slides[edge] : slides[edge];
      const slide = manifest.slides[index];
      const path = [...slide.path] as Direction[];
      const [from, to] = backwards ? [this.ends[index], slide.from] : [slide.from, this.ends[index]];
      const target = targets[edge];
      moves.push({ piece: cells.indexOf(from), from, to, path: backwards ? reversed(path) : path, target });
    }
    return moves.sort((a, b) => a.from - b.from || a.path.length - b.path.length || a.to - b.to);
  }

  /** The state that a placement belongs to, if the graph has it. */
  find(cells: Placement): number | undefined {
    this.hashes ??= this.hashAll();
    const hash = this.hash(cells);
    const key = this.key(cells);
    for (let v = this.hashes.indexOf(hash); v >= 0; v = this.hashes.indexOf(hash, v + 1)) {
      if (this.key(this.placement(v)) === key) return v;
    }
    return undefined;
  }

  private slideToParent(state: number): number {
    return this.graph.slides[this.graph.offsets[state]];
  }

  private key(cells: Placement): string {
    return this.graph.manifest.pieces
      .map(({ kind }, i) => `${kind}@${cells[i]}`)
      .sort()
      .join();
  }

  private hash(cells: Placement): number {
    return this.graph.manifest.pieces.reduce((hash, { kind }, i) => hash ^ scramble(kind, cells[i]), 0);
  }

  private hashAll(): Int32Array {
    const { size, parent, components, manifest } = this.graph;
    const changes = manifest.slides.map(({ kind, from }, i) => scramble(kind, from) ^ scramble(kind, this.ends[i]));
    const hashes = new Int32Array(size);
    for (const { first, cells } of components) hashes[first] = this.hash(cells);
    for (let v = 0; v < size; v++) {
      if (parent[v] !== NONE) hashes[v] = hashes[parent[v]] ^ changes[this.slideToParent(v)];
    }
    return hashes;
  }
}

function scramble(kind: number, cell: number): number {
  const mixed = Math.imul(((kind << 8) | cell) + 1, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
}
