import { Box3, MOUSE, PerspectiveCamera, Quaternion, Spherical, TOUCH, Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import type { Span } from "../data/graph";

/** What the camera looks at, and from where. */
export interface Pose {
  target: Vector3;
  from: Spherical;
}

/** The size of a picture in CSS pixels, and its own pixels to one of those. */
export interface Size {
  width: number;
  height: number;
  ratio: number;
}

export const headOn = new Spherical(1, Math.PI / 2, 0);
export const oblique = new Spherical(1, Math.PI / 2 - 0.5, 0.3);

const fieldOfView = 36;
const closest = 0.1;

// Room for the boards at the rim, in edges, and for the toolbar and the legend, in CSS pixels.
const stateRadius = 0.4;
const padding = { x: 24, y: 64 };

/** The camera and the gestures that move it. In two dimensions it faces the plane and does not turn. */
export class Camera {
  readonly lens = new PerspectiveCamera(fieldOfView);
  width = 1;
  height = 1;
  /** Pixels of the canvas to a CSS pixel. */
  ratio = 0;
  /** CSS pixels to an edge, one edge away from the eye. */
  focal = 1;
  private readonly controls: OrbitControls;
  private solid = false;

  /** The radius is that of the whole graph. */
  constructor(
    surface: HTMLElement,
    private readonly radius: number,
    events: { moved(): void; grabbed(): void },
  ) {
    this.lens.position.z = radius;
    this.controls = new OrbitControls(this.lens, surface);
    this.controls.zoomToCursor = true;
    this.controls.zoomSpeed = 2;
    this.controls.minDistance = closest;
    this.controls.maxDistance = 30 * radius + 100;
    this.controls.addEventListener("change", events.moved);
    this.controls.addEventListener("start", events.grabbed);
    this.setSolid(false);
  }

  dispose(): void {
    this.controls.dispose();
  }

  get distance(): number {
    return this.lens.position.distanceTo(this.controls.target);
  }

  /** How far behind the target things have faded. */
  get haze(): number {
    return this.solid ? 0.45 * this.distance : 1e9;
  }

  /** What is nearer than this is hidden, so that one can see into a solid graph. */
  get veil(): number {
    return 0.3 * this.distance;
  }

  get pose(): Pose {
    const target = this.controls.target.clone();
    return { target, from: new Spherical().setFromVector3(this.lens.position.clone().sub(target)) };
  }

  set pose({ target, from }: Pose) {
    this.controls.target.copy(target);
    this.lens.position.setFromSpherical(from).add(target);
    this.controls.update();
  }

  setSolid(solid: boolean): void {
    this.solid = solid;
    this.controls.enableRotate = solid;
    this.controls.mouseButtons.LEFT = solid ? MOUSE.ROTATE : MOUSE.PAN;
    this.controls.touches.ONE = solid ? TOUCH.ROTATE : TOUCH.PAN;
  }

  resize({ width, height, ratio }: Size): void {
    [this.width, this.height, this.ratio] = [width, height, ratio];
    this.focal = height / 2 / Math.tan((fieldOfView * Math.PI) / 360);
    this.lens.aspect = width / height;
  }

  /** Moves the view as a drag of so many pixels would. */
  nudge(x: number, y: number, turn: boolean): void {
    if (turn && this.solid) {
      this.controls.rotateLeft(x / 300);
      this.controls.rotateUp(y / 300);
    } else {
      this.controls.pan(x, y);
    }
  }

  /** Zooming towards the cursor lifts the target off a flat graph. */
  keepToPlane(): void {
    if (!this.solid) this.controls.target.z = 0;
  }

  /** Readies the matrices for a frame. */
  update(): void {
    this.lens.near = this.distance / 20;
    this.lens.far = this.lens.position.length() + 2 * this.radius + 1;
    this.lens.updateProjectionMatrix();
    this.lens.updateMatrixWorld();
  }

  /** The nearest pose, from the given side, that has all of some states in view. */
  framing(points: Float32Array, { first, size }: Span, side: Spherical): Pose {
    const eye = new PerspectiveCamera();
    eye.position.setFromSpherical(side);
    eye.lookAt(0, 0, 0);
    const toView = new Quaternion().copy(eye.quaternion).invert();
    const point = new Vector3();
    const seen = (v: number) => point.fromArray(points, 3 * v).applyQuaternion(toView);

    const box = new Box3();
    for (let v = first; v < first + size; v++) box.expandByPoint(seen(v));
    const centre = box.getCenter(new Vector3());
    const across = this.focal / Math.max(this.width / 2 - padding.x, this.width * 0.42);
    const down = this.focal / Math.max(this.height / 2 - padding.y, this.height * 0.32);
    let distance = this.focal / 200;
    for (let v = first; v < first + size; v++) {
      const { x, y, z } = seen(v).sub(centre);
      distance = Math.max(distance, z + (Math.abs(x) + stateRadius) * across, z + (Math.abs(y) + stateRadius) * down);
    }
    return { target: centre.applyQuaternion(eye.quaternion), from: new Spherical(distance, side.phi, side.theta) };
  }
}

/** A pose part of the way between two. Distance changes by ratio, as zooming feels. */
export function between(a: Pose, b: Pose, t: number): Pose {
  const mix = (x: number, y: number) => x + (y - x) * t;
  const radius = a.from.radius * (b.from.radius / a.from.radius) ** t;
  // Panning in step with the distance keeps the destination from sliding out of view on the way.
  const span = b.from.radius - a.from.radius;
  const panned = Math.abs(span) > 1e-3 * radius ? (radius - a.from.radius) / span : t;
  return {
    target: a.target.clone().lerp(b.target, panned),
    from: new Spherical(radius, mix(a.from.phi, b.from.phi), mix(a.from.theta, b.from.theta)),
  };
}
