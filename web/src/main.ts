import { mountBadges } from "./board/badges";
import { mountKeyboard } from "./board/keyboard";
import { looksOf } from "./board/looks";
import { mountPointer } from "./board/pointer";
import { Thumbnails } from "./board/thumbnail";
import { BoardView } from "./board/view";
import { decodeGraph } from "./data/graph";
import type { Manifest } from "./data/manifest";
import { States } from "./data/states";
import { Varints } from "./data/varints";
import { byId, part } from "./dom";
import { mountComponents } from "./facts/components";
import { showFigures } from "./facts/figures";
import { mountHistogram } from "./facts/histogram";
import { mountJumps } from "./facts/jumps";
import { openWebGL } from "./graph/cloud";
import { mountLegend } from "./graph/legend";
import { mountPicking } from "./graph/picking";
import { mountToolbar } from "./graph/toolbar";
import { GraphView, type Subject } from "./graph/view";
import { mountAddress } from "./play/address";
import { mountControls } from "./play/controls";
import { Game } from "./play/game";
import { mountMoveList } from "./play/movelist";
import { mountPlayback } from "./play/playback";
import { followTheme } from "./theme";

async function start(): Promise<void> {
  const theme = followTheme();
  const manifest: Manifest = JSON.parse(part("manifest").textContent);
  showFigures(manifest);
  const graph = decodeGraph(manifest, await Varints.unpack(part("columns").textContent));
  const game = new Game(new States(graph));
  const looks = looksOf(manifest, theme.value.font);

  const board = new BoardView(game, looks);
  mountBadges(game, board);
  mountPointer(game, board);
  mountKeyboard(game, board);
  mountControls(game);
  mountMoveList(game, looks);
  mountAddress(game);
  mountJumps(game);
  const plan = mountPlayback(game);

  const coloring = mountLegend(graph);
  const view = mountGraph({ game, thumbnails: new Thumbnails(manifest, looks), plan, coloring, theme });
  mountHistogram(game, coloring, theme);
  mountComponents(game, theme, (component) => view?.fit(component));
  performance.mark("ready");
}

function mountGraph(subject: Subject): GraphView | undefined {
  const context = openWebGL(byId("cloud", HTMLCanvasElement), subject.game.states.graph);
  if (!context) {
    giveNotice("This browser has no WebGL 2, so the graph cannot be drawn. The board still plays.");
    return undefined;
  }
  const view = new GraphView(context, subject);
  mountPicking(view, subject);
  mountToolbar(view, subject);
  part("notice").hidden = true;
  part("stage").classList.add("live");
  return view;
}

function giveNotice(text: string): void {
  part("notice").textContent = text;
  part("stage").classList.add("empty");
  part("stage").setAttribute("aria-busy", "false");
}

start().catch((error) => {
  giveNotice("This page could not start. The file may be damaged, or the browser too old.");
  throw error;
});
