import { cellInWords } from "../board/grid";
import { paintOf } from "../board/looks";
import type { Move } from "../data/states";
import { html, part } from "../dom";
import { pathInArrows, pathInWords } from "../words";
import type { Game, Verdict } from "./game";

const verdicts: Verdict[] = ["closer", "level", "farther", "plain"];

/** "A left", or "* at row 2, column 1 up" where the label is not enough. */
export function moveInWords(game: Game, move: Move): string {
  const { pieces, cols } = game.states.graph.manifest;
  const { label } = pieces[move.piece];
  const shared = pieces.filter((piece) => piece.label === label).length > 1;
  return `${label}${shared ? ` at ${cellInWords(move.from, cols)}` : ""} ${pathInWords(move.path)}`;
}

/** Makes an element play a move when clicked, and point it out when hovered or focused. */
export function offerMove<T extends Element>(game: Game, move: Move, element: T): T {
  element.addEventListener("click", () => game.play(move));
  for (const type of ["pointerenter", "focus"]) element.addEventListener(type, () => game.spotlight.set(move));
  for (const type of ["pointerleave", "blur"]) element.addEventListener(type, () => game.spotlight.set(null));
  return element;
}

/** Every legal move as a button, in a row for each verdict. */
export function mountMoveList(game: Game): void {
  const list = part("moves");

  function button(move: Move): HTMLElement {
    const piece = game.states.graph.manifest.pieces[move.piece];
    const token = html(
      "span",
      { class: "token painted", style: paintOf(piece) },
      piece.label === "*" ? "∗" : piece.label,
    );
    const attributes = { type: "button", class: "move", "aria-label": moveInWords(game, move) };
    return offerMove(game, move, html("button", attributes, token, pathInArrows(move.path)));
  }

  game.position.watch(() => {
    const hadFocus = list.contains(document.activeElement);
    const moves = game.moves();
    const rows = verdicts.flatMap((verdict) => {
      const buttons = moves.filter((move) => game.verdict(move) === verdict).map(button);
      if (buttons.length === 0) return [];
      const name = verdict === "plain" ? "legal" : verdict;
      const attributes = { class: `verdict ${verdict}`, role: "group", "aria-label": `${name} moves` };
      return html(
        "div",
        attributes,
        html("span", { class: "name" }, name),
        html("div", { class: "choice" }, ...buttons),
      );
    });
    list.replaceChildren(...(rows.length > 0 ? rows : [html("p", { class: "note" }, "No piece can move.")]));
    if (hadFocus) list.focus({ preventScroll: true });
  });
}
