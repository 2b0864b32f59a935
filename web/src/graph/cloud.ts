import {
  BufferAttribute,
  BufferGeometry,
  Color,
  LineSegments,
  Points,
  Scene,
  ShaderMaterial,
  Sphere,
  WebGLRenderer,
} from "three";
import { clamp } from "../board/grid";
import type { Graph, Span } from "../data/graph";
import type { Theme } from "../theme";
import type { Camera, Size } from "./camera";
import { dotShaders, edgeShaders } from "./shaders";
import { crowdingOf, dotOrder, type Strand, strandsOf } from "./strands";

// Past this many edges no single one can be seen, and smoothing them is wasted work.
const mostSmoothEdges = 400_000;

/** A strand as it is drawn. */
interface Lines extends Strand {
  geometry: BufferGeometry;
  crowding: number;
  ink: { value: number };
}

/** A WebGL context, or null if the browser has none to give. */
export function openWebGL(canvas: HTMLCanvasElement, graph: Graph): WebGL2RenderingContext | null {
  const antialias = graph.manifest.figures.edges <= mostSmoothEdges;
  return canvas.getContext("webgl2", { alpha: false, antialias, preserveDrawingBuffer: true });
}

/**
 * Every state as a dot and every edge as a line, in a draw call for the dots and one for each strand.
 * A picture that is too much for one frame is built up over several: dots first, then edges, each in an order that
 * covers the whole graph evenly.
 */
export class Cloud {
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly dots = new BufferGeometry();
  private readonly lines: Lines[];
  private readonly uniforms = {
    focal: { value: 1 },
    focus: { value: 1 },
    haze: { value: 1 },
    veil: { value: 0 },
    density: { value: 1 },
    dotWidth: { value: 1 },
    rareGoals: { value: 1 },
    pixelRatio: { value: 1 },
    stage: { value: new Color() },
    goalColor: { value: new Color() },
  };
  private readonly total: number;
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
    const order = dotOrder(graph);
    this.dots.setIndex(new BufferAttribute(order, 1));
    this.lines = strandsOf(graph, order).map((strand) => {
      const geometry = new BufferGeometry().setIndex(new BufferAttribute(strand.ends, 1));
      return { ...strand, geometry, crowding: 1, ink: { value: 1 } };
    });
    const edgeMaterial = (ink: Lines["ink"]) =>
      new ShaderMaterial({ ...edgeShaders, uniforms: { ...uniforms, ink }, transparent: true, depthWrite: false });
    for (const object of [
      new Points(this.dots, new ShaderMaterial({ ...dotShaders, uniforms, transparent: true })),
      ...this.lines.map(({ geometry, ink }) => new LineSegments(geometry, edgeMaterial(ink))),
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
    for (const lines of this.lines) lines.crowding = crowdingOf(this.graph, lines, component);
    const density = Math.min(1, (600 / component.size) ** 0.3);
    this.uniforms.density.value = density;
    // Rings keep states apart however many there are.
    this.uniforms.dotWidth.value = this.graph.manifest.layout === "rings" ? 0.3 : 0.3 * density;
  }

  restart(): void {
    this.drawn = 0;
  }

  /** Draws up to so many more dots and edges, and returns how many it drew. */
  draw(camera: Camera, budget: number): number {
    const [from, to] = [this.drawn, Math.min(this.drawn + budget, this.total)];
    if (from === 0) {
      this.tune(camera);
      this.renderer.clear();
    }
    let before = 0;
    const drawPart = (geometry: BufferGeometry, count: number, vertices: number) => {
      const [first, last] = [from, to].map((n) => clamp(n - before, 0, count));
      geometry.setDrawRange(vertices * first, vertices * (last - first));
      before += count;
    };
    drawPart(this.dots, this.graph.size, 1);
    for (const { geometry, ends } of this.lines) drawPart(geometry, ends.length / 2, 2);
    this.renderer.render(this.scene, camera.lens);
    this.drawn = to;
    return to - from;
  }

  /** The more edges cross a pixel, the lighter each is drawn, so that together they never make a solid blot. */
  private tune(camera: Camera): void {
    const { uniforms } = this;
    for (const { strongest, crowding, ink } of this.lines) {
      const edgesToAPixel = (crowding * camera.distance) / (camera.focal * camera.ratio);
      ink.value = clamp(Math.min(0.55 / Math.sqrt(edgesToAPixel), 1.2 / edgesToAPixel), 0.01, strongest);
    }
    uniforms.focal.value = camera.focal;
    uniforms.focus.value = camera.distance;
    uniforms.haze.value = camera.haze;
    uniforms.veil.value = camera.veil;
    uniforms.pixelRatio.value = camera.ratio;
  }
}
