import type { Graph } from "../data/graph";
import { context2d, html } from "../dom";
import { theme } from "../theme";
import { words } from "../words";
import { type Coloring, layerInWords } from "./coloring";
import { keysOf, sampleRatio } from "./legend";
import type { GraphView, Shown, Subject } from "./view";

// 1920 by 1080 pixels.
const slide = { width: 1280, height: 720, ratio: 1.5 };
const footer = 76;
const margin = 24;

/** Downloads the view as a PNG of a slide's size, with the title, a caption and the legend beneath it. */
export function savePicture(view: GraphView, { game, coloring }: Subject): void {
  const { graph } = game.states;
  const { panel, ink, muted, font } = theme.value;
  const canvas = html("canvas", { width: slide.width * slide.ratio, height: slide.height * slide.ratio });
  const pen = context2d(canvas);
  pen.scale(slide.ratio, slide.ratio);
  pen.fillStyle = panel;
  pen.fillRect(0, 0, slide.width, slide.height);
  const shown = view.copyTo(pen, { ...slide, height: slide.height - footer });

  /** Writes at the pen's origin, and moves that past the text. */
  function write(text: string, style: string, color: string, gap: number, room = slide.width / 2): void {
    pen.font = `${style} ${font}`;
    pen.fillStyle = color;
    pen.fillText(text, 0, 0, room);
    pen.translate(Math.min(pen.measureText(text).width, room) + gap, 0);
  }

  pen.textBaseline = "middle";
  pen.save();
  pen.translate(margin, slide.height - 52);
  write(graph.manifest.title, "650 18px", ink, 16, slide.width / 3);
  write(captionOf(graph, shown, coloring.value), "15px", ink, 0, slide.width * 0.6);
  pen.restore();
  pen.translate(margin, slide.height - 22);
  for (const { before, sample, after } of keysOf(graph, coloring.value.mode)) {
    write(before, "14px", muted, before ? 8 : 0);
    pen.drawImage(sample, 0, -sample.height / 2 / sampleRatio, sample.width / sampleRatio, sample.height / sampleRatio);
    pen.translate(sample.width / sampleRatio + 8, 0);
    write(after, "14px", muted, 28);
  }
  download(canvas);
}

function captionOf({ size, components, offsets }: Graph, shown: Shown, { mode, layer }: Coloring): string {
  const say = words.value;
  const edgesFrom = (first: number, states: number) => (offsets[first + states] - offsets[first]) / 2;
  let extent = shown.states === size ? say.wholeGraph(size, edgesFrom(0, size)) : say.partOfGraph(shown.states, size);
  if (shown.component !== null) {
    const { first, size } = components[shown.component];
    extent = say.oneComponent(components.length, size, edgesFrom(first, size));
  }
  return layer === null ? extent : `${extent} ${say.litLayer(layerInWords(mode, layer))}`;
}

function download(canvas: HTMLCanvasElement): void {
  canvas.toBlob((blob) => {
    if (!blob) return;
    const href = URL.createObjectURL(blob);
    html("a", { href, download: "slidegraph.png" }).click();
    // The download has to begin before its address is dropped.
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
}
