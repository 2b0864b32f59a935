import { type Draft, isPiece } from "./draft";
import { erase, movePiece, paintPiece, paintWalls, placeGate, placeGoal } from "./edits";

const brushes = { piece: paintPiece, wall: paintWalls, erase };
const carriers = { move: movePiece, gate: placeGate, goal: placeGoal };

export type Tool = keyof typeof brushes | keyof typeof carriers;

export const tools: Tool[] = ["move", "piece", "wall", "gate", "goal", "erase"];

export const isBrush = (tool: Tool): tool is keyof typeof brushes => tool in brushes;

export interface Outcome {
  draft: Draft;
  /** A cell of the piece that waits for a second tap. */
  picked: number | null;
}

/**
 * What a tool does with a stroke, which is the cells that a pointer crossed. A brush changes them all. Another tool
 * takes a piece to a cell: in one drag, or by a tap on each.
 */
export function useTool(tool: Tool, { draft, picked }: Outcome, stroke: number[]): Outcome {
  if (isBrush(tool)) return { draft: brushes[tool](draft, stroke), picked: null };
  const [first, last] = [stroke[0], stroke[stroke.length - 1]];
  const pieceOrNone = isPiece(draft.cells[first]) ? first : null;
  const isTap = stroke.length === 1;
  const from = isTap ? picked : pieceOrNone;
  if (from === null) return { draft, picked: isTap ? pieceOrNone : null };
  // A gate is often several cells wide, so its piece stays picked until another is tapped.
  if (tool !== "gate") return { draft: carriers[tool](draft, from, last), picked: null };
  const isOtherPiece = isPiece(draft.cells[last]) && draft.cells[last] !== draft.cells[from];
  return isOtherPiece ? { draft, picked: last } : { draft: placeGate(draft, from, last), picked: from };
}

/** Lengthens a stroke to a cell by neighbouring cells, so that a quick drag paints no piece in two parts. */
export function extendStroke(stroke: number[], to: number, cols: number): number[] {
  const longer = [...stroke];
  for (let at = stroke[stroke.length - 1]; at !== to; longer.push(at)) {
    const across = (to % cols) - (at % cols);
    const down = Math.floor(to / cols) - Math.floor(at / cols);
    at += Math.abs(across) > Math.abs(down) ? Math.sign(across) : Math.sign(down) * cols;
  }
  return longer;
}
