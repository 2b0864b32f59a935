import { writeBoard } from "../data/boardtext";
import { byId, enable, onClick, part } from "../dom";
import { jumpToText } from "../play/address";
import type { Game } from "../play/game";

/** The buttons that go to notable states, and the box that finds a typed board. */
export function mountJumps(game: Game): void {
  const { manifest } = game.states.graph;
  const targets = {
    "to-hardest": manifest.hardest,
    "to-goal": manifest.path.at(-1) ?? null,
    "to-first-end": manifest.diameterEnds?.[0] ?? null,
    "to-second-end": manifest.diameterEnds?.[1] ?? null,
  };
  for (const [id, state] of Object.entries(targets)) {
    enable(id, state !== null);
    if (state !== null) onClick(id, () => game.jump(state));
  }

  const box = byId("find", HTMLInputElement);
  function complain(fault: string | undefined): void {
    part("find-fault").textContent = fault ?? "";
    box.setAttribute("aria-invalid", String(fault !== undefined));
  }
  part("finder").addEventListener("submit", (event) => {
    event.preventDefault();
    complain(jumpToText(game, box.value));
  });
  game.position.watch(({ cells, move }) => {
    // A solution may be playing while the user types.
    if (move && document.activeElement === box) return;
    box.value = writeBoard(manifest, cells);
    complain(undefined);
  });
}
