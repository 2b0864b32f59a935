import { NONE } from "../data/graph";
import type { Move } from "../data/states";
import { enable, hasModifier, onClick, part } from "../dom";
import { count, number } from "../words";
import type { Game, Position } from "./game";
import { moveInWords } from "./movelist";

const shortcuts: Partial<Record<string, string>> = {
  u: "undo",
  r: "reset",
  h: "hint",
  s: "solve",
  f: "fit",
  l: "locate",
};

/** The counters, the status line, and undo, reset and hint. */
export function mountControls(game: Game, keys: HTMLElement, lifetime: AbortSignal): void {
  const { toGoal } = game.states.graph;
  let hinted: Move | undefined;

  onClick("undo", () => game.undo());
  onClick("reset", () => game.reset());
  onClick("hint", () => {
    if (hinted) return game.play(hinted);
    hinted = game.best();
    if (!hinted) return;
    game.spotlight.set(hinted);
    part("status").textContent = `Slide ${moveInWords(game, hinted)}.`;
    part("hint-label").textContent = "Do it";
  });
  keys.addEventListener(
    "keydown",
    (event) => {
      const typing = event.target instanceof HTMLInputElement && event.target.type === "text";
      const id = shortcuts[event.key];
      if (id && !typing && !hasModifier(event)) part(id).click();
    },
    { signal: lifetime },
  );

  game.position.watch((position) => {
    const left = toGoal[position.state];
    hinted = undefined;
    part("hint-label").textContent = "Hint";
    part("made").textContent = number(position.made);
    part("left").textContent = left === NONE ? "–" : number(left);
    part("status").textContent = status(game, position);
    part("play-panel").classList.toggle("solved", left === 0);
    enable("undo", position.previous !== null);
    enable("reset", position.previous !== null);
    enable("hint", left > 0);
    enable("solve", left > 0);
  });
}

function status(game: Game, position: Position): string {
  const { toGoal, manifest, component } = game.states.graph;
  const left = toGoal[position.state];
  if (!manifest.goal) return "There is no goal. Wander as you like.";
  if (left === NONE) {
    const reason = component[position.state] === component[0] && manifest.reason;
    return reason ? `Unsolvable: ${reason}.` : "No goal can be reached from here.";
  }
  if (position.made === 0) return left === 0 ? "This board is solved." : `Solvable in ${count(left, "move")}.`;

  let origin = position;
  while (origin.move && origin.previous) origin = origin.previous;
  const wasted = position.made + left - toGoal[origin.state];
  if (left === 0) {
    const verdict = wasted === 0 ? ": optimal" : `; ${number(toGoal[origin.state])} would do`;
    return `Solved in ${count(position.made, "move")}${verdict}.`;
  }
  return `${number(left)} to go, ${wasted === 0 ? "on an optimal path" : `with a detour of ${count(wasted, "move")}`}.`;
}
