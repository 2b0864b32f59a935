import type { Manifest } from "../data/manifest";
import { html, part } from "../dom";
import { number, words } from "../words";

type Row = [nameAndMeaning: string[], value: number | string | null];

/** The figures of `slidegraph stats`. */
export function showFigures({ figures, chokepoints }: Manifest): void {
  const { start } = figures;
  const say = words.value;
  fill("whole-figures", [
    [say.states, figures.states],
    [say.edges, figures.edges],
    [say.components, figures.components],
    [say.diameter, figures.diameter],
  ]);
  const several = figures.components > 1;
  fill("start-figures", [
    [say.states, several ? start.states : null],
    [say.edges, several ? start.edges : null],
    [say.diameter, several ? start.diameter : null],
    [say.radius, start.radius],
    [say.goals, start.goals],
    [say.fewestMoves, start.moves],
    [say.optimalPaths, start.optimalPaths],
    [say.chokepoints, start.moves === null ? null : chokepoints.length],
    [say.hardestStart, start.hardest],
  ]);
}

function fill(id: string, rows: Row[]): void {
  part(id).replaceChildren();
  for (const [[name, meaning], value] of rows) {
    if (value === null) continue;
    // A long figure may break after any group of digits.
    const groups = number(BigInt(value)).split(/(?<=,)/);
    const figure = html("dd", {}, ...groups.flatMap((group) => [group, html("wbr", {})]));
    part(id).append(html("div", { title: meaning }, html("dt", {}, name), figure));
  }
  const section = part(id).closest("section");
  if (section) section.hidden = !part(id).hasChildNodes();
}
