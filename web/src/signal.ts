/** A value that tells its watchers when it changes. */
export class Signal<T> {
  private readonly watchers = new Set<(value: T, old: T) => void>();

  constructor(private current: T) {}

  get value(): T {
    return this.current;
  }

  set(value: T): void {
    const old = this.current;
    if (value === old) return;
    this.current = value;
    for (const watcher of [...this.watchers]) watcher(value, old);
  }

  /** Calls the watcher now, and after each change until the lifetime ends. */
  watch(watcher: (value: T, old: T) => void, lifetime?: AbortSignal): void {
    this.watchers.add(watcher);
    lifetime?.addEventListener("abort", () => this.watchers.delete(watcher));
    watcher(this.current, this.current);
  }
}

/** Calls the watcher now, and after each change of any of the signals until the lifetime ends. */
export function watchAll(signals: Watchable[], watcher: () => void, lifetime?: AbortSignal): void {
  let watching = false;
  for (const signal of signals) signal.watch(() => watching && watcher(), lifetime);
  watching = true;
  watcher();
}

export interface Watchable {
  watch(watcher: () => void, lifetime?: AbortSignal): void;
}
