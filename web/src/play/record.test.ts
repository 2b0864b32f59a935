import assert from "node:assert/strict";
import { test } from "node:test";
import { boardOf, dither, gameOf, playBest } from "./fixture";
import { recordOf, replay } from "./record";
import { statusOf } from "./status";

test("a replayed game keeps its count and its history", () => {
  const before = gameOf("cards");
  playBest(before, 1);
  before.reset();
  dither(before, 3);
  playBest(before, 15);

  const game = gameOf("cards");
  game.position.set(replay(game, structuredClone(recordOf(before))) ?? assert.fail("the record is refused"));
  playBest(game, 2);
  assert.equal(statusOf(game), "Solved in 23 moves; 17 would do.");
  for (let i = 0; i < 24; i++) game.undo();
  assert.equal(game.position.value.made, 1);
  game.undo();
  assert.equal(boardOf(game), "*.A/**B");
});

test("the record of another puzzle is refused", () => {
  assert.equal(replay(gameOf("cards"), [[0, 5]]), undefined);
  assert.equal(replay(gameOf("cards"), ["123/45."]), undefined);
});
