import { addressField, addressWith } from "../address";
import { BoardTextError, readBoard, writeBoard } from "../data/boardtext";
import { part } from "../dom";
import type { Game } from "./game";

// Browsers refuse a page that rewrites its address many times a second.
const settleTime = 150;

/** Jumps to a typed board. If there is no such state, returns why. */
export function jumpToText(game: Game, text: string): string | undefined {
  const { manifest } = game.states.graph;
  try {
    const cells = readBoard(manifest, text);
    const state = game.states.find(cells);
    if (state === undefined) return "That board cannot be reached from the start, and is not in this graph.";
    game.jump(state, cells);
    return undefined;
  } catch (error) {
    if (error instanceof BoardTextError) return error.message;
    throw error;
  }
}

/** Keeps the board in the address. Unlike a state's number, it holds for any page of the same puzzle. */
export function mountAddress(game: Game, lifetime: AbortSignal): void {
  const { manifest } = game.states.graph;

  function follow(): void {
    const board = addressField("board");
    const fault = board !== null && jumpToText(game, board);
    if (fault) part("status").textContent = `The link names no state of this graph. ${fault}`;
  }

  function record(): void {
    history.replaceState(history.state, "", addressWith({ board: writeBoard(manifest, game.position.value.cells) }));
  }

  follow();
  addEventListener("hashchange", follow, { signal: lifetime });
  let timer: number | undefined;
  lifetime.addEventListener("abort", () => clearTimeout(timer));
  game.position.watch((now, old) => {
    clearTimeout(timer);
    if (now !== old) timer = window.setTimeout(record, settleTime);
  });
}
