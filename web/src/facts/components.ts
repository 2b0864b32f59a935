import { NONE, type Span } from "../data/graph";
import { html, onClick, part } from "../dom";
import type { Game } from "../play/game";
import type { Signal } from "../signal";
import type { Theme } from "../theme";
import { count, number } from "../words";

const firstPage = 6;
const laterPages = 100;

/** The components, largest first. Choosing one puts the player in it and shows it. */
export function mountComponents(
  game: Game,
  theme: Signal<Theme>,
  lifetime: AbortSignal,
  show: (component: Span) => void,
): void {
  const { components, component: componentOf, toGoal } = game.states.graph;
  const buttons: HTMLElement[] = [];
  const own = () => componentOf[game.position.value.state];

  function button(index: number): HTMLElement {
    const component = components[index];
    const tags = [component.first === 0 && "start", toGoal[component.first] !== NONE && "goal"];
    const element = html(
      "button",
      { type: "button" },
      html("span", { class: "swatch" }),
      html("span", { class: "index" }, number(index)),
      html("span", { class: "size" }, count(component.size, "state")),
      ...tags.flatMap((tag) => (tag ? html("span", { class: `tag ${tag}` }, tag) : [])),
    );
    element.addEventListener("click", () => {
      if (own() !== index) game.jump(component.first);
      show(component);
    });
    return element;
  }

  function refresh(): void {
    const { categories } = theme.value;
    for (const [i, element] of buttons.entries()) {
      element.style.setProperty("--swatch", categories[i % categories.length]);
      element.setAttribute("aria-current", String(i === own()));
    }
  }

  function extend(by: number): void {
    const end = Math.min(buttons.length + by, components.length);
    while (buttons.length < end) {
      buttons.push(button(buttons.length));
      part("components").append(html("li", {}, buttons[buttons.length - 1]));
    }
    part("more-components").hidden = end === components.length;
    part("more-components").textContent = `${number(components.length - end)} more…`;
    refresh();
  }

  extend(firstPage);
  onClick("more-components", () => {
    const next = buttons.length;
    extend(laterPages);
    buttons[next].focus();
  });
  for (const signal of [theme, game.position]) signal.watch(refresh, lifetime);
}
