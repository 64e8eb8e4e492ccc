/* Dialogs, which rise from the bottom of a phone's screen. */
import { button, iconButton } from "./controls.js";
import { Child, el, uniqueId } from "./dom.js";
import { words } from "./words.js";

/** Resolves to what `build` closes it with, or to undefined if it is dismissed. */
export function sheet<T>(
  title: string,
  build: (close: (result?: T) => void) => Child,
): Promise<T | undefined> {
  return new Promise((resolve) => {
    const id = uniqueId();
    const dialog = el("dialog", { "aria-labelledby": id });
    const close = (result?: T) => {
      dialog.close();
      dialog.remove();
      removeEventListener("hashchange", dismiss);
      resolve(result);
    };
    const dismiss = () => close();
    const header = el(
      "header",
      {},
      el("h2", { id }, title),
      iconButton("close", words.close, dismiss),
    );
    dialog.append(el("div", "sheet", header, el("div", "stack", build(close))));
    dialog.addEventListener("close", dismiss);
    dialog.onpointerdown = (event) => {
      if (event.target === dialog) dismiss();
    };
    addEventListener("hashchange", dismiss);
    document.body.append(dialog);
    dialog.showModal();
    dialog.querySelector<HTMLElement>("form input")?.focus();
  });
}

/** The key of the answer that is chosen. The first answer stands out. */
export function choose<Key extends string>(
  title: string,
  text: string,
  answers: Record<Key, string>,
): Promise<Key | undefined> {
  return sheet<Key>(title, (close) => [
    el("p", {}, text),
    (Object.keys(answers) as Key[]).map((key, at) =>
      button(answers[key], () => close(key), at ? "" : "primary"),
    ),
  ]);
}

export async function confirmed(title: string, text: string, yes: string): Promise<boolean> {
  return (await choose(title, text, { yes, no: words.cancel })) === "yes";
}

/** Whether the controls were filled in and sent. */
export async function form(title: string, action: string, ...controls: Child[]): Promise<boolean> {
  const sent = await sheet<boolean>(title, (close) => {
    const element = el("form", "stack", controls, el("button", "primary", action));
    element.onsubmit = (event) => {
      event.preventDefault();
      close(true);
    };
    return element;
  });
  return sent ?? false;
}
