import type { Manifest } from "../data/manifest";
import type { Move } from "../data/states";
import { byId, part, svg } from "../dom";
import { type Game, verdicts } from "../play/game";
import { markedAs, moveInWords, pointOutOnHover } from "../play/movelist";
import { recall, remember } from "../storage";
import { words } from "../words";
import { angles, apart, cellsOf, type Point, pointOf, steps, travel } from "./grid";
import type { PlayingBoard } from "./playing";

const arrow = "M-.45 0H.45M.05-.42 .47 0 .05.42";
const doubleChevron = "M-.42-.4-.04 0-.42.4M.1-.4 .48 0 .1.4";

// Beyond this, arrows would hide the board; then a piece shows its own once it is chosen.
const mostBadges = 40;

// In cells. A finger needs the largest at any size of board.
const largestRadius = 0.23;

interface Arrow {
  move: Move;
  spot: Point;
}

/** An arrow on the board for each legal move, styled by its verdict. Returns a way to ask an arrow's move. */
export function mountBadges(game: Game, board: PlayingBoard): (target: Element) => Move | undefined {
  const { manifest } = game.states.graph;
  const marking = byId("marking", HTMLInputElement);
  const touch = matchMedia("(pointer: coarse)").matches;
  const radius = touch ? largestRadius : Math.min(0.1 + 0.014 * Math.max(manifest.rows, manifest.cols), largestRadius);
  // The list of moves offers the same to the keyboard and to a screen reader.
  const layer = svg("g", { class: "badges", "aria-hidden": true });
  board.root.append(layer);
  let arrows: Arrow[] = [];

  function badge({ move, spot: { x, y } }: Arrow): SVGElement {
    const verdict = marking.checked ? game.verdict(move) : "plain";
    const angle = angles[move.path[move.path.length - 1]];
    const element = svg(
      "g",
      { ...markedAs("badge", verdict), transform: `translate(${x} ${y}) rotate(${angle}) scale(${radius})` },
      svg("title", {}, `${words.value.verdicts[verdict]}: ${moveInWords(game, move)}`),
      svg("rect", { x: -1, y: -1, width: 2, height: 2, rx: verdict === "level" ? 0.4 : 1 }),
      svg("path", { d: move.path.length > 1 ? doubleChevron : arrow }),
    );
    pointOutOnHover(game, move, element);
    return element;
  }

  function show(): void {
    const chosen = board.chosen.value;
    let moves = game.moves();
    if (chosen !== null) moves = moves.filter(({ piece }) => piece === chosen);
    else if (!marking.checked || moves.length > mostBadges) moves = [];
    const entrances = moves.map((move) => entrance(manifest, move, radius));
    const wanted = moves.map((move, i) => ({ move, spot: spread(entrances, i, move, radius) }));
    // Where arrows would cover each other, the better and then the shorter move has the place.
    const rank = ({ move }: Arrow) => verdicts.indexOf(game.verdict(move));
    wanted.sort((a, b) => rank(a) - rank(b) || a.move.path.length - b.move.path.length);
    arrows = [];
    for (const next of wanted) {
      if (chosen !== null || arrows.every(({ spot }) => apart(spot, next.spot) > 1.6 * radius)) arrows.push(next);
    }
    layer.replaceChildren(...arrows.map(badge));
    part("moves").hidden = !marking.checked;
  }

  marking.checked = recall("marking") !== "false";
  marking.addEventListener("change", () => {
    remember("marking", String(marking.checked));
    show();
  });
  game.watch([game.position, board.chosen], show);
  return (target) => arrows.find((_, i) => layer.children[i].contains(target))?.move;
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
  // Large arrows lean on their pieces, so that those which enter one cell do not meet.
  const back = Math.max(0.5 - 1.1 * radius, 1.5 * radius);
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
