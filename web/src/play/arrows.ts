import type { Direction } from "../board/grid";
import type { Move } from "../data/states";
import type { Game } from "./game";

/**
 * Does what an arrow key asks. A focused piece slides one cell if it can. With none, the key steps through the solution
 * on show, or else slides the one piece that can go that way. If several can, it returns one to be focused.
 */
export function pressArrow(game: Game, direction: Direction, focused: number | null): number | null {
  if (focused === null && game.plan.value.length > 0) {
    game.step(direction === "R" || direction === "D" ? 1 : -1);
    return null;
  }
  const meant = ({ piece, pushed }: Move) => (focused === null ? pushed.length === 0 : piece === focused);
  const moves = game.moves().filter((move) => move.path.join("") === direction && meant(move));
  if (moves.length === 1) game.extend(moves[0]);
  return moves.length > 1 ? moves[0].piece : null;
}
