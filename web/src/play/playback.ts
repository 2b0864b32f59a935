import { byId, enable, onClick, part } from "../dom";
import { Signal } from "../signal";
import type { Game, Position } from "./game";

const beat = 520;

/** "Solve from here": plays an optimal solution, with pause and a scrubber. Returns the solution on show. */
export function mountPlayback(game: Game, lifetime: AbortSignal): Signal<Position[]> {
  const plan = new Signal<Position[]>([]);
  const scrubber = byId("scrubber", HTMLInputElement);
  const index = () => plan.value.indexOf(game.position.value);
  let timer: number | undefined;

  function setPlaying(playing: boolean): void {
    clearInterval(timer);
    timer = playing ? window.setInterval(() => seek(index() + 1), beat) : undefined;
    part("play").setAttribute("aria-label", playing ? "Pause" : "Play");
    part("player").classList.toggle("playing", playing);
    // A screen reader cannot keep up with the moves.
    part("status").setAttribute("aria-live", playing ? "off" : "polite");
  }

  function seek(to: number): void {
    if (to >= plan.value.length - 1) setPlaying(false);
    game.position.set(plan.value[to] ?? game.position.value);
  }

  function stopAt(to: number): void {
    setPlaying(false);
    seek(to);
  }

  function show(): void {
    const [at, last] = [index(), plan.value.length - 1];
    part("player").hidden = at < 0;
    part("solve").hidden = at >= 0;
    if (at < 0) return;
    scrubber.max = String(last);
    scrubber.value = String(at);
    scrubber.setAttribute("aria-valuetext", `move ${at} of ${last}`);
    part("progress").textContent = `${at}/${last}`;
    enable("back", at > 0);
    enable("forward", at < last);
  }

  lifetime.addEventListener("abort", () => clearInterval(timer));
  onClick("solve", () => {
    plan.set(game.solution());
    show();
    setPlaying(true);
    part("play").focus();
  });
  onClick("play", () => {
    if (index() === plan.value.length - 1) seek(0);
    setPlaying(timer === undefined);
  });
  onClick("back", () => stopAt(index() - 1));
  onClick("forward", () => stopAt(index() + 1));
  scrubber.addEventListener("input", () => stopAt(scrubber.valueAsNumber));
  part("board-frame").addEventListener("pointerdown", () => setPlaying(false));

  game.position.watch((now, old) => {
    const strayed = index() < 0;
    if (strayed || now.previous !== old) setPlaying(false);
    if (strayed && plan.value.length > 0) plan.set([]);
    show();
  });
  return plan;
}
