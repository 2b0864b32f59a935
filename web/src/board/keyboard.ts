import { hasModifier } from "../dom";
import type { Game } from "../play/game";
import { arrowKeys } from "./grid";
import type { PlayingBoard } from "./playing";
import { tapPiece } from "./pointer";

/** Tab picks a piece, an arrow slides it one cell, and Enter or Space taps it. */
export function mountKeyboard(game: Game, board: PlayingBoard, keys: HTMLElement, lifetime: AbortSignal): void {
  keys.addEventListener(
    "keydown",
    (event) => {
      const { target, key } = event;
      const ownsArrows = target instanceof Element && target.closest("input, #graph, #facts");
      if (ownsArrows || hasModifier(event)) return;
      const focused = target instanceof SVGGElement ? board.pieces.indexOf(target) : -1;

      if (key === "Escape") board.chosen.set(null);
      if (focused >= 0 && (key === "Enter" || key === " ")) {
        event.preventDefault();
        tapPiece(game, board, focused);
      }
      const direction = arrowKeys[key];
      if (!direction) return;
      event.preventDefault();
      const moves = game.moves().filter(({ path }) => path.join("") === direction);
      // Where just one piece can go that way, as with a single blank, there is no need to pick it.
      const move = moves.find(({ piece }) => piece === focused) ?? (moves.length === 1 ? moves[0] : undefined);
      if (move) game.extend(move);
      const piece = move ?? moves[0];
      if (piece) board.pieces[piece.piece].focus({ preventScroll: true });
    },
    { signal: lifetime },
  );
}
