import type { Manifest } from "../data/manifest";
import { html, part } from "../dom";
import { number } from "../words";

type Row = [name: string, value: number | string | null, meaning: string];

const metrics: Partial<Record<string, string>> = {
  step: "One move is one piece, one cell",
  line: "One move is one piece, any distance in a straight line",
  piece: "One move is one piece, any distance, turns allowed",
};

/** The title and the terms of the puzzle. */
export function showTerms({ title, rules, metric, scope, goal }: Manifest): void {
  part("title").textContent = title;
  const term = (name: string, value: string, meaning = value) =>
    html("li", { title: meaning }, `${name} `, html("b", {}, value));
  part("terms").replaceChildren(
    term("rules", rules),
    term("metric", metric, metrics[metric]),
    term("scope", scope),
    term("goal", goal || "none"),
  );
}

/** The figures of `slidegraph stats`. */
export function showFigures({ figures }: Manifest): void {
  const { start } = figures;
  fill("whole-figures", [
    ["States", figures.states, "Positions of the pieces"],
    ["Edges", figures.edges, "Pairs of states one move apart"],
    ["Components", figures.components, "Groups of states that moves connect"],
    ["Diameter", figures.diameter, "The most moves that any two connected states are apart"],
  ]);
  const several = figures.components > 1;
  fill("start-figures", [
    ["States", several ? start.states : null, "States that can be reached from the start"],
    ["Edges", several ? start.edges : null, "Edges between them"],
    ["Diameter", several ? start.diameter : null, "The most moves that any two of them are apart"],
    ["Radius", start.radius, "The fewest moves within which some state reaches all the others"],
    ["Goal states", start.goals, "States that match the goal"],
    ["Fewest moves", start.moves, "From the start to the nearest goal"],
    ["Optimal paths", start.optimalPaths, "Different solutions with the fewest moves"],
    ["Hardest start", start.hardest, "The most moves that any state needs"],
  ]);
}

function fill(id: string, rows: Row[]): void {
  for (const [name, value, meaning] of rows) {
    if (value === null) continue;
    // A long figure may break after any group of digits.
    const groups = number(BigInt(value)).split(/(?<=,)/);
    const figure = html("dd", {}, ...groups.flatMap((group) => [group, html("wbr", {})]));
    part(id).append(html("div", { title: meaning }, html("dt", {}, name), figure));
  }
  const section = part(id).closest("section");
  if (section) section.hidden = !part(id).hasChildNodes();
}
