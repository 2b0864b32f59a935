import type { Board, Piece } from "../data/manifest";
import { context2d, html } from "../dom";
import { labelBox, outline } from "./outline";

/** How a piece is drawn, on the playing board and on thumbnails alike. Lengths are in cells. */
export interface Look {
  outline: string;
  fill: string;
  ink: string;
  /** Whether it is one of the few pieces that the goal is about. */
  hero: boolean;
  fontSize: number;
  lines: { text: string; x: number; y: number }[];
}

const heroFills = ["#d2452f", "#2472c8", "#8a4fc0"];
const fills = ["#8fb8de", "#e9c46a", "#8fcbb0", "#c3aee0", "#eeab8a", "#b9cc80", "#e5a9c3", "#86cbd6"];
const soldierFill = "#bcc4d1";
const lineHeight = 1.15;

export function looksOf(board: Board, font: string): Look[] {
  const { pieces } = board;
  const wanted = [...new Set(pieces.filter(({ homes }) => homes.length > 0).map(({ label }) => label))].sort();
  const heroes = wanted.filter((label) => label !== "*");
  if (heroes.length > heroFills.length) heroes.length = 0;
  const groups = [...new Set(pieces.map((piece) => colorGroup(board, piece)))].sort((a, b) => a - b);

  const ruler = context2d(html("canvas", {}));
  ruler.font = `650 100px ${font}`;
  const widthOf = (text: string) => ruler.measureText(text).width / 100;

  return pieces.map((piece) => {
    const hero = heroes.includes(piece.label);
    const plain = piece.label === "*" ? soldierFill : fills[groups.indexOf(colorGroup(board, piece)) % fills.length];
    return {
      outline: outline(piece.shape, 0.05, 0.15),
      fill: hero ? heroFills[heroes.indexOf(piece.label)] : plain,
      ink: hero ? "#ffffff" : "#1b2434",
      hero,
      ...setLabel(piece, widthOf),
    };
  });
}

/** Tiles that all have a home are coloured by its row, so that a solved board shows stripes. */
function colorGroup({ pieces, cols, rules }: Board, piece: Piece): number {
  const ordered = rules === "tiles" && pieces.every(({ homes }) => homes.length === 1);
  return ordered ? Math.floor(piece.homes[0] / cols) : piece.kind;
}

/** Breaks the label into as many lines as let it be largest. */
function setLabel({ label, shape }: Piece, widthOf: (text: string) => number): Pick<Look, "fontSize" | "lines"> {
  const box = labelBox(shape);
  const largest = 0.46 * Math.sqrt(Math.min(box.width, box.height));
  // The asterisk of most fonts hangs at the top of the line.
  const letters = label === "*" ? ["∗"] : (label.match(/\P{M}\p{M}*/gu) ?? [label]);
  let best = { fontSize: 0, texts: [""] };
  for (let count = 1; count <= Math.min(letters.length, 5); count++) {
    const length = Math.ceil(letters.length / count);
    const texts = Array.from({ length: Math.ceil(letters.length / length) }, (_, i) =>
      letters.slice(i * length, (i + 1) * length).join(""),
    );
    const across = (box.width - 0.26) / Math.max(...texts.map(widthOf));
    const fontSize = Math.min(largest, across, (box.height - 0.26) / (texts.length * lineHeight));
    // Chinese reads as well downwards, but a broken word is hard to read, so that is a last resort.
    const mayBreak = best.fontSize < 0.13 || /^\p{Script=Han}+$/u.test(label);
    if (mayBreak && fontSize > best.fontSize * 1.2) best = { fontSize, texts };
  }
  const { fontSize, texts } = best;
  const baseline = (i: number) =>
    box.y + box.height / 2 + fontSize * (0.36 + (i - (texts.length - 1) / 2) * lineHeight);
  return { fontSize, lines: texts.map((text, i) => ({ text, x: box.x + box.width / 2, y: baseline(i) })) };
}
