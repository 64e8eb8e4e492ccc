/* Choosing a colour, or a blend from top to bottom, by sight. */
import { group, pressable } from "./controls.js";
import { el } from "./dom.js";
import { Field, listOf, same, textOf, Value } from "./value.js";
import { words } from "./words.js";

type Palette = Partial<Record<keyof typeof words.colours, Value>>;

export const PLAIN: Palette = {
  white: "#ffffff",
  cream: "#fff4dc",
  gold: "#f2c14e",
  red: "#e5383b",
  pink: "#ffa3c0",
  green: "#4ade70",
  ice: "#a8dcff",
  navy: "#14213d",
};
export const INKS: Palette = {
  cream: "#fff4dc",
  gilt: ["#fbe3a0", "#dc9f3c"],
  frost: ["#ffffff", "#9fd0f5"],
  ...PLAIN,
};
export const PLATES: Palette = {
  green: ["#12483a", "#072620"],
  red: ["#8c1428", "#4a0812"],
  navy: ["#1d3466", "#0c1733"],
  brown: ["#5a3a24", "#2e1b0f"],
  black: ["#2b2d31", "#141517"],
  cream: ["#fffaf0", "#f3e4c4"],
  pink: ["#ffe3ea", "#f9bccb"],
  none: "#0000",
};
export const SKIES: Palette = {
  navy: ["#0b1633", "#28456e"],
  dusk: ["#1b1f4b", "#7a4a86", "#f0a070"],
  ice: ["#6fb1e8", "#dceefc"],
  green: ["#03161e", "#2c7679"],
  red: ["#2c0512", "#701226"],
  black: "#000000",
};
export const MIXES: Palette = {
  mixed: ["#ff4a3a", "#ffc547", "#4ade70", "#4f9dff"],
  gilt: ["#ffd98a", "#fff0c8"],
  frost: ["#ffffff", "#a8dcff"],
  candy: ["#ff4a3a", "#ffffff"],
  pink: ["#ff7aa8", "#ffd0e0"],
};

function paint(element: HTMLElement, value: Value | undefined): void {
  const colours = listOf(value).map(textOf);
  element.style.backgroundImage = `linear-gradient(${(colours.length > 1 ? colours : [...colours, ...colours]).join()})`;
}

/** The browser's own chooser takes only #rrggbb, which a canvas makes of any name. */
function asHex(colour: string): string {
  const context = el("canvas").getContext("2d");
  if (!context) return "#ffffff";
  context.fillStyle = "#ffffff";
  context.fillStyle = colour;
  return /^#/.test(String(context.fillStyle)) ? String(context.fillStyle) : "#ffffff";
}

function colourInput(field: Field): HTMLInputElement {
  const input = el("input", {
    type: "color",
    "aria-label": words.otherColour,
    title: words.otherColour,
  });
  input.value = asHex(textOf(listOf(field.get())[0]));
  input.oninput = () => field.type(input.value);
  return input;
}

export function colourField(
  label: string,
  field: Field,
  palette: Palette,
  usual?: Value,
): HTMLElement {
  const now = field.get() ?? usual;
  const swatches = Object.entries(palette).map(([name, value]) => {
    const swatch = pressable("", same(value, now), () => field.set(value), "swatch");
    swatch.title = words.colours[name as keyof Palette];
    swatch.setAttribute("aria-label", swatch.title);
    paint(swatch, value);
    return swatch;
  });
  const other = colourInput(field);
  other.onchange = () => swatches.forEach((swatch) => swatch.setAttribute("aria-pressed", "false"));
  return group(label, el("div", "strip", el("span", "swatch any", other), swatches));
}
