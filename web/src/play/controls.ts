import { NONE } from "../data/graph";
import type { Move } from "../data/states";
import { enable, onClick, part } from "../dom";
import { number, words } from "../words";
import type { Game } from "./game";
import { moveInWords } from "./movelist";
import { statusOf } from "./status";

/** The counters, the status line, and undo, reset and hint. */
export function mountControls(game: Game): void {
  const { toGoal } = game.states.graph;
  let hinted: Move | undefined;

  onClick("undo", () => game.undo());
  onClick("reset", () => game.reset());
  onClick("hint", () => {
    if (hinted) return game.play(hinted);
    hinted = game.best();
    if (!hinted) return;
    game.spotlight.set(hinted);
    part("status").textContent = words.value.slide(moveInWords(game, hinted));
    part("hint-label").textContent = words.value.doIt;
  });

  function show(): void {
    const { state, made, previous } = game.position.value;
    const left = toGoal[state];
    hinted = undefined;
    part("hint-label").textContent = words.value.hint;
    part("made").textContent = number(made);
    part("left").textContent = left === NONE ? "–" : number(left);
    part("status").textContent = statusOf(game);
    part("play-panel").classList.toggle("solved", left === 0);
    enable("undo", previous !== null);
    enable("reset", !game.atStart);
    enable("hint", left > 0);
    enable("solve", left > 0);
  }
  game.watch([game.position], show);
}
