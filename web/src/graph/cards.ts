import type { Thumbnails } from "../board/thumbnail";
import type { Game } from "../play/game";
import type { Theme } from "../theme";
import type { Projection } from "./projection";

/** A state that is shown as its board. x and y are its centre. */
export interface Card {
  state: number;
  x: number;
  y: number;
  width: number;
  height: number;
}

// The longer side of a card, in CSS pixels and as a share of an edge.
const largest = 104;
const shareOfEdge = 0.68;

const mostCards = 900;
const gap = 3;

/** Chooses which states are near enough to be shown as boards, and keeps their pictures. */
export class Cards {
  shown: Card[] = [];
  private readonly pictures = new Map<string, HTMLCanvasElement>();
  private readonly side: number;
  private readonly smallest: number;

  constructor(
    private readonly game: Game,
    private readonly thumbnails: Thumbnails,
    private readonly projection: Projection,
  ) {
    this.side = Math.max(thumbnails.width, thumbnails.height);
    this.smallest = Math.min(Math.max(21, 5.5 * this.side), 0.7 * largest);
  }

  /** No two cards overlap. The favoured states come first, and appear even in a crowd that has no room for the rest. */
  arrange(favoured: number[], allowed: (state: number) => boolean): void {
    const { projection, thumbnails, side, smallest } = this;
    const { camera } = projection;
    const deepest = Math.min((camera.focal * shareOfEdge) / smallest, camera.distance + camera.haze);
    this.shown = [];
    if (camera.distance > 1.5 * deepest) return;

    const crowd = projection.visible(deepest, mostCards);
    const room = crowd ? 0.75 * Math.sqrt((camera.width * camera.height) / (crowd.length + 1)) : 0;
    const others = room >= smallest ? (crowd ?? []).filter(allowed) : [];
    const depth = (state: number) => projection.spot(state)?.depth ?? 0;
    others.sort((a, b) => depth(a) - depth(b));
    const most = room >= smallest ? Math.min(room, largest) : Math.max(0.5 * largest, smallest);

    for (const state of new Set([...favoured, ...others])) {
      const spot = projection.spot(state);
      if (!spot || spot.depth > deepest || !projection.shows(spot, -largest)) continue;
      const cell = Math.min((camera.focal * shareOfEdge) / spot.depth, most) / side;
      const card = { state, x: spot.x, y: spot.y, width: cell * thumbnails.width, height: cell * thumbnails.height };
      if (!this.shown.some((other) => overlap(card, other))) this.shown.push(card);
    }
  }

  at(x: number, y: number): Card | undefined {
    return this.shown.find((card) => Math.abs(card.x - x) <= card.width / 2 && Math.abs(card.y - y) <= card.height / 2);
  }

  /** Pictures come in a few sizes, so that zooming seldom paints new ones. */
  picture({ state, width }: Card, theme: Theme): HTMLCanvasElement {
    const cellSize = 1.4 ** Math.ceil(Math.log(width / this.thumbnails.width) / Math.log(1.4));
    const { ratio } = this.projection.camera;
    const now = this.game.position.value;
    // The player's own board may have interchangeable pieces in other places.
    if (state === now.state) return this.thumbnails.paint(now.cells, cellSize, ratio, theme);
    const key = `${state} ${cellSize} ${ratio} ${theme.dark}`;
    let picture = this.pictures.get(key);
    if (!picture) {
      if (this.pictures.size > 2 * mostCards) this.pictures.clear();
      picture = this.thumbnails.paint(this.game.states.placement(state), cellSize, ratio, theme);
      this.pictures.set(key, picture);
    }
    return picture;
  }
}

function overlap(a: Card, b: Card): boolean {
  return Math.abs(a.x - b.x) < (a.width + b.width) / 2 + gap && Math.abs(a.y - b.y) < (a.height + b.height) / 2 + gap;
}
