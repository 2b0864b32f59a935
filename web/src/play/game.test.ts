import assert from "node:assert/strict";
import { test } from "node:test";
import { language } from "../language";
import { boardOf, dither, gameOf, playBest } from "./fixture";
import { statusOf } from "./status";

test("the best moves solve the cards in 17", () => {
  const game = gameOf("cards");
  assert.equal(statusOf(game), "Solvable in 17 moves.");
  playBest(game, 17);
  assert.match(boardOf(game), /^..B\/..A$/);
  assert.equal(statusOf(game), "Solved in 17 moves: optimal.");
});

test("a detour is counted, in either language", (t) => {
  const game = gameOf("cards");
  dither(game, 1);
  assert.equal(statusOf(game), "17 to go, with a detour of 2 moves.");
  t.after(() => language.set("en"));
  language.set("zh");
  assert.equal(statusOf(game), "还需 17 步，已多绕 2 步。");
});

test("undo brings back a game that was reset", () => {
  const game = gameOf("cards");
  playBest(game, 5);
  const played = game.position.value;
  game.reset();
  game.reset();
  assert.deepEqual([boardOf(game), game.position.value.made], ["*.A/**B", 0]);
  game.undo();
  assert.equal(game.position.value, played);
});

test("reset clears the count of a walk that came back to the start", () => {
  const game = gameOf("cards");
  dither(game, 2);
  game.reset();
  assert.equal(game.position.value.made, 0);
});

test("a visit is a move to a neighbour, and a jump to any other state", () => {
  const game = gameOf("cards");
  game.visit(game.moves()[0].target);
  assert.equal(game.position.value.made, 1);
  game.visit(50);
  assert.deepEqual([game.position.value.made, game.trail(9)], [0, [50]]);
});

test("a push slides its whole run, there and back", () => {
  const game = gameOf("push");
  const push = game.moves().find(({ pushed }) => pushed.length === 2);
  assert.ok(push);
  game.play(push);
  assert.equal(boardOf(game), ".A*B/");
  game.visit(0);
  assert.deepEqual([boardOf(game), game.position.value.made], ["A*B./", 2]);
});

test("every state is found by its own placement", () => {
  for (const name of ["cards", "blocks", "push"] as const) {
    const { states } = gameOf(name);
    for (let v = 0; v < states.graph.size; v++) assert.equal(states.find(states.placement(v)), v);
  }
});
