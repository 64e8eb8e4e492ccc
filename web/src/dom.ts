/* Making elements. Strings always become text nodes, so nothing typed is ever read as markup. */

export type Child = Node | string | false | null | undefined | Child[];
type Attributes = Record<string, string | number | boolean | undefined>;

function nodes(children: Child[]): (Node | string)[] {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return nodes(child);
    return child ? [child] : [];
  });
}

/** The second argument is attributes, or just a class. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes | string = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  const all = typeof attributes === "string" ? { class: attributes || undefined } : attributes;
  for (const [name, value] of Object.entries(all)) {
    if (name.startsWith("aria-") && value !== undefined) element.setAttribute(name, String(value));
    else if (value !== undefined && value !== false)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...nodes(children));
  return element;
}

export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...nodes(children));
}

let made = 0;
export const uniqueId = (): string => `id-${++made}`;

const FOCUSABLE = "button, a, input, select, textarea, summary, [tabindex]";

/** Like fill(), but the focus and the scrolling stay where they were. */
export function refill(parent: HTMLElement, ...children: Child[]): void {
  const focusable = () => [...parent.querySelectorAll<HTMLElement>(FOCUSABLE)];
  const place = focusable().findIndex((element) => element === document.activeElement);
  const strips = [...parent.querySelectorAll(".strip")].map((strip) => strip.scrollLeft);
  const top = parent.scrollTop;
  fill(parent, ...children);
  parent.querySelectorAll(".strip").forEach((strip, at) => (strip.scrollLeft = strips[at] ?? 0));
  parent.scrollTop = top;
  const now = focusable();
  if (place >= 0) now[Math.min(place, now.length - 1)]?.focus({ preventScroll: true });
}

/** Runs `work` now and again while the page is in sight, until the signal. */
export function poll(signal: AbortSignal, seconds: number, work: () => Promise<void>): void {
  const again = () => {
    if (signal.aborted) return;
    const done = document.hidden ? Promise.resolve() : work();
    void done.catch(() => undefined).then(() => setTimeout(again, seconds * 1000));
  };
  again();
}

export const pause = (ms: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, ms));

export const clamp = (value: number, least: number, most: number): number =>
  Math.min(Math.max(value, least), most);
