import { advance, type Game, type Position } from "../play/game";
import { apart, cellsOf, type Point, pointOf } from "./grid";
import type { PlayingBoard } from "./playing";

/** Somewhere that one piece can go while the others stand still. */
interface Stop extends Point {
  position: Position;
}

interface Drag {
  pointer: number;
  piece: number;
  grip: Point;
  /** The first is where the piece stands. */
  stops: Stop[];
  /** Null until the pointer has moved enough to be no tap. */
  at: Point | null;
}

const tapSlack = 0.12;

/** Dragging and tapping pieces, by mouse, pen or touch. */
export function mountPointer(game: Game, board: PlayingBoard): void {
  const { root } = board;
  let drag: Drag | null = null;

  for (const [piece, element] of board.pieces.entries()) {
    element.addEventListener("pointerdown", (event) => {
      if (event.button !== 0 || drag) return;
      element.setPointerCapture(event.pointerId);
      drag = { pointer: event.pointerId, piece, grip: board.pointAt(event), stops: stopsOf(game, piece), at: null };
    });
  }
  root.addEventListener("pointermove", (event) => {
    if (drag?.pointer !== event.pointerId) return;
    const { piece, grip, stops } = drag;
    const pointer = board.pointAt(event);
    if (!drag.at && apart(pointer, grip) < tapSlack) return;
    drag.at = nearestOnTrack(stops, { x: stops[0].x + pointer.x - grip.x, y: stops[0].y + pointer.y - grip.y });
    board.hold(piece, drag.at);
  });
  root.addEventListener("pointerup", (event) => {
    if (drag?.pointer !== event.pointerId) return;
    const { piece, stops, at } = drag;
    if (at) game.position.set(nearest(stops, at).position);
    else tapPiece(game, board, piece);
    letGo();
  });
  root.addEventListener("pointercancel", letGo);
  root.addEventListener("click", (event) => {
    if (event.target instanceof Element && event.target.matches(".tray")) tapFloor(game, board, board.pointAt(event));
  });
  game.position.watch(() => {
    if (!drag?.stops.some(({ position }) => position === game.position.value)) letGo();
  });

  function letGo(): void {
    drag = null;
    board.release();
  }
}

/** Makes a piece's only move, or else chooses it. */
export function tapPiece(game: Game, board: PlayingBoard, piece: number): void {
  const moves = game.moves().filter((move) => move.piece === piece);
  if (moves.length === 1) game.play(moves[0]);
  else board.chosen.set(moves.length === 0 || board.chosen.value === piece ? null : piece);
}

/** Sends the chosen piece to an empty cell by its shortest move. */
function tapFloor(game: Game, board: PlayingBoard, { x, y }: Point): void {
  const { pieces, cols } = game.states.graph.manifest;
  const cell = Math.floor(y) * cols + Math.floor(x);
  const move = game
    .moves()
    .find(({ piece, to }) => piece === board.chosen.value && cellsOf(pieces[piece], to, cols).includes(cell));
  if (move) game.play(move);
  else board.chosen.set(null);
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
  const within = (value: number, low: number) => Math.min(Math.max(value, low), low + 1);
  const candidates = stops.flatMap(({ x, y }) => [
    { x: has(x + 1, y) ? within(wanted.x, x) : x, y },
    { x, y: has(x, y + 1) ? within(wanted.y, y) : y },
  ]);
  return nearest(candidates, wanted);
}
