import assert from "node:assert/strict";
import { test } from "node:test";
import { gameOf } from "../play/fixture";
import { readBoard, writeBoard } from "./boardtext";
import type { Board } from "./manifest";

const cards = gameOf("cards").states.graph.manifest;
const blocks = gameOf("blocks").states.graph.manifest;
const relabelled = (...labels: string[]): Board => ({
  ...cards,
  pieces: cards.pieces.map((piece, i) => ({ ...piece, label: labels[i] })),
});
const numbers = relabelled("1", "2", "3", "4", "5");
const read = (board: Board, text: string) => writeBoard(board, readBoard(board, text));

test("a board is read as people have it", () => {
  for (const text of [
    "*.A/**B",
    "* A/**B",
    "*.A/**B/",
    " *.A / **B ",
    "*.A**B",
    "* A**B",
    "*.A **B",
    "*.A;**B",
    "* . A * * B",
    '["*.A","**B"]',
    "['* A', '**B']",
    '[["*",".","A"],["*","*","B"]]',
    "* A\n**B",
    "* A\r\n**B\r\n",
    "* A  \n**B",
    "* A **B",
    "*　A/**B",
    "＊　Ａ／＊＊Ｂ",
    "卒_A/兵卒B",
  ]) {
    assert.equal(read(cards, text), "*.A/**B", text);
  }
  assert.equal(read(cards, "*A\n**B"), "*A./**B");
  assert.equal(read(cards, " *A\n**B\n"), ".*A/**B");
  for (const text of ["[[4,1,2],[5,0,3]]", "[4, 1, 2, 5, 0, 3]", "412503", "4 1 2\n5 x 3", "4,1,2/5,.,3"]) {
    assert.equal(read(numbers, text), "412/5.3", text);
  }
});

test("labels may hold what elsewhere parts cells", () => {
  assert.equal(read(relabelled("[", "]", ";", "'", "①"), "[];/'①."), "[];/'①.");
  assert.equal(read(relabelled("10", "11", "1", "0", "x"), "10,11,1/0,.,x"), "10,11,1/0,.,x");
});

test("wrong rows are never read as another board", () => {
  for (const text of [
    "",
    "*A/**/.B",
    "*A;**;.B",
    "*A ** .B",
    "*A\n**\n.B",
    '["*A","**",".B"]',
    "*.A*/*B",
    "[[*,A],[*,*],[0,B]]",
  ]) {
    assert.throws(() => readBoard(cards, text), /rows are wrong.*2 rows of 3 cells/, text);
  }
});

test("a fault is named", () => {
  assert.throws(() => readBoard(numbers, "[[4,1,2],[5,0,6]]"), /no piece “6”/);
  assert.throws(() => readBoard(blocks, "AA../...."), /“B” is missing/);
  assert.throws(() => readBoard(blocks, "AAB./B..."), /more of “B”/);
  assert.throws(() => readBoard(blocks, "B..A/A..."), /“A” has another shape/);
  assert.throws(() => readBoard(blocks, "AAB#/...."), /walls/);
});
