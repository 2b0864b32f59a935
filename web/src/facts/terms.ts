import type { Manifest } from "../data/manifest";
import { html, part } from "../dom";
import { words } from "../words";

/** The title and the terms of the puzzle, in the header of the explorer's own page. */
export function showTerms({ title, rules, metric, scope, goal }: Manifest): void {
  const term = (name: string, value: string, meaning = value) =>
    html("li", { title: meaning }, `${name} `, html("b", {}, value));
  part("title").textContent = title;
  words.watch((say) => {
    part("terms").setAttribute("aria-label", say.terms);
    part("terms").replaceChildren(
      term(say.rules, say.term(rules)),
      term(say.metric, say.term(metric), say.metrics[metric]),
      term(say.scope, say.term(scope)),
      term(say.goalTerm, goal || say.noGoalTerm),
    );
  });
}
