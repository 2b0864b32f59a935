import { type Graph, NONE } from "../data/graph";
import type { Theme } from "../theme";

export type ColorMode = "distance" | "to-goal" | "component";

/** What the colours show, and which layer of that distance is picked out. */
export interface Coloring {
  mode: ColorMode;
  layer: number | null;
}

type Rgb = [number, number, number];

/** How much a state stands out. The shaders read it from the fourth byte of its colour. */
export const emphasis = { dimmed: 0, normal: 128, picked: 255 };

const parse = (hex: string): Rgb => [1, 3, 5].map((i) => Number.parseInt(hex.slice(i, i + 2), 16)) as Rgb;

/** The style sheet's colours may be minified to three digits. */
const rgbOf = (hex: string): Rgb => parse(hex.length === 4 ? hex.replace(/\w/g, "$&$&") : hex);

export const cssColor = (rgb: ArrayLike<number>): string => `rgb(${rgb[0]} ${rgb[1]} ${rgb[2]})`;

export const layersOf = (graph: Graph, mode: ColorMode): Int32Array =>
  mode === "to-goal" ? graph.toGoal : graph.distance;

/** A colour for each of so many layers. */
export function rampColors({ ramp }: Theme, layers: number): Rgb[] {
  const stops = ramp.map(rgbOf);
  return Array.from({ length: layers }, (_, layer) => {
    const at = (layer / Math.max(layers - 1, 1)) * (stops.length - 1);
    const low = Math.min(Math.floor(at), stops.length - 2);
    return stops[low].map((value, i) => Math.round(value + (stops[low + 1][i] - value) * (at - low))) as Rgb;
  });
}

/** Fills in red, green, blue and emphasis for each state. */
export function paintStates(colors: Uint8Array, graph: Graph, { mode, layer }: Coloring, theme: Theme): void {
  const layers = layersOf(graph, mode);
  const values = mode === "component" ? graph.component : layers;
  const deepest = layers.reduce((a, b) => Math.max(a, b));
  const palette = mode === "component" ? theme.categories.map(rgbOf) : rampColors(theme, deepest + 1);
  const faint = rgbOf(theme.faint);
  for (let v = 0; v < graph.size; v++) {
    const rgb = values[v] === NONE ? faint : palette[values[v] % palette.length];
    colors[4 * v] = rgb[0];
    colors[4 * v + 1] = rgb[1];
    colors[4 * v + 2] = rgb[2];
    colors[4 * v + 3] = layer === null ? emphasis.normal : layers[v] === layer ? emphasis.picked : emphasis.dimmed;
  }
}
