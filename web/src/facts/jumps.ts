import { writeBoard } from "../data/boardtext";
import { byId, enable, onClick, part, reveal } from "../dom";
import type { Game } from "../play/game";
import { jumpedToText } from "../play/record";

/** The buttons that go to notable states, and the box that finds a typed board. */
export function mountJumps(game: Game): void {
  const { manifest, goal } = game.states.graph;
  const targets = {
    "to-hardest": manifest.hardest,
    "to-goal": goal,
    "to-first-end": manifest.diameterEnds?.[0] ?? null,
    "to-second-end": manifest.diameterEnds?.[1] ?? null,
  };
  for (const [id, state] of Object.entries(targets)) {
    enable(id, state !== null);
    if (state !== null) onClick(id, () => jump(state));
  }
  const { chokepoints } = manifest;
  part("to-chokepoint").hidden = chokepoints.length === 0;
  onClick("to-chokepoint", () =>
    jump(chokepoints[(chokepoints.indexOf(game.position.value.state) + 1) % chokepoints.length]),
  );

  function jump(state: number): void {
    game.jump(state);
    reveal("board-frame");
  }

  // It has lines, because a box of one would lose the line breaks of a pasted board.
  const box = byId("find", HTMLTextAreaElement);
  const form = byId("finder", HTMLFormElement);
  function complain(fault: string): void {
    box.rows = Math.min(box.value.split("\n").length, manifest.rows + 1);
    part("find-fault").textContent = fault;
    box.setAttribute("aria-invalid", String(fault !== ""));
  }
  box.addEventListener("input", () => complain(""));
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    form.requestSubmit();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const found = jumpedToText(game, game.position.value, box.value);
    if (typeof found === "string") return complain(found);
    game.position.set(found);
    reveal("board-frame");
  });

  function show(): void {
    const { cells, move } = game.position.value;
    // A solution may be playing while the user types.
    if (move && document.activeElement === box) return;
    box.value = writeBoard(manifest, cells);
    complain("");
  }
  game.watch([game.position], show);
}
