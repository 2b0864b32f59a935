import type { Direction } from "./board/grid";

export const number = (n: number | bigint): string => n.toLocaleString("en-US");

export const count = (n: number, noun: string): string => `${number(n)} ${noun}${n === 1 ? "" : "s"}`;

const names: Record<Direction, string> = { U: "up", D: "down", L: "left", R: "right" };
const arrows: Record<Direction, string> = { U: "↑", D: "↓", L: "←", R: "→" };

function runs(path: Direction[]): { direction: Direction; length: number }[] {
  const found: ReturnType<typeof runs> = [];
  for (const direction of path) {
    const last = found[found.length - 1];
    if (last?.direction === direction) last.length++;
    else found.push({ direction, length: 1 });
  }
  return found;
}

/** "left 2, then up" */
export function pathInWords(path: Direction[]): string {
  return runs(path)
    .map(({ direction, length }) => names[direction] + (length > 1 ? ` ${length}` : ""))
    .join(", then ");
}

/** "←2↑" */
export function pathInArrows(path: Direction[]): string {
  return runs(path)
    .map(({ direction, length }) => arrows[direction] + (length > 1 ? length : ""))
    .join("");
}
