import { byId, context2d, html, part, pixelRatio } from "../dom";
import { count } from "../words";
import type { GraphView, Subject } from "./view";

const captionHeight = 60;

/** Downloads the view as a PNG, with the title and what the colours mean beneath it. */
export function savePicture(view: GraphView, { game, theme }: Subject): void {
  const { title, figures } = game.states.graph.manifest;
  const { panel, ink, muted, font } = theme.value;
  view.finish();
  const { width, height } = view.surface;
  const canvas = html("canvas", { width, height: height + captionHeight * pixelRatio() });
  const pen = context2d(canvas);
  pen.fillStyle = panel;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(byId("cloud", HTMLCanvasElement), 0, 0);
  pen.drawImage(view.surface, 0, 0);

  pen.setTransform(pixelRatio(), 0, 0, pixelRatio(), 0, height);
  const room = width / pixelRatio() - 32;
  pen.font = `650 15px ${font}`;
  pen.fillStyle = ink;
  pen.fillText(title, 16, 26, room);
  pen.font = `12px ${font}`;
  pen.fillStyle = muted;
  const colors = part("scale-name").textContent.toLowerCase();
  pen.fillText(`${count(figures.states, "state")}, ${count(figures.edges, "edge")}. Colour: ${colors}.`, 16, 45, room);

  canvas.toBlob((blob) => {
    if (!blob) return;
    const href = URL.createObjectURL(blob);
    html("a", { href, download: "slidegraph.png" }).click();
    // The download has to begin before its address is dropped.
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
}
