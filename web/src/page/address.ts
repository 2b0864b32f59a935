import { type Draft, sameDraft } from "./draft";
import { readLink, writeLink } from "./link";
import type { Tab } from "./tabs";

/** What a reload keeps, besides the puzzle. */
export interface Bookmark {
  tab: Tab;
  step: number;
}

// Browsers refuse a page that rewrites its address many times a second.
const settleTime = 150;

/** The address holds the puzzle, and its entry in the history holds the bookmark. */
export class Address {
  private timer: number | undefined;
  private pending: { draft: Draft; bookmark: Bookmark } | null = null;

  constructor() {
    addEventListener("pagehide", () => this.flush());
    addEventListener("hashchange", () => {
      this.pending = null;
    });
  }

  get bookmark(): Bookmark | undefined {
    return history.state?.page;
  }

  record(draft: Draft, bookmark: Bookmark): void {
    this.pending = { draft, bookmark };
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.flush(), settleTime);
  }

  /** Writes what is recorded now. The explorer's board and game stay only as long as the puzzle does. */
  flush(): void {
    if (!this.pending) return;
    const { draft, bookmark } = this.pending;
    this.pending = null;
    const linked = readLink(location.hash);
    if (typeof linked === "object" && sameDraft(linked, draft)) {
      history.replaceState({ ...history.state, page: bookmark }, "");
    } else history.replaceState({ page: bookmark }, "", writeLink(draft));
  }
}
