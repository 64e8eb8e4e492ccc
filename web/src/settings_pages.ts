/* The two pages that edit the settings' draft, with one bar to undo and publish. */
import { get, listScenes, post, Scene, Status } from "./api.js";
import { calendarFields } from "./calendar.js";
import {
  button,
  card,
  chips,
  choicesOf,
  fold,
  hint,
  iconButton,
  select,
  slider,
  textField,
} from "./controls.js";
import { devicesCard } from "./devices.js";
import { Child, el, fill, refill } from "./dom.js";
import { Draft } from "./draft.js";
import {
  applyTyped,
  draftTrouble,
  fileText,
  fileTextFold,
  showVersions,
  undoButtons,
} from "./draft_bar.js";
import { fileButton, PICTURES, thumbnail } from "./files.js";
import { hoursFields } from "./hours.js";
import { icon } from "./icons.js";
import { liveWindow } from "./live.js";
import { machineCards } from "./machine.js";
import { meanwhile, toast } from "./notice.js";
import { timeField } from "./period.js";
import { playlistFields, sceneButton } from "./playlist.js";
import { loadSchema } from "./schema.js";
import { schemaForm } from "./schema_form.js";
import { ScreenSetup } from "./screen.js";
import { groupOf, isGroup, mapped, textOf } from "./value.js";
import { weekView } from "./week.js";
import { words } from "./words.js";

function publishBar(draft: Draft, signal: AbortSignal): HTMLElement {
  const publish = async () => {
    await applyTyped(draft);
    await meanwhile(words.publish.working, draft.command("publish"));
    if (draft.state.taken === false) throw new Error(words.publish.notTaken);
    const status = await get<Status>("status").catch(() => null);
    toast(status?.state === "closed" ? words.publish.settingsDark : words.publish.settingsDone);
  };
  const notes = el("div", { class: "notes", role: "status" });
  const state = el("span");
  const send = button(words.publish.button, publish, "primary");
  const bar = el(
    "div",
    "publish-bar",
    notes,
    el("div", "row", state, undoButtons(draft, signal), send),
  );
  const update = () => {
    const waiting = draft.state.changed || !draft.saved;
    // Once it has come it stays, so that a last undo can be done again.
    bar.hidden &&= !waiting && !draft.state.problem;
    send.disabled = !waiting;
    state.textContent = waiting ? words.publish.unpublished : words.publish.published;
    fill(notes, draftTrouble(draft));
  };
  bar.hidden = true;
  draft.listen(update);
  update();
  return bar;
}

/** A part of a page that is built again whenever the draft changes under it. */
function following(
  draft: Draft,
  build: () => Child,
): { element: HTMLElement; rebuild: () => void } {
  const element = el("div", "stack");
  const rebuild = () => refill(element, draft.state.value && build());
  draft.listen((change) => {
    if (change === "edited" || change === "replaced") rebuild();
  });
  rebuild();
  return { element, rebuild };
}

function closedFields(draft: Draft, scenes: Scene[]): Child {
  if (draft.value.hours === undefined) return null;
  const closed = draft.field("closed");
  const mode = mapped(
    closed,
    (name) => name !== undefined,
    (shows) => (shows ? (closed.get() ?? "plain") : undefined),
  );
  return [
    chips(words.hours.outside, mode, [
      [false, words.hours.dark],
      [true, words.hours.otherScene],
    ]),
    closed.get() !== undefined &&
      sceneButton(scenes, textOf(closed.get()), (name) => closed.set(name)),
  ];
}

function dimFields(draft: Draft): Child {
  const dim = draft.field("dim");
  const whole = () => (isGroup(dim.get()) ? groupOf(dim.get()) : { time: dim.get() || undefined });
  const part = (key: string) =>
    mapped(
      dim,
      () => whole()[key],
      (value) => (value === undefined ? undefined : { ...whole(), [key]: value }),
    );
  return [
    timeField(words.dim.label, part("time"), "22:00-06:00", words.dim.choices),
    Boolean(dim.get()) &&
      slider(words.dim.brightness, part("brightness"), {
        least: 0.1,
        most: 1,
        usual: 0.5,
        step: 0.05,
      }),
  ];
}

function shopFields(draft: Draft): Child {
  const logo = draft.field("logo");
  const name = textOf(logo.get());
  return [
    hint(words.shop.hint),
    textField(words.shop.name, draft.field("name")),
    el(
      "div",
      "row logo",
      name && thumbnail(draft.id, name),
      fileButton(name ? words.shop.otherLogo : words.shop.logo, draft.id, PICTURES, (file) =>
        logo.set(file),
      ),
      name && iconButton("trash", words.shop.removeLogo, () => logo.set(undefined)),
    ),
    /"seasons"/i.test(JSON.stringify(draft.value)) &&
      select(
        words.shop.hemisphere,
        draft.field("hemisphere"),
        choicesOf(words.shop.hemispheres),
        "auto",
      ),
  ];
}

function brokenFile(draft: Draft): HTMLElement {
  const element = el("div", "stack");
  const update = () => fill(element, !draft.state.value && fileText(draft));
  draft.listen((change) => change === "replaced" && update());
  update();
  return element;
}

export async function timesPage(signal: AbortSignal): Promise<Child> {
  const [draft, scenes] = await Promise.all([Draft.open("settings", signal), listScenes()]);
  const cards = following(draft, () => [
    card(words.hours.title, hoursFields(draft), closedFields(draft, scenes), dimFields(draft)),
    card(
      words.playlist.title,
      playlistFields(draft, scenes, [], "village"),
      (draft.value.playlist ?? draft.value.calendar) !== undefined &&
        select(words.playlist.fade, draft.field("fade"), choicesOf(words.playlist.fades), "2s"),
    ),
    el("div", { id: "times/shop" }, card(words.shop.title, shopFields(draft))),
    card(words.calendar.title, calendarFields(draft, scenes)),
  ]);
  return [
    brokenFile(draft),
    card(words.week.title, weekView(draft, scenes)),
    cards.element,
    publishBar(draft, signal),
  ];
}

export async function setupPage(signal: AbortSignal): Promise<Child> {
  const [draft, scenes, schema] = await Promise.all([
    Draft.open("settings", signal),
    listScenes(),
    loadSchema("settings"),
  ]);
  const setup: ScreenSetup = new ScreenSetup(draft, signal, () => screen.rebuild());
  const screen = following(draft, () => setup.fields());
  const rest = following(draft, () =>
    el(
      "div",
      {},
      fold(words.form.title, "settings/more", () => schemaForm(draft, [], schema)),
      fileTextFold(draft),
    ),
  );
  const clear = async () => {
    await post("clear");
    toast(words.screen.cleared);
  };
  return [
    brokenFile(draft),
    card(
      words.screen.title,
      el("div", "small-live", liveWindow(scenes, signal, { seconds: 2 })),
      screen.element,
      button([icon("wipe"), words.screen.clear], clear),
    ),
    machineCards(signal),
    devicesCard(),
    card(
      words.installer,
      button([icon("history"), words.versions.title], () => showVersions(draft)),
      rest.element,
    ),
    publishBar(draft, signal),
  ];
}
