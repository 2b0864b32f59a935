import { arrowKeys, steps } from "../board/grid";
import { hasModifier, onClick, part } from "../dom";
import { savePicture } from "./snapshot";
import type { GraphView, Subject } from "./view";

const zoomStep = 1.7;
const keyStep = 60;

/** The buttons over the graph, and the keys that move it. */
export function mountToolbar(view: GraphView, subject: Subject): void {
  onClick("fit", () => view.fit());
  onClick("locate", () => view.locate());
  onClick("zoom-in", () => view.zoom(zoomStep));
  onClick("zoom-out", () => view.zoom(1 / zoomStep));
  onClick("save", () => savePicture(view, subject));
  part("dimensions").hidden = subject.game.states.graph.manifest.flatOnly;
  part("flat").addEventListener("change", () => view.setSolid(false));
  part("solid").addEventListener("change", () => view.setSolid(true));

  view.surface.addEventListener("keydown", (event) => {
    if (hasModifier(event)) return;
    if (event.key === "+" || event.key === "=") view.zoom(zoomStep);
    if (event.key === "-") view.zoom(1 / zoomStep);
    const direction = arrowKeys[event.key];
    if (!direction) return;
    event.preventDefault();
    view.takeOver();
    view.camera.nudge(-keyStep * steps[direction].x, -keyStep * steps[direction].y, event.shiftKey);
  });
}
