import assert from "node:assert/strict";
import { test } from "node:test";
import { type Direction, reversed, travel } from "./grid";

test("a reversed path leads back", () => {
  const path: Direction[] = ["D", "R", "R", "U"];
  assert.equal(travel(0, path, 3), 2);
  assert.equal(travel(2, reversed(path), 3), 0);
});
