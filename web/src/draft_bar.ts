/* What scenes and the settings share: undo, their problems, earlier versions and their text. */
import { get } from "./api.js";
import { button, fold, hint, iconButton, labelled } from "./controls.js";
import { Child, el } from "./dom.js";
import { Draft } from "./draft.js";
import { attempt, messageOf, toast, warning } from "./notice.js";
import { sheet } from "./sheets.js";
import { dateAndTime, words } from "./words.js";

export function undoButtons(draft: Draft, signal: AbortSignal): HTMLElement[] {
  const undo = iconButton("undo", words.undo, () => void attempt(() => draft.command("undo")));
  const redo = iconButton("redo", words.redo, () => void attempt(() => draft.command("redo")));
  const update = () => {
    undo.disabled = draft.saved && !draft.state.can_undo;
    redo.disabled = !draft.saved || !draft.state.can_redo;
  };
  draft.listen(update);
  update();
  addEventListener(
    "keydown",
    (event) => {
      const key = event.key.toLowerCase();
      const busy = document.querySelector("dialog, textarea:focus, input[type=text]:focus");
      if (!(event.ctrlKey || event.metaKey) || busy || (key !== "z" && key !== "y")) return;
      event.preventDefault();
      (key === "y" || event.shiftKey ? redo : undo).click();
    },
    { signal },
  );
  return [undo, redo];
}

export const problemNote = (message: string): HTMLElement => warning(messageOf(message));

export function draftTrouble(draft: Draft): Child {
  if (draft.offline) return warning(words.network.unsaved);
  const { problem, value } = draft.state;
  // Only the text of the file is on the page when it cannot be parsed, and there a line helps.
  const line = !value && problem?.line && el("p", {}, words.fileText.line(problem.line));
  return problem && warning(messageOf(problem.message), line || null);
}

export async function showVersions(draft: Draft): Promise<void> {
  const { versions } = await get<{ versions: { number: number; time: number }[] }>(
    `drafts/${draft.id}/versions`,
  );
  const number = await sheet<number>(words.versions.title, (close) => [
    hint(versions.length > 0 ? words.versions.hint : words.versions.none),
    versions.map((version, at) => {
      const time = dateAndTime(version.time);
      const note = at === 0 ? words.versions.newest : words.versions.number(version.number);
      return button(
        [el("span", {}, time), el("small", {}, note)],
        () => close(version.number),
        "item",
      );
    }),
  ]);
  if (number === undefined) return;
  await draft.command("restore", { number });
  toast(words.versions.restored);
}

const typing = new WeakMap<Draft, () => Promise<void>>();

/** Applies what has been typed into the text of the file, so that publishing does not lose it. */
export async function applyTyped(draft: Draft): Promise<void> {
  await typing.get(draft)?.();
}

/** The file itself, which is all there is to edit while it cannot be parsed. */
export function fileText(draft: Draft): Child {
  const input = el("textarea", {
    class: "code",
    rows: 14,
    spellcheck: "false",
    autocapitalize: "off",
    wrap: "off",
  });
  let opened = draft.state.text;
  input.value = opened;
  const apply = async () => {
    if (draft.state.text !== opened) {
      opened = draft.state.text;
      throw new Error(words.others.textChanged);
    }
    await draft.command("edit", { text: input.value });
  };
  input.oninput = () =>
    typing.set(draft, async () => {
      if (input.isConnected && input.value !== draft.state.text) await apply();
    });
  return [labelled(words.fileText.label, input), button(words.fileText.apply, apply)];
}

export const fileTextFold = (draft: Draft): HTMLElement =>
  fold(words.fileText.title, `${draft.id}/text`, () => fileText(draft));
