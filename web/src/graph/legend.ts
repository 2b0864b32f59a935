import { type Graph, NONE } from "../data/graph";
import { byId, html, part } from "../dom";
import type { Game } from "../play/game";
import { Signal, watchAll } from "../signal";
import { number, words } from "../words";
import { type Coloring, type ColorMode, layersOf, showingComponent } from "./coloring";

/** One entry of the legend: words, a sample, and more words. */
export interface Key {
  before: string;
  sample: "ramp" | "categories" | "none" | "goal" | "path" | "chokepoint" | "you";
  after: string;
}

const modes: ColorMode[] = ["distance", "to-goal", "component", "betweenness"];

/** The legend, for the stage and for a saved picture alike. */
export function keysOf(graph: Graph, mode: ColorMode): Key[] {
  const say = words.value;
  const keys: Key[] = [];
  const add = (sample: Key["sample"], after: string, before = "") => keys.push({ before, sample, after });
  if (mode === "component") {
    add("categories", say.byComponent);
  } else if (mode === "betweenness") {
    add("ramp", say.high, say.lowBetweenness);
  } else {
    const layers = layersOf(graph, mode);
    const unreached = layers.reduce((sum, layer) => sum + Number(layer === NONE), 0);
    add("ramp", number(layers.reduce((a, b) => Math.max(a, b))), `${say.scales[mode]} 0`);
    if (unreached > 0) add("none", say.unreached[mode](unreached));
  }
  if (graph.goal !== null) add("goal", say.goal);
  if (graph.manifest.path.length > 1) add("path", say.optimalPath);
  if (graph.manifest.chokepoints.length > 0) add("chokepoint", say.chokepoint);
  add("you", say.you);
  return keys;
}

/** The choice of colouring, and the key to it. */
export function mountLegend(game: Game, lifetime: AbortSignal): Signal<Coloring> {
  const { graph } = game.states;
  // Where the start cannot be solved, the split into components is what there is to see.
  const mode = graph.manifest.path.length === 0 && graph.components.length > 1 ? "component" : "distance";
  const coloring = new Signal<Coloring>({ mode, layer: null, component: null });

  const choice = (mode: ColorMode) => byId(`color-${mode}`, HTMLInputElement);
  choice("to-goal").disabled = graph.goal === null;
  part("betweenness-choice").hidden = !graph.manifest.betweenness;
  for (const mode of modes) {
    choice(mode).addEventListener("change", () => coloring.set({ mode, layer: null, component: null }));
  }

  let component = graph.component[0];
  game.position.watch(({ state }) => {
    if (graph.component[state] === component) return;
    component = graph.component[state];
    coloring.set(showingComponent(graph, coloring.value, component));
  });

  function show(): void {
    choice(coloring.value.mode).checked = true;
    const item = ({ before, sample, after }: Key) => html("li", {}, before, html("i", { class: sample }), after);
    part("legend").replaceChildren(...keysOf(graph, coloring.value.mode).map(item));
  }
  watchAll([coloring, words], show, lifetime);
  return coloring;
}
