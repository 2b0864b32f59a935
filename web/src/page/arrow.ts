import { type Direction, type Point, steps, waypoints } from "../board/grid";
import { labelBox } from "../board/outline";
import type { Board } from "../data/manifest";
import { svg } from "../dom";

// In cells.
const tailInset = 0.14;
const headInset = 0.5;
const barbLength = 0.17;

/** An arrow along a move's path: from the piece's front edge, clear of its label, to where its front arrives. */
export function drawArrow({ pieces, cols }: Board, piece: number, from: number, path: Direction[]): SVGElement[] {
  const box = labelBox(pieces[piece].shape);
  const middles = waypoints(from, path, cols).map(({ x, y }) => ({
    x: x + box.x + box.width / 2,
    y: y + box.y + box.height / 2,
  }));
  const front = ({ x, y }: Point, heading: Point, inset: number) => ({
    x: x + heading.x * (box.width / 2 - inset),
    y: y + heading.y * (box.height / 2 - inset),
  });
  const heading = steps[path[path.length - 1]];
  const tail = front(middles[0], steps[path[0]], tailInset);
  const head = front(middles[path.length], heading, headInset);
  const corners = middles.filter((_, i) => i > 0 && i < path.length && path[i] !== path[i - 1]);
  const barb = (side: number) => ({
    x: head.x - barbLength * (heading.x + side * heading.y),
    y: head.y - barbLength * (heading.y + side * heading.x),
  });
  const line = (points: Point[]) => `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`;
  const d = line([tail, ...corners, head]) + line([barb(1), head, barb(-1)]);
  return [svg("path", { d, class: "halo" }), svg("path", { d })];
}
