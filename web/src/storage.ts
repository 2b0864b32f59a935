/** Settings last as long as the tab does. */
export function recall(setting: string): string | null {
  try {
    return sessionStorage.getItem(`slidegraph.${setting}`);
  } catch {
    return null;
  }
}

export function remember(setting: string, value: string): void {
  try {
    sessionStorage.setItem(`slidegraph.${setting}`, value);
  } catch {
    // A browser that blocks storage keeps the setting until a reload.
  }
}
