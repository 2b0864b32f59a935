import type { ExplorerData } from "../data/manifest";
import { Signal } from "../signal";
import { bestOf } from "./answer";
import { type Core, remarkOf } from "./core";
import type { Draft } from "./draft";
import type { Answer, Checked, Progress, Remark } from "./messages";

/** Work that is under way, or that the user stopped. */
export interface Work {
  task: "solve" | "explore";
  stopped: boolean;
  /** When it began, by performance.now. */
  since: number;
  progress?: Progress;
}

/** Time limits in seconds. The first search is short, so that a hard board soon has some solution to show. */
const firstSearch = 2;
const secondSearch = 15;
const longerSearchFactor = 4;

/** What is known of the present draft. It is checked, then solved, and then its graph is built. */
export class Analysis {
  readonly draft = new Signal<Draft | null>(null);
  readonly checked = new Signal<Checked | null>(null);
  readonly fault = new Signal<Remark | null>(null);
  readonly answer = new Signal<Answer | null>(null);
  readonly graph = new Signal<{ data: ExplorerData } | { fault: Remark } | null>(null);
  readonly work = new Signal<Work | null>(null);
  private seconds = secondSearch;
  private solid = false;
  private running = new AbortController();

  /** The quick core is never cancelled, so that an edit is checked without waiting for a new worker. */
  constructor(
    private readonly quick: Core,
    private readonly slow: Core,
    /** Settles when the graph is worth building. */
    private readonly graphWanted: () => Promise<void>,
  ) {}

  start(draft: Draft): void {
    this.forget();
    this.draft.set(draft);
    this.run(async (signal) => {
      const checked = await this.quick.ask("check", { draft });
      signal.throwIfAborted();
      // The search goes on while the board is drawn.
      const search = checked.goal && this.solve(draft, firstSearch);
      this.checked.set(checked);
      await search;
      if (this.answer.value?.timedOut) await this.solve(draft, secondSearch);
      await this.explore(draft, signal);
    });
  }

  /** Drops all findings, since the puzzle that the user means is no longer the draft. */
  forget(): void {
    this.cancel();
    this.seconds = secondSearch;
    this.solid = false;
    for (const finding of [this.work, this.graph, this.answer, this.checked, this.fault, this.draft]) finding.set(null);
  }

  stop(): void {
    this.cancel();
    if (this.work.value) this.work.set({ ...this.work.value, stopped: true });
  }

  /** Takes up stopped work again, or searches for longer than the last time. */
  resume(): void {
    const draft = this.draft.value;
    if (!draft) return;
    const stopped = this.work.value?.stopped ? this.work.value.task : null;
    if (!stopped) this.seconds *= longerSearchFactor;
    this.run(async (signal) => {
      if (stopped !== "explore") await this.solve(draft, this.seconds);
      if (stopped === "explore" || !this.graph.value) await this.explore(draft, signal);
    });
  }

  /** Builds a large graph again, this time in three dimensions too. */
  addDepth(): void {
    const draft = this.draft.value;
    this.solid = true;
    if (draft) this.run((signal) => this.explore(draft, signal));
  }

  private cancel(): void {
    this.running.abort();
    this.slow.cancel();
  }

  private run(steps: (signal: AbortSignal) => Promise<void>): void {
    this.cancel();
    this.running = new AbortController();
    const { signal } = this.running;
    steps(signal).catch((error) => {
      if (signal.aborted) return;
      this.work.set(null);
      this.fault.set(remarkOf(error));
    });
  }

  /** Announces a task, and returns the function that passes on its progress. */
  private begin(task: Work["task"]): (progress: Progress) => void {
    const work = { task, stopped: false, since: performance.now() };
    this.work.set(work);
    return (progress) => this.work.set({ ...work, progress });
  }

  private async solve(draft: Draft, seconds: number): Promise<void> {
    const found = await this.slow.ask("solve", { draft, seconds }, this.begin("solve"));
    this.answer.set(bestOf(this.answer.value, found));
    this.work.set(null);
  }

  private async explore(draft: Draft, signal: AbortSignal): Promise<void> {
    await this.graphWanted();
    signal.throwIfAborted();
    try {
      this.graph.set({ data: await this.slow.ask("explore", { draft, solid: this.solid }, this.begin("explore")) });
    } catch (error) {
      signal.throwIfAborted();
      this.graph.set({ fault: remarkOf(error) });
    }
    this.work.set(null);
  }
}
