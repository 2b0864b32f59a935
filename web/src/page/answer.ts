import type { Answer } from "./messages";

/** Joins what two searches found. The old moves stay unless the new are fewer, as someone may be following them. */
export function bestOf(old: Answer | null, found: Answer): Answer {
  if (!old) return found;
  const atLeast = Math.max(old.atLeast, found.atLeast);
  const isShorter = found.outcome !== "unknown" && found.moves.length < old.moves.length;
  if (old.outcome === "unknown" || isShorter) return { ...found, atLeast };
  const proved = atLeast >= old.moves.length;
  return { ...old, atLeast, outcome: proved ? "fewest" : "unproved", timedOut: found.timedOut && !proved };
}
