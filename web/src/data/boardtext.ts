import { cellsOf } from "../board/grid";
import { count } from "../words";
import type { Manifest } from "./manifest";
import type { Placement } from "./states";

/** Typed text that is not a board of this puzzle. The message is for the user. */
export class BoardTextError extends Error {}

/** The canonical form, as the command line prints and reads it. */
export function writeBoard({ rows, cols, walls, pieces }: Manifest, cells: Placement): string {
  const labels = new Array<string>(rows * cols).fill(".");
  for (const wall of walls) labels[wall] = "#";
  for (const [i, piece] of pieces.entries()) {
    for (const cell of cellsOf(piece, cells[i], cols)) labels[cell] = piece.label;
  }
  const separator = pieces.some(({ label }) => [...label].length > 1) ? "," : "";
  const lines = Array.from({ length: rows }, (_, row) => labels.slice(row * cols, (row + 1) * cols).join(separator));
  return lines.join("/") + (rows === 1 ? "/" : "");
}

/** Reads a board that is written with this puzzle's labels. */
export function readBoard(manifest: Manifest, text: string): Placement {
  const { cols, pieces, walls } = manifest;
  const known = new Set(pieces.map(({ label }) => label));
  const labels = splitCells(manifest, text, known);
  for (const [cell, label] of labels.entries()) {
    if (isForeign(label, known)) {
      throw new BoardTextError(`This puzzle has no piece “${label}”.`);
    }
    // A wall may be typed as empty, since Rush Hour's x is the blank of numbered boards.
    if (label === "#" ? !walls.includes(cell) : label !== "." && walls.includes(cell)) {
      throw new BoardTextError("The walls are not where this puzzle has them.");
    }
  }
  const placement = Uint8Array.from(pieces, (piece) => {
    const first = labels.indexOf(piece.label);
    if (first < 0) throw new BoardTextError(`A piece “${piece.label}” is missing.`);
    const covered = cellsOf(piece, first, cols);
    const wraps = piece.shape.some(([, col], i) => covered[i] % cols !== (first % cols) + col);
    if (wraps || covered.some((cell) => labels[cell] !== piece.label)) {
      throw new BoardTextError(`“${piece.label}” has another shape in this puzzle.`);
    }
    for (const cell of covered) labels[cell] = ".";
    return first;
  });
  const extra = labels.find((label) => known.has(label));
  if (extra) throw new BoardTextError(`There is more of “${extra}” than this puzzle has.`);
  return placement;
}

const isForeign = (label: string, known: Set<string>) => label !== "." && label !== "#" && !known.has(label);

/** The board's size and labels are known, so the right way to split the text is the one that gives them. */
function splitCells({ rows, cols }: Manifest, text: string, known: Set<string>): string[] {
  const readings = [
    [...text.replace(/[\s/,]/g, "")],
    text.split(/[\s/,]+/).filter(Boolean),
    text.split(/[\s/,;|[\]]+/).filter(Boolean),
    [...text.replaceAll("/", "")],
  ]
    .filter((cells) => cells.length === rows * cols)
    .map((cells) => cells.map((label) => (known.has(label) ? label : usualSpelling(label))));
  if (readings.length === 0) {
    const size = `${count(rows, "row")} of ${count(cols, "cell")}`;
    throw new BoardTextError(`Type ${size}, with / between rows and . for empty.`);
  }
  return readings.find((cells) => !cells.some((label) => isForeign(label, known))) ?? readings[0];
}

function usualSpelling(label: string): string {
  if (["卒", "兵"].includes(label)) return "*";
  return [" ", "_", "@", "0", "o", "x"].includes(label) ? "." : label.normalize("NFKC");
}
