import { advance, type Game, type Position } from "../play/game";
import { apart, clamp, type Point, pointOf, screenPoint } from "./grid";
import type { PlayingBoard } from "./playing";

/** Somewhere that the dragged piece can go by its own moves. */
interface Stop extends Point {
  position: Position;
}

interface Drag {
  press: PointerEvent;
  /** The first is where the piece stands. */
  stops: Stop[];
  /** Null until the pointer has moved enough to be no tap. */
  at: Point | null;
}

// In CSS pixels.
const tapSlack = 8;

/** Dragging pieces, by mouse, pen or touch. */
export function mountDrag(game: Game, board: PlayingBoard): void {
  const { root } = board;
  const { cols } = game.states.graph.manifest;
  let drag: Drag | null = null;
  let dragged = false;

  root.addEventListener("pointerdown", (event) => {
    dragged = false;
    const piece = board.pieceOf(event.target);
    if (piece === null || event.button !== 0 || drag) return;
    board.pieces[piece].setPointerCapture(event.pointerId);
    drag = { press: event, stops: stopsOf(game, piece), at: null };
  });
  root.addEventListener("pointermove", (event) => {
    if (drag?.press.pointerId !== event.pointerId) return;
    const { press, stops } = drag;
    if (!drag.at && apart(screenPoint(event), screenPoint(press)) < tapSlack) return;
    const [pointer, grip] = [board.pointAt(event), board.pointAt(press)];
    drag.at = nearestOnTrack(stops, { x: stops[0].x + pointer.x - grip.x, y: stops[0].y + pointer.y - grip.y });
    board.hold(placesAt(stops, drag.at, cols));
  });
  root.addEventListener("pointerup", (event) => {
    if (drag?.press.pointerId !== event.pointerId) return;
    const { stops, at } = drag;
    const end = at && nearest(stops, at).position;
    // A finger that slips a little, and leaves the piece where it was, may still end in a tap.
    dragged = end !== null && (event.pointerType === "mouse" || end !== stops[0].position);
    if (end) game.position.set(end);
    letGo();
  });
  root.addEventListener("pointercancel", letGo);
  // Chrome would take a quick drag for a fling, and the next tap for stopping it.
  root.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  // The click that ends a drag is no tap.
  root.addEventListener("click", (event) => dragged && event.detail > 0 && event.stopPropagation(), { capture: true });
  game.position.watch(() => {
    if (!drag?.stops.some(({ position }) => position === game.position.value)) letGo();
  });

  function letGo(): void {
    drag = null;
    board.release();
  }
}

/** Where each piece is while the dragged one is between two stops. Tiles that it pushes go along. */
function placesAt(stops: Stop[], at: Point, cols: number): Point[] {
  const [near, far = near] = [...stops].sort((a, b) => apart(a, at) - apart(b, at));
  const share = apart(near, at);
  return Array.from(near.position.cells, (cell, i) => {
    const [from, to] = [pointOf(cell, cols), pointOf(far.position.cells[i], cols)];
    return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  });
}

/** Follows the graph's edges that move one piece, so that a long drag makes the fewest moves that it can. */
function stopsOf(game: Game, piece: number): Stop[] {
  const { cols } = game.states.graph.manifest;
  const start = game.position.value;
  const reached = new Map([[start.cells[piece], start]]);
  for (const position of reached.values()) {
    for (const move of game.moves(position)) {
      if (move.piece === piece && !reached.has(move.to)) reached.set(move.to, advance(position, move));
    }
  }
  return Array.from(reached, ([cell, position]) => ({ ...pointOf(cell, cols), position }));
}

function nearest<T extends Point>(points: T[], wanted: Point): T {
  return points.reduce((best, point) => (apart(point, wanted) < apart(best, wanted) ? point : best));
}

/** The track is the stops and the stretches between neighbouring ones. */
function nearestOnTrack(stops: Stop[], wanted: Point): Point {
  const has = (x: number, y: number) => stops.some((stop) => stop.x === x && stop.y === y);
  const candidates = stops.flatMap(({ x, y }) => [
    { x: has(x + 1, y) ? clamp(wanted.x, x, x + 1) : x, y },
    { x, y: has(x, y + 1) ? clamp(wanted.y, y, y + 1) : y },
  ]);
  return nearest(candidates, wanted);
}
