import { cellsOf } from "../board/grid";
import { words } from "../words";
import { isForeign, readCells } from "./celltext";
import type { Board } from "./manifest";
import type { Placement } from "./states";

/** Typed text that is not a board of this puzzle. The message is for the user. */
export class BoardTextError extends Error {}

/** Each row of labels, with commas if any label is longer than one character. */
export function writeRows(labels: string[], cols: number): string[] {
  const separator = labels.some((label) => [...label].length > 1) ? "," : "";
  return Array.from({ length: labels.length / cols }, (_, row) =>
    labels.slice(row * cols, (row + 1) * cols).join(separator),
  );
}

/** The canonical form, as the command line prints and reads it. */
export function writeBoard({ rows, cols, walls, pieces }: Board, cells: Placement): string {
  const labels = new Array<string>(rows * cols).fill(".");
  for (const wall of walls) labels[wall] = "#";
  for (const [i, piece] of pieces.entries()) {
    for (const cell of cellsOf(piece, cells[i], cols)) labels[cell] = piece.label;
  }
  return writeRows(labels, cols).join("/") + (rows === 1 ? "/" : "");
}

/** Reads a board that is written with this puzzle's labels. */
export function readBoard(board: Board, text: string): Placement {
  const { cols, pieces, walls } = board;
  const say = words.value;
  const known = new Set(pieces.map(({ label }) => label));
  const labels = readCells(text, board.rows, cols, known);
  if (!labels) throw new BoardTextError(say.wrongRows(board.rows, cols));
  for (const [cell, label] of labels.entries()) {
    if (isForeign(label, known)) throw new BoardTextError(say.noPiece(label));
    // A wall may be typed as empty, since Rush Hour's x is the blank of numbered boards.
    if (label === "#" ? !walls.includes(cell) : label !== "." && walls.includes(cell)) {
      throw new BoardTextError(say.wrongWalls);
    }
  }
  const placement = Uint8Array.from(pieces, (piece) => {
    const first = labels.indexOf(piece.label);
    if (first < 0) throw new BoardTextError(say.missingPiece(piece.label));
    const covered = cellsOf(piece, first, cols);
    const wraps = piece.shape.some(([, col], i) => covered[i] % cols !== (first % cols) + col);
    if (wraps || covered.some((cell) => labels[cell] !== piece.label)) {
      throw new BoardTextError(say.wrongShape(piece.label));
    }
    for (const cell of covered) labels[cell] = ".";
    return first;
  });
  const extra = labels.find((label) => known.has(label));
  if (extra) throw new BoardTextError(say.extraPiece(extra));
  return placement;
}
