import { type Graph, NONE } from "../data/graph";
import { byId, part } from "../dom";
import { Signal } from "../signal";
import { number } from "../words";
import { type Coloring, type ColorMode, layersOf } from "./coloring";

export const modeNames: Record<ColorMode, string> = {
  distance: "Moves from the start",
  "to-goal": "Moves to the goal",
  component: "Component",
};

/** The choice of colouring, and the key to it. */
export function mountLegend(graph: Graph): Signal<Coloring> {
  const { path } = graph.manifest;
  const anyGoal = graph.toGoal.includes(0);
  // Where the start cannot be solved, the split into components is what there is to see.
  const mode = path.length === 0 && graph.components.length > 1 ? "component" : "distance";
  const coloring = new Signal<Coloring>({ mode, layer: null });

  const choice = (mode: string) => byId(`color-${mode}`, HTMLInputElement);
  choice(mode).checked = true;
  choice("to-goal").disabled = !anyGoal;
  for (const mode of Object.keys(modeNames) as ColorMode[]) {
    choice(mode).addEventListener("change", () => coloring.set({ mode, layer: null }));
  }

  part("key-path").hidden = path.length < 2;
  part("key-goal").hidden = !anyGoal;
  coloring.watch(({ mode }) => {
    const layers = layersOf(graph, mode);
    part("scale-name").textContent = modeNames[mode];
    part("scale").hidden = mode === "component";
    part("scale-end").textContent = number(layers.reduce((a, b) => Math.max(a, b)));
    part("key-none").hidden = mode === "component" || !layers.includes(NONE);
  });
  return coloring;
}
