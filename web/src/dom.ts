type Attributes = Record<string, string | number | boolean>;
type Child = Node | string;

/** The element of page.html with this id, checked to be of the expected type. */
export function byId<T extends Element>(id: string, type: new () => T): T {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return element;
}

export const part = (id: string): HTMLElement => byId(id, HTMLElement);

export function setAttributes<T extends Element>(element: T, attributes: Attributes): T {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/** A new element. Strings become text nodes, so a user's labels are never read as markup. */
export function html<K extends keyof HTMLElementTagNameMap>(tag: K, attributes: Attributes, ...children: Child[]) {
  const element = document.createElement(tag);
  element.append(...children);
  return setAttributes(element, attributes);
}

export function svg<K extends keyof SVGElementTagNameMap>(tag: K, attributes: Attributes, ...children: Child[]) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  element.append(...children);
  return setAttributes(element, attributes);
}

/** Unlike the disabled attribute, this lets a button keep the keyboard's focus. */
export function enable(id: string, enabled: boolean): void {
  part(id).setAttribute("aria-disabled", String(!enabled));
}

export function onClick(id: string, action: () => void): void {
  const button = part(id);
  button.addEventListener("click", () => {
    if (button.getAttribute("aria-disabled") !== "true") action();
  });
}

export function context2d(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("this browser cannot draw on a canvas");
  return context;
}

export const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

export const pixelRatio = (): number => Math.min(devicePixelRatio, 2);

export const hasModifier = (event: KeyboardEvent): boolean => event.ctrlKey || event.metaKey || event.altKey;

/** Whether an event is aimed at an element that matches the selector, or at a part of one. */
export const isWithin = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

/** Scrolls as little as will show an element, since on a small screen a control may be far from its result. */
export function reveal(id: string): void {
  part(id).scrollIntoView({ block: "nearest", behavior: prefersStillness() ? "instant" : "smooth" });
}
