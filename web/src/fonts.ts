/* Choosing a font by sight. The window draws the samples, since the fonts are its own. */
import { get, url } from "./api.js";
import { button, group, pressable } from "./controls.js";
import { el } from "./dom.js";
import { fileButton } from "./files.js";
import { icon } from "./icons.js";
import { lazyImage } from "./lazy_image.js";
import { sheet } from "./sheets.js";
import { Field, textOf } from "./value.js";
import { words } from "./words.js";

const USUAL = "Vollkorn Bold";
const isFile = (font: string) => /\.[ot]t[fc]$/i.test(font);

const sample = (font: string, text: string) =>
  lazyImage(url("fonts/sample", { font, text: text.trim() || words.font.sample }));

async function chooseFont(id: string, field: Field, text: string): Promise<void> {
  const { fonts } = await get<{ fonts: string[] }>("fonts");
  const now = textOf(field.get()) || USUAL;
  const family = USUAL.split(" ")[0] ?? "";
  const sorted = [
    ...fonts.filter((font) => font.startsWith(family)),
    ...fonts.filter((font) => !font.startsWith(family)),
  ];
  const short = [...(text.replace(/\{\w+\}/g, "12").split("\n")[0] ?? "")].slice(0, 22).join("");
  const font = await sheet<string>(words.font.title, (close) => [
    fileButton(words.font.own, id, ".ttf,.otf", close),
    el(
      "div",
      "fonts",
      sorted.map((name) =>
        pressable(
          [sample(name, short), el("small", {}, name)],
          name === now,
          () => close(name),
          "font",
        ),
      ),
    ),
  ]);
  if (font) field.set(font);
}

/** `text` gives the words for the samples. */
export function fontField(id: string, field: Field, text: () => string): HTMLElement {
  const font = textOf(field.get()) || USUAL;
  const content = [
    el("span", {}, font),
    !isFile(font) && sample(font, words.font.sample),
    icon("next"),
  ];
  return group(
    words.font.title,
    button(content, () => chooseFont(id, field, text()), "item font-now"),
  );
}
