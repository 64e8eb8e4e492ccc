/* Days on which the scene or the hours are not the usual ones. */
import { Scene } from "./api.js";
import { button, chips, fold, group, hint, openFold } from "./controls.js";
import { Child, el } from "./dom.js";
import { Draft } from "./draft.js";
import { chooseScene } from "./gallery.js";
import { USUAL_HOURS } from "./hours.js";
import { icon } from "./icons.js";
import { sceneTitle } from "./live.js";
import { describePeriod, periodFields, spansInput } from "./period.js";
import { nameOf, playlistFields } from "./playlist.js";
import { choose } from "./sheets.js";
import { Field, Group, groupOf, isGroup, listOf, mapped, textOf } from "./value.js";
import { words } from "./words.js";

function hoursOfEntry(hours: Field): Child {
  if (isGroup(hours.get())) return hint(words.calendar.byDay);
  const modeOf = () =>
    hours.get() === undefined
      ? "usual"
      : textOf(hours.get()).toLowerCase() === "closed"
        ? "closed"
        : "other";
  const mode = mapped(hours, modeOf, (wanted) =>
    wanted === modeOf() ? hours.get() : { closed: "closed", other: USUAL_HOURS }[textOf(wanted)],
  );
  return [
    chips(words.hours.title, mode, Object.entries(words.calendar.hours)),
    modeOf() === "other" && spansInput(words.hours.title, hours),
  ];
}

function summary(entry: Group, scenes: Scene[]): Child {
  const shown = listOf(entry.playlist ?? entry.scene).map((item) =>
    sceneTitle(scenes, nameOf(item)),
  );
  const hours =
    textOf(entry.hours).toLowerCase() === "closed" ? words.hours.closed : textOf(entry.hours);
  return el(
    "span",
    "lines",
    el("b", {}, describePeriod(entry) || words.calendar.undated),
    el("small", {}, [...shown, hours].filter(Boolean).join(", ")),
  );
}

async function newEntry(scenes: Scene[]): Promise<Group | undefined> {
  const kind = await choose(words.calendar.add, words.calendar.question, words.calendar.kinds);
  if (!kind) return undefined;
  if (kind === "closed") return { on: "25 December", hours: "closed" };
  const scene = await chooseScene(scenes);
  const period =
    kind === "dates" ? { from: "1 December", to: "6 January" } : { time: "07:00-11:00" };
  return scene ? { ...period, scene } : undefined;
}

export function calendarFields(draft: Draft, scenes: Scene[]): Child {
  const entries = () => listOf(draft.value.calendar).map(groupOf);
  const add = async () => {
    const value = await newEntry(scenes);
    if (!value) return;
    openFold(`calendar/${entries().length}`);
    draft.edit({ op: "insert", path: ["calendar", entries().length], value });
  };
  const entryFold = (entry: Group, at: number) => {
    const path = ["calendar", at];
    const title = el("span", {}, summary(entry, scenes));
    // A typed date leaves the controls in place, but its heading must follow.
    const retitle = () =>
      title.replaceChildren(el("span", {}, summary(entries()[at] ?? entry, scenes)));
    const element = fold(title, `calendar/${at}`, () => [
      periodFields((key) => draft.field(...path, key)),
      group(words.calendar.shows, playlistFields(draft, scenes, path)),
      (entry.time === undefined || entry.hours !== undefined) &&
        hoursOfEntry(draft.field(...path, "hours")),
      button(
        [icon("trash"), words.calendar.remove],
        () => draft.edit({ op: "remove", path }),
        "link",
      ),
    ]);
    element.addEventListener("change", retitle);
    return element;
  };
  return [
    entries().length === 0 ? hint(words.calendar.hint) : el("div", {}, entries().map(entryFold)),
    button([icon("add"), words.calendar.add], add),
  ];
}
