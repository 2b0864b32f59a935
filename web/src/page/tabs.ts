import { part } from "../dom";
import { Signal } from "../signal";

const tabs = ["solution", "draw", "text"] as const;

export type Tab = (typeof tabs)[number];

/** Shows one of the three panels. */
export function mountTabs(first: Tab): Signal<Tab> {
  const tab = new Signal(first);
  for (const [i, radio] of [...part("page-tabs").querySelectorAll("input")].entries()) {
    radio.addEventListener("change", () => tab.set(tabs[i]));
    tab.watch((now) => {
      radio.checked = now === tabs[i];
      part(`page-${tabs[i]}-panel`).hidden = now !== tabs[i];
    });
  }
  tab.watch((now) => {
    part("page-desk").dataset.tab = now;
  });
  return tab;
}
