/* What is done to a scene as a whole. */
import { DraftState, listScenes, post, remove, url } from "./api.js";
import { button, hint, textField } from "./controls.js";
import { el, fill } from "./dom.js";
import { Draft } from "./draft.js";
import { applyTyped, showVersions } from "./draft_bar.js";
import { download } from "./files.js";
import { Icon, icon } from "./icons.js";
import { liveWindow } from "./live.js";
import { meanwhile, toast } from "./notice.js";
import { choose, confirmed, form, sheet } from "./sheets.js";
import { localField } from "./value.js";
import { words } from "./words.js";

async function celebrate(name: string): Promise<void> {
  const scenes = await listScenes();
  const watching = new AbortController();
  const note = hint("");
  const showing = (names: string[]) => fill(note, !names.includes(name) && words.publish.notNow);
  await sheet(words.publish.done, (close) => [
    liveWindow(scenes, watching.signal, { seconds: 2, showing }),
    note,
    button(words.done, () => close(), "primary"),
  ]);
  watching.abort();
}

/** A scene that the settings name keeps its turn. For any other, she says when it is shown. */
export async function publish(draft: Draft): Promise<void> {
  await applyTyped(draft);
  const used = (await listScenes()).some((scene) => scene.id === draft.id && scene.used);
  const answer = used
    ? "later"
    : await choose(words.publish.title, words.publish.question, words.publish.answers);
  if (!answer) return;
  await meanwhile(words.publish.working, draft.command("publish", { show: answer === "now" }));
  if (draft.state.taken === false) throw new Error(words.publish.notTaken);
  if (answer === "now") void celebrate(draft.state.name);
  else
    toast(
      used ? words.publish.updated : words.publish.kept,
      el("a", { href: used ? "#window" : "#times" }, used ? words.publish.look : words.tabs.times),
    );
}

async function rename(draft: Draft): Promise<void> {
  const title = localField(draft.state.title);
  if (
    await form(
      words.scene.rename,
      words.done,
      textField(words.scene.name, title, { required: true }),
    )
  )
    await draft.command("edit", { edits: [], title: title.get() });
}

async function duplicate(draft: Draft): Promise<void> {
  const copy = await post<DraftState>("drafts", {
    from: draft.id,
    title: words.scene.copyOf(draft.state.title),
  });
  location.hash = `scene/${copy.id}`;
}

async function discard(draft: Draft): Promise<void> {
  if ((await listScenes()).some((scene) => scene.id === draft.id && scene.used))
    throw new Error(words.scene.inUse);
  if (
    !(await confirmed(
      words.scene.remove,
      words.scene.removeWarning(draft.state.title),
      words.scene.remove,
    ))
  )
    return;
  await remove(`scenes/${draft.id}`);
  location.hash = "scenes";
}

export async function sceneMenu(draft: Draft): Promise<void> {
  type Action = (subject: Draft) => Promise<void>;
  const action = await sheet<Action>(draft.state.title, (close) => {
    const item = (name: Icon, label: string, chosen: Action) =>
      button([icon(name), label], () => close(chosen));
    return el(
      "div",
      "stack menu",
      item("edit", words.scene.rename, rename),
      item("history", words.versions.title, showVersions),
      item("copy", words.scene.duplicate, duplicate),
      draft.state.published && download(words.scene.export, url("export", { scene: draft.id })),
      item("trash", words.scene.remove, discard),
      (!draft.state.published || draft.state.changed) && hint(words.scene.exportHint),
    );
  });
  await action?.(draft);
}
