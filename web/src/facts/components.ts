import { NONE, type Span } from "../data/graph";
import { html, onClick, part, reveal } from "../dom";
import { type Coloring, showingComponent } from "../graph/coloring";
import type { Game } from "../play/game";
import type { Signal } from "../signal";
import { theme } from "../theme";
import { number, words } from "../words";

const firstPage = 6;
const laterPages = 100;

/** The components, largest first. Choosing one puts the player in it, and makes it stand out. */
export function mountComponents(game: Game, coloring: Signal<Coloring>, fit: (component: Span) => void): void {
  const { graph } = game.states;
  const { components } = graph;
  const buttons: HTMLElement[] = [];
  const own = () => graph.component[game.position.value.state];

  function choose(index: number): void {
    if (own() !== index) game.jump(components[index].first);
    coloring.set({
      ...showingComponent(graph, coloring.value, index),
      component: components.length > 1 ? index : null,
    });
    fit(components[index]);
    reveal("stage");
  }

  function describe(index: number): HTMLElement[] {
    const { first, size } = components[index];
    const { categories } = theme.value;
    const parts = [
      html("span", { class: "swatch", style: `background:${categories[index % categories.length]}` }),
      html("span", { class: "index" }, number(index)),
      html("span", { class: "size" }, words.value.stateCount(size)),
    ];
    if (first === 0) parts.push(html("span", { class: "tag" }, words.value.start));
    if (graph.toGoal[first] !== NONE) parts.push(html("span", { class: "tag goal" }, words.value.goal));
    return parts;
  }

  function fill(): void {
    for (const [i, button] of buttons.entries()) button.replaceChildren(...describe(i));
    part("more-components").hidden = buttons.length === components.length;
    part("more-components").textContent = words.value.more(components.length - buttons.length);
    markOwn();
  }

  function markOwn(): void {
    for (const [i, button] of buttons.entries()) button.setAttribute("aria-current", String(i === own()));
  }

  function extend(by: number): void {
    const end = Math.min(buttons.length + by, components.length);
    for (let index = buttons.length; index < end; index++) {
      const button = html("button", { type: "button" });
      button.addEventListener("click", () => choose(index));
      buttons.push(button);
      part("components").append(html("li", {}, button));
    }
  }

  extend(firstPage);
  onClick("more-components", () => {
    const next = buttons.length;
    extend(laterPages);
    fill();
    buttons[next].focus();
  });
  onClick("clear-component", () => {
    coloring.set({ ...coloring.value, component: null });
    fit({ first: 0, size: graph.size });
    buttons[own()]?.focus({ preventScroll: true });
  });
  coloring.watch(({ component }) => {
    part("clear-component").hidden = component === null;
  });
  game.position.watch(markOwn);
  game.watch([theme], fill);
}
