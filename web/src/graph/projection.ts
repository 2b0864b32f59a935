import type { Camera } from "./camera";

/** Where a state is on screen, in CSS pixels, and how far it is from the eye. */
export interface Spot {
  x: number;
  y: number;
  depth: number;
}

/** Maps states to the screen, for what is drawn over the WebGL picture and for picking. */
export class Projection {
  private readonly scratch: Spot = { x: 0, y: 0, depth: 0 };

  constructor(
    readonly camera: Camera,
    private readonly points: Float32Array,
  ) {}

  /** Null for a state behind the eye. The result is written into the given spot, if there is one. */
  spot(state: number, into: Spot = { x: 0, y: 0, depth: 0 }): Spot | null {
    const { points, camera } = this;
    const m = camera.lens.matrixWorldInverse.elements;
    const x = points[3 * state];
    const y = points[3 * state + 1];
    const z = points[3 * state + 2];
    into.depth = -(m[2] * x + m[6] * y + m[10] * z + m[14]);
    if (into.depth < camera.lens.near) return null;
    const scale = camera.focal / into.depth;
    into.x = camera.width / 2 + (m[0] * x + m[4] * y + m[8] * z + m[12]) * scale;
    into.y = camera.height / 2 - (m[1] * x + m[5] * y + m[9] * z + m[13]) * scale;
    return into;
  }

  /** Whether a spot is on screen, by at least a margin. */
  shows({ x, y }: Spot, margin: number): boolean {
    return x >= margin && y >= margin && x <= this.camera.width - margin && y <= this.camera.height - margin;
  }

  /** The states on screen and no deeper than a given depth, or null if there are too many. */
  visible(deepest: number, most: number): number[] | null {
    const { veil } = this.camera;
    const states: number[] = [];
    for (let v = 0; v < this.points.length / 3; v++) {
      const spot = this.spot(v, this.scratch);
      if (!spot || spot.depth < veil || spot.depth > deepest || !this.shows(spot, -40)) continue;
      if (states.push(v) > most) return null;
    }
    return states;
  }

  /** The state nearest to a pixel, within reach, of those that are allowed. */
  nearest(x: number, y: number, reach: number, allowed: (state: number) => boolean): number | null {
    const { veil } = this.camera;
    let best = null;
    let least = Number.POSITIVE_INFINITY;
    for (let v = 0; v < this.points.length / 3; v++) {
      const spot = this.spot(v, this.scratch);
      if (!spot || spot.depth < veil) continue;
      const squared = (spot.x - x) ** 2 + (spot.y - y) ** 2;
      if (squared > reach * reach) continue;
      // Of two that are about as near, the one in front wins.
      const cost = (squared + 9) * spot.depth ** 4;
      if (cost < least && allowed(v)) [best, least] = [v, cost];
    }
    return best;
  }
}
