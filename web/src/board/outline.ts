import type { Point } from "./grid";

type Shape = [number, number][];

// Clockwise, so that the next heading is a right turn.
const headings: Point[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

const covers = (shape: Shape, x: number, y: number) => shape.some(([row, col]) => row === y && col === x);

/** SVG path data for the cells as one rounded shape, drawn a little inside their border. */
export function outline(shape: Shape, inset: number, radius: number): string {
  const walked = new Set<string>();
  let path = "";
  for (const [row, col] of shape) {
    // Walk each border with the shape on the right hand. Every border, a hole's too, has an eastward stretch.
    if (covers(shape, col, row - 1)) continue;
    let command = "M";
    let [x, y, heading] = [col, row, 0];
    while (!walked.has(`${x},${y},${heading}`)) {
      walked.add(`${x},${y},${heading}`);
      const ahead = headings[heading];
      const left = headings[(heading + 3) % 4];
      const convex = !covers(shape, x + ahead.x, y + ahead.y);
      const concave = !convex && covers(shape, x + ahead.x + left.x, y + ahead.y + left.y);
      if (convex || concave) {
        const reach = convex ? 0.5 - inset : 0.5 + inset;
        const cornerX = x + 0.5 + ahead.x * reach + left.x * (0.5 - inset);
        const cornerY = y + 0.5 + ahead.y * reach + left.y * (0.5 - inset);
        heading = (heading + (convex ? 1 : 3)) % 4;
        const next = headings[heading];
        path += `${command}${cornerX - ahead.x * radius} ${cornerY - ahead.y * radius}`;
        path += `A${radius} ${radius} 0 0 ${convex ? 1 : 0} ${cornerX + next.x * radius} ${cornerY + next.y * radius}`;
        command = "L";
      }
      if (!convex) [x, y] = [x + ahead.x, y + ahead.y];
      if (concave) [x, y] = [x + left.x, y + left.y];
    }
    if (command === "L") path += "Z";
  }
  return path;
}

/** The largest rectangle within the shape: where its label goes. */
export function labelBox(shape: Shape): Point & { width: number; height: number } {
  let best = { x: 0, y: 0, width: 0, height: 0 };
  for (const [y, x] of shape) {
    let width = Number.POSITIVE_INFINITY;
    for (let height = 1; covers(shape, x, y + height - 1); height++) {
      let run = 0;
      while (run < width && covers(shape, x + run, y + height - 1)) run++;
      width = run;
      if (width * height > best.width * best.height) best = { x, y, width, height };
    }
  }
  return best;
}

/** The shape's connected parts. */
export function patchesOf(shape: Shape): Shape[] {
  const left = new Set(shape);
  const patches: Shape[] = [];
  for (const seed of left) {
    const patch = [seed];
    left.delete(seed);
    for (const [row, col] of patch) {
      for (const cell of left) {
        if (Math.abs(cell[0] - row) + Math.abs(cell[1] - col) !== 1) continue;
        patch.push(cell);
        left.delete(cell);
      }
    }
    patches.push(patch);
  }
  return patches;
}
