import { pointOf } from "../board/grid";
import { BoardView } from "../board/view";
import type { Board, Piece } from "../data/manifest";
import { type Draft, piecesOf, readPlaces, rowsOf, WALL } from "./draft";

const uncolored = { light: { fill: "#bcc4d1", ink: "#1b2434" }, dark: { fill: "#8d97a8", ink: "#0a0e17" } };

/**
 * A picture's worth of a draft that the core has not described, perhaps because it is no puzzle. Pieces keep the
 * colours that they had on an earlier board.
 */
export function sketch(draft: Draft, earlier: Board | undefined): Board {
  const { cols, cells, rules } = draft;
  const goal = readPlaces(draft.goal) ?? [];
  const pieces = piecesOf(draft).map((own, kind): Piece => {
    const label = cells[own[0]];
    const first = pointOf(own[0], cols);
    return {
      ...uncolored,
      ...earlier?.pieces.find((piece) => piece.label === label),
      label,
      kind,
      start: own[0],
      shape: own.map((cell) => pointOf(cell, cols)).map(({ x, y }) => [y - first.y, x - first.x]),
      homes: goal.filter((place) => place.label === label).map(({ row, col }) => row * cols + col),
    };
  });
  const walls = cells.flatMap((label, cell) => (label === WALL ? cell : []));
  const gates = (readPlaces(draft.gates) ?? [])
    .map(({ label, row, col }) => ({
      piece: pieces.findIndex((piece) => piece.label === label),
      cell: row * cols + col,
    }))
    .filter(({ piece, cell }) => piece >= 0 && cell < cells.length);
  return { rules, rows: rowsOf(draft), cols, walls, pieces, gates };
}

/** Draws a board with its pieces where they start. */
export function drawStart(root: SVGSVGElement, board: Board): BoardView {
  const view = new BoardView(root, board);
  view.show(Uint8Array.from(board.pieces, ({ start }) => start));
  return view;
}
