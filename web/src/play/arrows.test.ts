import assert from "node:assert/strict";
import { test } from "node:test";
import { pressArrow } from "./arrows";
import { boardOf, gameOf } from "./fixture";

const [A, B] = [0, 1];

test("an arrow moves no piece but the focused one", () => {
  const game = gameOf("blocks");
  pressArrow(game, "R", A);
  assert.equal(boardOf(game), "AAB./....");
  pressArrow(game, "R", B);
  assert.equal(boardOf(game), "AA.B/....");
});

test("with no focus, an arrow moves the one piece that can, or offers the first of several", () => {
  const game = gameOf("blocks");
  assert.equal(pressArrow(game, "D", null), A);
  assert.equal(pressArrow(game, "R", null), null);
  assert.equal(boardOf(game), "AA.B/....");
});

test("arrows that carry one piece on make one move", () => {
  const game = gameOf("blocks");
  for (const direction of ["R", "D", "L"] as const) pressArrow(game, direction, B);
  assert.deepEqual([boardOf(game), game.position.value.made], ["AA../..B.", 1]);
});

test("arrows step through a solution, and a move of one's own ends it", () => {
  const game = gameOf("cards");
  const plan = game.solution();
  game.plan.set(plan);
  for (const direction of ["L", "R", "R", "D", "U"] as const) pressArrow(game, direction, null);
  assert.equal(game.position.value, plan[2]);
  assert.equal(game.plan.value, plan);
  game.play(game.moves()[0]);
  assert.deepEqual(game.plan.value, []);
});
