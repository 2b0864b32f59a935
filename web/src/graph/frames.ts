import { prefersStillness } from "../dom";

interface Tween {
  start: number;
  duration: number;
  step(t: number): void;
}

const ease = (t: number) => t * t * (3 - 2 * t);

// Dots and edges a frame. The budget settles where a frame takes about the target time, in milliseconds.
const leastBudget = 20_000;
const firstBudget = 300_000;
const targetTime = 40;

/** Asks for animation frames only while there is something to draw, and learns how much fits in one. */
export class Frames {
  budget = firstBudget;
  private readonly tweens = new Map<string, Tween>();
  private requested = false;
  private frame = 0;
  private last: { time: number; drawn: number } | null = null;

  /** The painter draws a frame and returns how many dots and edges it held. The stage is busy until it is done. */
  constructor(
    private readonly stage: Element,
    private readonly paint: () => number,
  ) {}

  request(): void {
    if (this.requested) return;
    this.requested = true;
    this.stage.setAttribute("aria-busy", "true");
    this.frame = requestAnimationFrame((time) => this.run(time));
  }

  /** Calls step on each frame with a number that eases up to 1. It replaces any animation of the same name. */
  animate(name: string, duration: number, step: (t: number) => void): void {
    this.tweens.set(name, { start: performance.now(), duration: prefersStillness() ? 0 : duration, step });
    this.request();
  }

  cancel(name: string): void {
    this.tweens.delete(name);
  }

  running(name: string): boolean {
    return this.tweens.has(name);
  }

  dispose(): void {
    cancelAnimationFrame(this.frame);
  }

  private run(time: number): void {
    if (this.last) this.learn(this.last.drawn, time - this.last.time);
    for (const [name, { start, duration, step }] of this.tweens) {
      const t = time >= start + duration || duration === 0 ? 1 : Math.max(time - start, 0) / duration;
      if (t === 1) this.tweens.delete(name);
      step(ease(t));
    }
    this.requested = false;
    const before = performance.now();
    const drawn = this.paint();
    // Drawing less in WebGL, which works apart from the script, would not shorten the script's own time.
    this.last = drawn > 0 ? { time: time + performance.now() - before, drawn } : null;
    // The frame after a drawing tells how long that took.
    if (this.last || this.tweens.size > 0) this.request();
    if (!this.requested) this.stage.setAttribute("aria-busy", "false");
  }

  private learn(drawn: number, elapsed: number): void {
    if (elapsed > targetTime) this.budget = Math.max(Math.floor(Math.min(drawn, this.budget) * 0.7), leastBudget);
    else if (drawn === this.budget && elapsed < targetTime / 2) this.budget = Math.floor(this.budget * 1.1);
  }
}
