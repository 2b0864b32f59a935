import type { Manifest } from "../data/manifest";
import type { Move } from "../data/states";
import { byId, prefersStillness, setAttributes, svg } from "../dom";
import type { Game, Position } from "../play/game";
import { Signal } from "../signal";
import { cellInWords, type Point, pointOf, waypoints } from "./grid";
import type { Look } from "./looks";
import { outline } from "./outline";
import { MARGIN } from "./thumbnail";

const translate = ({ x, y }: Point) => `translate(${x}px, ${y}px)`;

// Browsers round or enlarge tiny font sizes, so text is set large and scaled down.
const textScale = 100;

/** The playing board. One unit of its SVG is one cell. */
export class BoardView {
  readonly root = byId("board", SVGSVGElement);
  readonly pieces: SVGGElement[];
  /** The piece whose moves alone are marked. */
  readonly chosen = new Signal<number | null>(null);
  private readonly manifest: Manifest;
  private held: { piece: number; at: Point } | null = null;

  constructor(
    private readonly game: Game,
    looks: Look[],
  ) {
    this.manifest = game.states.graph.manifest;
    const { rows, cols } = this.manifest;
    const [width, height] = [cols + 2 * MARGIN, rows + 2 * MARGIN];
    this.root.setAttribute("viewBox", `${-MARGIN} ${-MARGIN} ${width} ${height}`);
    this.root.style.cssText = `--width:${width};--height:${height}`;
    this.pieces = looks.map(drawPiece);
    const tray = svg("rect", { class: "tray", x: -MARGIN, y: -MARGIN, width, height, rx: 0.28 });
    const spotlight = svg("g", { class: "spotlight" });
    this.root.append(tray, ...drawFloor(this.manifest, looks), ...this.pieces, spotlight);

    game.position.watch((now, old) => this.show(now, old));
    game.spotlight.watch((move) =>
      spotlight.replaceChildren(...(move ? drawGhost(move, looks[move.piece], cols) : [])),
    );
    this.chosen.watch((chosen) => {
      for (const [i, piece] of this.pieces.entries()) piece.classList.toggle("chosen", i === chosen);
    });
  }

  /** Where a pointer is, in cells. */
  pointAt({ clientX, clientY }: MouseEvent): Point {
    return new DOMPoint(clientX, clientY).matrixTransform(this.root.getScreenCTM()?.inverse());
  }

  /** Shows a piece under the player's finger. */
  hold(piece: number, at: Point): void {
    this.held = { piece, at };
    this.root.classList.add("dragging");
    this.slide(piece, [at]);
  }

  /** Lets the held piece settle where the game has it. */
  release(): void {
    if (!this.held) return;
    const { piece, at } = this.held;
    this.held = null;
    this.root.classList.remove("dragging");
    this.slide(piece, [at, pointOf(this.game.position.value.cells[piece], this.manifest.cols)]);
  }

  private show(now: Position, old: Position): void {
    const { cols, pieces } = this.manifest;
    const movable = new Set(this.game.moves().map(({ piece }) => piece));
    this.chosen.set(null);
    for (const [i, element] of this.pieces.entries()) {
      setAttributes(element, {
        "aria-label": `${pieces[i].label}, ${cellInWords(now.cells[i], cols)}`,
        "aria-disabled": !movable.has(i),
        tabindex: movable.has(i) ? 0 : -1,
      });
      if (now === old) this.slide(i, [pointOf(now.cells[i], cols)]);
      else if (now.cells[i] !== old.cells[i] && i !== this.held?.piece) this.slide(i, route(i, old, now, cols));
    }
  }

  private slide(piece: number, points: Point[]): void {
    const element = this.pieces[piece];
    for (const animation of element.getAnimations()) animation.cancel();
    element.style.transform = translate(points[points.length - 1]);
    if (points.length < 2 || prefersStillness()) return;
    const duration = Math.min(80 + 55 * points.length, 450);
    element.animate({ transform: points.map(translate) }, { duration, easing: "cubic-bezier(.3, 0, .2, 1)" });
  }
}

/** The way that a piece takes between two positions: its move's path if one move joins them, else straight. */
function route(piece: number, old: Position, now: Position, cols: number): Point[] {
  if (now.move && now.previous === old) return waypoints(now.move.from, now.move.path, cols);
  if (old.move && old.previous === now) return waypoints(old.move.from, old.move.path, cols).reverse();
  return [pointOf(old.cells[piece], cols), pointOf(now.cells[piece], cols)];
}

function drawPiece({ outline, fill, ink, fontSize, lines }: Look): SVGGElement {
  const label = svg(
    "text",
    { fill: ink, "font-size": fontSize * textScale, transform: `scale(${1 / textScale})` },
    ...lines.map(({ text, x, y }) => svg("tspan", { x: x * textScale, y: y * textScale }, text)),
  );
  const shadow = svg("path", { class: "shadow", d: outline });
  return svg("g", { class: "piece", role: "button" }, shadow, svg("path", { class: "face", d: outline, fill }), label);
}

/** The cells, the walls, and an outline where the goal wants each of its pieces. */
function drawFloor({ rows, cols, walls, pieces }: Manifest, looks: Look[]): SVGElement[] {
  const cells = Array.from({ length: rows * cols }, (_, cell) => {
    const { x, y } = pointOf(cell, cols);
    return walls.includes(cell)
      ? svg("rect", { class: "wall", x: x + 0.03, y: y + 0.03, width: 0.94, height: 0.94, rx: 0.05 })
      : svg("circle", { class: "socket", cx: x + 0.5, cy: y + 0.5, r: 0.035 });
  });
  const homes = looks.flatMap(({ hero, fill }, i) =>
    (hero ? pieces[i].homes : []).map((home) =>
      svg("path", {
        class: "home",
        d: outline(pieces[i].shape, 0.008, 0.19),
        color: fill,
        style: `transform:${translate(pointOf(home, cols))}`,
      }),
    ),
  );
  return [...cells, ...homes];
}

function drawGhost({ from, to }: Move, { outline }: Look, cols: number): SVGElement[] {
  return [
    svg("path", { class: "source", d: outline, style: `transform:${translate(pointOf(from, cols))}` }),
    svg("path", { class: "ghost", d: outline, style: `transform:${translate(pointOf(to, cols))}` }),
  ];
}
