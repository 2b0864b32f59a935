import {
  BufferAttribute,
  BufferGeometry,
  Color,
  LineSegments,
  MathUtils,
  Points,
  Scene,
  ShaderMaterial,
  Sphere,
  WebGLRenderer,
} from "three";
import type { Graph, Span } from "../data/graph";
import type { Theme } from "../theme";
import type { Camera, Size } from "./camera";
import { dotShaders, edgeShaders } from "./shaders";

// Past this many edges no single one can be seen, and smoothing them is wasted work.
const mostSmoothEdges = 400_000;

/** A WebGL context, or null if the browser has none to give. */
export function openWebGL(canvas: HTMLCanvasElement, graph: Graph): WebGL2RenderingContext | null {
  const antialias = graph.manifest.figures.edges <= mostSmoothEdges;
  return canvas.getContext("webgl2", { alpha: false, antialias, preserveDrawingBuffer: true });
}

/**
 * Every state as a dot and every edge as a line, in two draw calls. A picture that is too much for one
 * frame is built up over several: dots first, then edges, each in an order that covers the whole graph evenly.
 */
export class Cloud {
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly dots = new BufferGeometry();
  private readonly edges = new BufferGeometry();
  private readonly uniforms = {
    focal: { value: 1 },
    focus: { value: 1 },
    haze: { value: 1 },
    veil: { value: 0 },
    density: { value: 1 },
    rareGoals: { value: 1 },
    ink: { value: 1 },
    pixelRatio: { value: 1 },
    stage: { value: new Color() },
    goalColor: { value: new Color() },
  };
  private readonly total: number;
  private crowding = 1;
  private drawn = 0;

  constructor(
    context: WebGL2RenderingContext,
    private readonly graph: Graph,
    points: Float32Array,
    colors: Uint8Array,
  ) {
    this.renderer = new WebGLRenderer({ canvas: context.canvas, context });
    this.renderer.autoClear = false;
    this.renderer.sortObjects = false;
    const { edges, start } = graph.manifest.figures;
    this.total = graph.size + edges;
    this.uniforms.rareGoals.value = Number((start.goals ?? 0) < start.states / 12);

    const position = new BufferAttribute(points, 3);
    const tint = new BufferAttribute(colors, 4, true);
    const goals = new Uint8Array(graph.size).map((_, v) => Number(graph.toGoal[v] === 0));
    const { uniforms } = this;
    this.dots.setAttribute("goal", new BufferAttribute(goals, 1));
    this.dots.setIndex(new BufferAttribute(dotOrder(graph), 1));
    this.edges.setIndex(new BufferAttribute(edgeOrder(graph), 1));
    for (const object of [
      new Points(this.dots, new ShaderMaterial({ ...dotShaders, uniforms, transparent: true })),
      new LineSegments(
        this.edges,
        new ShaderMaterial({ ...edgeShaders, uniforms, transparent: true, depthWrite: false }),
      ),
    ]) {
      object.geometry.setAttribute("position", position).setAttribute("tint", tint);
      object.geometry.boundingSphere = new Sphere();
      object.frustumCulled = false;
      this.scene.add(object);
    }
  }

  /** A browser allows only a few WebGL contexts, and is slow to collect them. */
  dispose(): void {
    this.renderer.dispose();
    this.renderer.forceContextLoss();
  }

  get complete(): boolean {
    return this.drawn === this.total;
  }

  resize({ width, height, ratio }: Size): void {
    this.renderer.setDrawingBufferSize(width, height, ratio);
  }

  pointsChanged(): void {
    this.dots.attributes.position.needsUpdate = true;
  }

  colorsChanged(theme: Theme): void {
    this.dots.attributes.tint.needsUpdate = true;
    this.renderer.setClearColor(theme.stage);
    // The shaders mix colours as they are shown, not in linear light.
    this.uniforms.stage.value.set(theme.stage).convertLinearToSRGB();
    this.uniforms.goalColor.value.set(theme.goal).convertLinearToSRGB();
  }

  /** Sets the size of dots and the weight of edges to suit a component. */
  suit(component: Span): void {
    this.crowding = crowdingOf(this.graph, component);
    this.uniforms.density.value = Math.min(1, (600 / component.size) ** 0.3);
  }

  restart(): void {
    this.drawn = 0;
  }

  /** Draws up to so many more dots and edges, and returns how many it drew. */
  draw(camera: Camera, budget: number): number {
    const { size } = this.graph;
    const [from, to] = [this.drawn, Math.min(this.drawn + budget, this.total)];
    if (from === 0) {
      this.tune(camera);
      this.renderer.clear();
    }
    const [firstEdge, lastEdge] = [Math.max(from - size, 0), Math.max(to - size, 0)];
    this.dots.setDrawRange(Math.min(from, size), Math.max(Math.min(to, size) - from, 0));
    this.edges.setDrawRange(2 * firstEdge, 2 * (lastEdge - firstEdge));
    this.renderer.render(this.scene, camera.lens);
    this.drawn = to;
    return to - from;
  }

  /** The more edges cross a pixel, the lighter each is drawn, so that together they never make a solid blot. */
  private tune(camera: Camera): void {
    const { uniforms } = this;
    const edgesToAPixel = (this.crowding * camera.distance) / (camera.focal * camera.ratio);
    uniforms.ink.value = MathUtils.clamp(Math.min(0.55 / Math.sqrt(edgesToAPixel), 1.2 / edgesToAPixel), 0.01, 0.9);
    uniforms.focal.value = camera.focal;
    uniforms.focus.value = camera.distance;
    uniforms.haze.value = camera.haze;
    uniforms.veil.value = camera.veil;
    uniforms.pixelRatio.value = camera.ratio;
  }
}

/** The length of edge to a unit of area in a component, taken to be an even ellipse. */
function crowdingOf({ offsets, targets, flat }: Graph, { first, size }: Span): number {
  const spread = (axis: number) => {
    let [sum, squares] = [0, 0];
    for (let v = first; v < first + size; v++) {
      sum += flat[3 * v + axis];
      squares += flat[3 * v + axis] ** 2;
    }
    return Math.sqrt(1 + squares / size - (sum / size) ** 2);
  };
  let length = 0;
  for (let v = first; v < first + size; v++) {
    for (let edge = offsets[v]; edge < offsets[v + 1] && targets[edge] < v; edge++) {
      const [x, y] = [flat[3 * v] - flat[3 * targets[edge]], flat[3 * v + 1] - flat[3 * targets[edge] + 1]];
      length += Math.sqrt(x * x + y * y);
    }
  }
  return length / (4 * Math.PI * spread(0) * spread(1));
}

// Taking every so-manyth item, round after round, samples evenly yet reads memory in one direction.
const stride = 17;

function dotOrder({ size }: Graph): Uint32Array {
  const order = new Uint32Array(size);
  for (let round = 0, i = 0; round < stride; round++) {
    for (let v = round; v < size; v += stride) order[i++] = v;
  }
  return order;
}

function edgeOrder({ size, offsets, targets }: Graph): Uint32Array {
  const ends = new Uint32Array(targets.length);
  for (let round = 0, i = 0; round < stride; round++) {
    for (let v = round; v < size; v += stride) {
      for (let edge = offsets[v]; edge < offsets[v + 1] && targets[edge] < v; edge++) {
        ends[i++] = v;
        ends[i++] = targets[edge];
      }
    }
  }
  return ends;
}
