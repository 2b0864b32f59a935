import { type Direction, reversed, travel } from "../board/grid";
import { type Graph, NONE } from "./graph";
import type { Slide } from "./manifest";

/** The first cell of each piece of the manifest. */
export type Placement = Uint8Array;

/** An edge of the graph, as it looks on one placement. */
export interface Move {
  piece: number;
  from: number;
  to: number;
  path: Direction[];
  /** The tiles that the piece pushes along. */
  pushed: number[];
  /** The state that it leads to. */
  target: number;
}

/** A slide in one direction: the cells of the pieces that move, the rearmost first, and their path. */
interface Shift {
  from: number[];
  path: Direction[];
  /** What the path adds to the number of a cell. */
  offset: number;
}

export function afterMove(cells: Placement, { piece, pushed, from, to }: Move): Placement {
  const next = cells.slice();
  for (const moved of [piece, ...pushed]) next[moved] += to - from;
  return next;
}

/**
 * Turns state numbers into boards and back. No board is stored: it is the first board of its component
 * after the recorded slides that lead to it.
 */
export class States {
  private readonly forwards: Shift[];
  private readonly backwards: Shift[];

  constructor(readonly graph: Graph) {
    const { slides, cols } = graph.manifest;
    this.forwards = slides.map((slide) => shiftOf(slide, cols));
    this.backwards = this.forwards.map(({ from, path, offset }) => ({
      from: from.map((cell) => cell + offset).reverse(),
      path: reversed(path),
      offset: -offset,
    }));
  }

  placement(state: number): Placement {
    const { parent, components, component } = this.graph;
    const chain: number[] = [];
    for (let v = state; parent[v] !== NONE; v = parent[v]) chain.push(v);
    const cells = components[component[state]].cells.slice();
    for (const v of chain.reverse()) this.leaveParent(v, cells, 0);
    return cells;
  }

  moves(state: number, cells: Placement): Move[] {
    const { offsets, targets, slides } = this.graph;
    const moves: Move[] = [];
    for (let edge = offsets[state]; edge < offsets[state + 1]; edge++) {
      const { from, path, offset } = slides[edge] < 0 ? this.backwards[~slides[edge]] : this.forwards[slides[edge]];
      const [piece, ...pushed] = from.map((cell) => cells.indexOf(cell));
      moves.push({ piece, from: from[0], to: from[0] + offset, path, pushed, target: targets[edge] });
    }
    return moves.sort((a, b) => a.from - b.from || a.path.length - b.path.length || a.to - b.to);
  }

  /** The state that a placement belongs to, if the graph has it. It rebuilds the states in turn, each from its parent. */
  find(wanted: Placement): number | undefined {
    const { size, parent, components, component, manifest } = this.graph;
    const { pieces } = manifest;
    const kindAt = new Int32Array(manifest.rows * manifest.cols).fill(NONE);
    for (const [i, cell] of wanted.entries()) kindAt[cell] = pieces[i].kind;

    const all = new Uint8Array(size * pieces.length);
    for (let v = 0; v < size; v++) {
      const at = v * pieces.length;
      if (parent[v] === NONE) {
        all.set(components[component[v]].cells, at);
      } else {
        all.copyWithin(at, parent[v] * pieces.length, (parent[v] + 1) * pieces.length);
        this.leaveParent(v, all, at);
      }
      if (pieces.every(({ kind }, i) => kindAt[all[at + i]] === kind)) return v;
    }
    return undefined;
  }

  /** Turns the placement of a state's parent, which begins at an index of cells, into the state's own. */
  private leaveParent(state: number, cells: Uint8Array, at: number): void {
    const { from, offset } = this.backwards[this.graph.slides[this.graph.offsets[state]]];
    // The foremost goes first, so that two pieces never share a cell.
    for (let i = from.length - 1; i >= 0; i--) cells[cells.indexOf(from[i], at)] += offset;
  }
}

function shiftOf({ from, path, pushed }: Slide, cols: number): Shift {
  const directions = [...path] as Direction[];
  const offset = travel(0, directions, cols);
  return { from: Array.from({ length: pushed + 1 }, (_, i) => from + i * offset), path: directions, offset };
}
