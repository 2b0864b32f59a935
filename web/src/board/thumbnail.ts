import type { Board } from "../data/manifest";
import type { Placement } from "../data/states";
import { context2d, html, pixelRatio } from "../dom";
import type { Theme } from "../theme";
import { pointOf } from "./grid";
import type { Look } from "./looks";

/** The tray's margin around the cells, in cells. */
export const MARGIN = 0.14;

const smallestText = 5;

/** Paints small pictures of boards. */
export class Thumbnails {
  /** The size of a picture, in cells. */
  readonly width: number;
  readonly height: number;
  private readonly outlines: Path2D[];

  constructor(
    private readonly board: Board,
    private readonly looks: Look[],
  ) {
    this.width = board.cols + 2 * MARGIN;
    this.height = board.rows + 2 * MARGIN;
    this.outlines = looks.map((look) => new Path2D(look.outline));
  }

  paint(cells: Placement, cellSize: number, theme: Theme): HTMLCanvasElement {
    const { cols, walls } = this.board;
    const scale = cellSize * pixelRatio();
    const canvas = html("canvas", { width: Math.ceil(this.width * scale), height: Math.ceil(this.height * scale) });
    const pen = context2d(canvas);
    const moveTo = (cell: number) => {
      const { x, y } = pointOf(cell, cols);
      pen.setTransform(scale, 0, 0, scale, (x + MARGIN) * scale, (y + MARGIN) * scale);
    };
    pen.fillStyle = theme.tray;
    pen.roundRect(0, 0, canvas.width, canvas.height, 0.28 * scale);
    pen.fill();
    pen.fillStyle = theme.wall;
    for (const wall of walls) {
      moveTo(wall);
      pen.fillRect(0.03, 0.03, 0.94, 0.94);
    }
    pen.textAlign = "center";
    for (const [i, look] of this.looks.entries()) {
      moveTo(cells[i]);
      const { fill, ink } = this.board.pieces[i][theme.dark ? "dark" : "light"];
      pen.fillStyle = fill;
      pen.fill(this.outlines[i]);
      // A single letter has room to grow, which small pictures need.
      const fontSize = look.fontSize * (this.board.pieces[i].label.length === 1 ? 1.3 : 1);
      if (fontSize * cellSize < smallestText) continue;
      pen.scale(1 / scale, 1 / scale);
      pen.font = `650 ${fontSize * scale}px ${theme.font}`;
      pen.fillStyle = ink;
      const drop = 0.36 * (fontSize - look.fontSize);
      for (const { text, x, y } of look.lines) pen.fillText(text, x * scale, (y + drop) * scale);
    }
    return canvas;
  }
}
