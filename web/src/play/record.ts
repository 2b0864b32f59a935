import { BoardTextError, readBoard, writeBoard } from "../data/boardtext";
import { words } from "../words";
import { advance, type Game, jumped, type Position } from "./game";

/** A game from its start: each move by its two cells, each jump by its board. It has no state numbers, which may change. */
export type GameRecord = ([from: number, to: number] | string)[];

/** The position after a jump to a typed board. If there is no such state, the text that says why. */
export function jumpedToText({ states }: Game, from: Position, text: string): Position | string {
  try {
    const cells = readBoard(states.graph.manifest, text);
    const state = states.find(cells);
    return state === undefined ? words.value.notInGraph : jumped(from, state, cells);
  } catch (error) {
    if (error instanceof BoardTextError) return error.message;
    throw error;
  }
}

export function recordOf(game: Game): GameRecord {
  const record: GameRecord = [];
  for (let at = game.position.value; at.previous; at = at.previous) {
    record.push(at.move ? [at.move.from, at.move.to] : writeBoard(game.states.graph.manifest, at.cells));
  }
  return record.reverse();
}

/** The position that a record ends in, with its history, or nothing if it is no game of this puzzle. */
export function replay(game: Game, record: GameRecord): Position | undefined {
  let at = game.start;
  for (const entry of record) {
    if (typeof entry === "string") {
      const next = jumpedToText(game, at, entry);
      if (typeof next === "string") return undefined;
      at = next;
    } else {
      const move = game.moves(at).find(({ from, to }) => from === entry[0] && to === entry[1]);
      if (!move) return undefined;
      at = advance(at, move);
    }
  }
  return at;
}
