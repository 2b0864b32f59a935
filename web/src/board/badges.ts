import type { Manifest } from "../data/manifest";
import type { Move } from "../data/states";
import { byId, part, svg } from "../dom";
import type { Game } from "../play/game";
import { moveInWords, offerMove } from "../play/movelist";
import { cellsOf, type Point, pointOf, steps, travel } from "./grid";
import type { PlayingBoard } from "./playing";

const arrow = "M-.45 0H.45M.05-.42 .47 0 .05.42";
const doubleChevron = "M-.42-.4-.04 0-.42.4M.1-.4 .48 0 .1.4";
const angles = { R: 0, D: 90, L: 180, U: 270 };

// Beyond this, arrows would hide the board; then a piece shows its own once it is chosen.
const mostBadges = 40;

/** An arrow on the board for each legal move, styled by its verdict. */
export function mountBadges(game: Game, board: PlayingBoard): void {
  const { manifest } = game.states.graph;
  const marking = byId("marking", HTMLInputElement);
  const radius = Math.min(0.085 + 0.014 * Math.max(manifest.rows, manifest.cols), 0.22);
  // The list of moves offers the same to a screen reader.
  const layer = svg("g", { class: "badges", "aria-hidden": true });
  board.root.append(layer);

  function badge(move: Move, { x, y }: Point): SVGElement {
    const verdict = marking.checked ? game.verdict(move) : "plain";
    const angle = angles[move.path[move.path.length - 1]];
    const element = svg(
      "g",
      { class: `badge ${verdict}`, transform: `translate(${x} ${y}) rotate(${angle}) scale(${radius})` },
      svg("title", {}, moveInWords(game, move) + (verdict === "plain" ? "" : `: ${verdict}`)),
      svg("rect", { x: -1, y: -1, width: 2, height: 2, rx: verdict === "level" ? 0.4 : 1 }),
      svg("path", { d: move.path.length > 1 ? doubleChevron : arrow }),
    );
    return offerMove(game, move, element);
  }

  function show(): void {
    const chosen = board.chosen.value;
    let moves = game.moves();
    if (chosen !== null) moves = moves.filter(({ piece }) => piece === chosen);
    else if (!marking.checked || moves.length > mostBadges) moves = [];
    const spots = moves.map((move) => entrance(manifest, move, radius));
    layer.replaceChildren(...moves.map((move, i) => badge(move, spread(spots, i, move, radius))));
    part("moves").hidden = !marking.checked;
  }

  game.position.watch(show);
  board.chosen.watch(show);
  marking.addEventListener("change", show);
}

/** The spot just inside the last cells that a move enters. */
function entrance({ pieces, cols }: Manifest, move: Move, radius: number): Point {
  const piece = pieces[move.piece];
  const step = steps[move.path[move.path.length - 1]];
  const before = cellsOf(piece, travel(move.from, move.path.slice(0, -1), cols), cols);
  const entered = cellsOf(piece, move.to, cols)
    .filter((cell) => !before.includes(cell))
    .map((cell) => pointOf(cell, cols));
  const [first] = entered;
  const front = entered.filter(({ x, y }) => (step.x ? x === first.x : y === first.y));
  const last = front[front.length - 1];
  const back = 0.5 - radius * 1.1;
  return { x: (first.x + last.x + 1) / 2 - step.x * back, y: (first.y + last.y + 1) / 2 - step.y * back };
}

/** Sets badges that want one spot side by side. */
function spread(spots: Point[], index: number, move: Move, radius: number): Point {
  const spot = spots[index];
  const rivals = spots.filter(({ x, y }) => x === spot.x && y === spot.y);
  const shift = (rivals.indexOf(spot) - (rivals.length - 1) / 2) * Math.min(2.1 * radius, 1 / rivals.length);
  const step = steps[move.path[move.path.length - 1]];
  return { x: spot.x + Math.abs(step.y) * shift, y: spot.y + Math.abs(step.x) * shift };
}
