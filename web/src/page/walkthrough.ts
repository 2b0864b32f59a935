import { type Direction, travel } from "../board/grid";
import type { Board } from "../data/manifest";
import type { Placement } from "../data/states";
import type { SolutionMove } from "./messages";

/** A solution, with the placement before each move and after the last. */
export class Walkthrough {
  readonly placements: Placement[];

  constructor(
    readonly board: Board,
    readonly moves: SolutionMove[],
  ) {
    this.placements = [Uint8Array.from(board.pieces, ({ start }) => start)];
    for (const [i, { pieces }] of moves.entries()) {
      const next = this.placements[i].slice();
      for (const piece of pieces) next[piece] = travel(next[piece], this.path(i), board.cols);
      this.placements.push(next);
    }
  }

  path(move: number): Direction[] {
    return [...this.moves[move].path] as Direction[];
  }
}
