import { addressField, addressWith } from "../address";
import { writeBoard } from "../data/boardtext";
import { part } from "../dom";
import { words } from "../words";
import type { Game, Position } from "./game";
import { jumpedToText, recordOf, replay } from "./record";

// Browsers refuse a page that rewrites its address over 100 times in 10 seconds, so after a burst it waits.
const burst = { writes: 30, time: 10_000, wait: 200 };

/**
 * Keeps the board in the address, where it holds for any page of the same puzzle, and the game that led to it in the
 * browser's history, where it lasts through a reload and through Back.
 */
export function mountAddress(game: Game): void {
  const boardOf = ({ cells }: Position) => writeBoard(game.states.graph.manifest, cells);
  let writes: number[] = [];
  let timer: number | undefined;

  function addressed(): Position | string {
    const board = addressField("board");
    if (board === null) return game.start;
    const record = history.state?.explorer;
    const played = Array.isArray(record) ? replay(game, record) : undefined;
    return played && boardOf(played) === board ? played : jumpedToText(game, game.position.value, board);
  }

  function follow(): void {
    const position = addressed();
    if (typeof position === "string") part("status").textContent = words.value.badLink(position);
    else game.position.set(position);
    // The address is ahead of the game, so there is nothing to write.
    clearTimeout(timer);
  }

  function write(): void {
    writes.push(performance.now());
    const state = { ...history.state, explorer: recordOf(game) };
    history.replaceState(state, "", addressWith({ board: boardOf(game.position.value) }));
  }

  game.position.watch(() => {
    clearTimeout(timer);
    writes = writes.filter((time) => time > performance.now() - burst.time);
    timer = window.setTimeout(write, writes.length < burst.writes ? 0 : burst.wait);
  });
  follow();
  addEventListener("popstate", follow, { signal: game.lifetime });
  game.lifetime.addEventListener("abort", () => clearTimeout(timer));
}
