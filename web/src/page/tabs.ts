import { part } from "../dom";
import { Signal } from "../signal";

const tabs = ["solution", "draw", "text"] as const;

export type Tab = (typeof tabs)[number];

/** Shows one of the three panels. */
export function mountTabs(): Signal<Tab> {
  const tab = new Signal<Tab>("solution");
  const radios = part("page-tabs").querySelectorAll("input");
  for (const [i, name] of tabs.entries()) radios[i].addEventListener("change", () => tab.set(name));
  tab.watch((now) => {
    radios[tabs.indexOf(now)].checked = true;
    part("page-desk").dataset.tab = now;
    for (const name of tabs) part(`page-${name}-panel`).hidden = name !== now;
  });
  return tab;
}
