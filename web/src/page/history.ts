import { Signal } from "../signal";
import { type Draft, sameDraft } from "./draft";

/** The draft, with undo and redo. */
export class History {
  readonly draft: Signal<Draft>;
  private readonly past: Draft[] = [];
  private future: Draft[] = [];
  private lastGroup: string | undefined;

  constructor(first: Draft) {
    this.draft = new Signal(first);
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Edits in a row that name one group, such as the keystrokes in one field, are undone together. */
  commit(next: Draft, group?: string): void {
    if (sameDraft(next, this.draft.value)) return;
    if (group === undefined || group !== this.lastGroup) this.past.push(this.draft.value);
    this.lastGroup = group;
    this.future = [];
    this.draft.set(next);
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private travel(from: Draft[], to: Draft[]): void {
    const next = from.pop();
    if (!next) return;
    to.push(this.draft.value);
    this.lastGroup = undefined;
    this.draft.set(next);
  }
}
