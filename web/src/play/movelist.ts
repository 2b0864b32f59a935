import { cellInWords } from "../board/grid";
import { paintOf, shownLabel } from "../board/looks";
import type { Move } from "../data/states";
import { html, part } from "../dom";
import { watchAll } from "../signal";
import { pathInArrows, pathInWords, words } from "../words";
import { type Game, type Verdict, verdicts } from "./game";

/** "A left", or "* at row 2, column 1 up" where the label is not enough. */
export function moveInWords(game: Game, move: Move): string {
  const { pieces, cols } = game.states.graph.manifest;
  const piece = pieces[move.piece];
  const shared = pieces.filter(({ label }) => label === piece.label).length > 1;
  const label = shownLabel(piece, pieces);
  const text = `${shared ? words.value.pieceAt(label, cellInWords(move.from, cols)) : label} ${pathInWords(move.path)}`;
  return move.pushed.length > 0 ? words.value.pushing(text, move.pushed.length) : text;
}

/** Points a move out while a mouse or pen is over an element. A finger does not hover. */
export function pointOutOnHover(game: Game, move: Move, element: GlobalEventHandlers): void {
  element.addEventListener("pointerenter", ({ pointerType }) => pointerType !== "touch" && game.spotlight.set(move));
  element.addEventListener("pointerleave", () => game.spotlight.set(null));
}

/** Every legal move as a button, in a row for each verdict. */
export function mountMoveList(game: Game, lifetime: AbortSignal): void {
  const { pieces } = game.states.graph.manifest;
  const list = part("moves");

  function button(move: Move): HTMLElement {
    const piece = pieces[move.piece];
    // The asterisk of most fonts hangs at the top of the line.
    const label = shownLabel(piece, pieces).replace(/^\*$/, "∗");
    const token = html("span", { class: "token painted", style: paintOf(piece) }, label);
    const attributes = { type: "button", class: "move", "aria-label": moveInWords(game, move) };
    const element = html("button", attributes, token, pathInArrows(move.path));
    element.addEventListener("click", () => game.play(move));
    element.addEventListener("focus", () => game.spotlight.set(move));
    element.addEventListener("blur", () => game.spotlight.set(null));
    pointOutOnHover(game, move, element);
    return element;
  }

  function row(verdict: Verdict, moves: Move[]): HTMLElement {
    const name = words.value.verdicts[verdict];
    return html(
      "div",
      { class: `verdict ${verdict}`, role: "group", "aria-label": name },
      html("span", { class: "name" }, name),
      html("div", { class: "choice" }, ...moves.map(button)),
    );
  }

  function show(): void {
    const hadFocus = list.contains(document.activeElement);
    const moves = game.moves();
    const rows = verdicts.flatMap((verdict) => {
      const own = moves.filter((move) => game.verdict(move) === verdict);
      return own.length > 0 ? row(verdict, own) : [];
    });
    list.replaceChildren(...(rows.length > 0 ? rows : [html("p", { class: "note" }, words.value.noMoves)]));
    if (hadFocus) list.focus({ preventScroll: true });
  }
  watchAll([game.position, words], show, lifetime);
}
