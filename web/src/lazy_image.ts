/*
 * Pictures that the window has to draw first. A browser would ask for dozens at once, and the
 * preview would wait behind them; here two are fetched at a time, and only while in sight.
 */
import { el } from "./dom.js";

const AT_ONCE = 2;
const addresses = new WeakMap<Element, string>();
const waiting = new Set<HTMLImageElement>();
let loading = 0;

function loadNext(): void {
  for (const image of waiting) {
    if (loading >= AT_ONCE) return;
    waiting.delete(image);
    observer.unobserve(image);
    if (!image.isConnected) continue;
    loading++;
    image.onload = image.onerror = (event) => {
      if ((event as Event).type === "load") loaded.add(addresses.get(image) ?? "");
      else image.remove();
      loading--;
      loadNext();
    };
    image.src = addresses.get(image) ?? "";
  }
}

const observer = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (isIntersecting) waiting.add(target as HTMLImageElement);
    else waiting.delete(target as HTMLImageElement);
    if (!target.isConnected) observer.unobserve(target);
  }
  loadNext();
});

/** What has come once is shown at once, so that a rebuilt panel does not flicker. */
const loaded = new Set<string>();

/** For decoration only: it has no name, and goes if it cannot be drawn. */
export function lazyImage(address: string): HTMLImageElement {
  const image = el("img", { alt: "", src: loaded.has(address) && address });
  addresses.set(image, address);
  if (!loaded.has(address)) observer.observe(image);
  return image;
}
