/* Opening hours, day by day. */
import { button, chips, hint } from "./controls.js";
import { Child, el } from "./dom.js";
import { Draft } from "./draft.js";
import { dayName, spansInput, WEEKDAYS } from "./period.js";
import { Field, isGroup, mapped, textOf } from "./value.js";
import { words } from "./words.js";

export const USUAL_HOURS = "08:00-20:00";

/** The narrowest key counts. A change to one day leaves the others as they are written. */
function dayField(draft: Draft, index: number): Field {
  const day = WEEKDAYS[index] ?? "";
  const read = () => {
    const { hours } = draft.value;
    return isGroup(hours)
      ? (hours[day] ?? hours[index < 5 ? "weekdays" : "weekend"] ?? hours.daily)
      : hours;
  };
  const target = () =>
    isGroup(draft.value.hours)
      ? draft.field("hours", day)
      : mapped(draft.field("hours"), read, (value) => ({ daily: draft.value.hours, [day]: value }));
  return { get: read, set: (value) => target().set(value), type: (value) => target().type(value) };
}

function dayRow(draft: Draft, index: number): HTMLElement {
  const field = dayField(draft, index);
  const open = textOf(field.get()).toLowerCase() !== "closed";
  const input = el("input", {
    type: "checkbox",
    role: "switch",
    "aria-label": words.hours.onDay(dayName(index)),
  });
  input.checked = open;
  const usual = WEEKDAYS.map((_, at) => dayField(draft, at).get()).find(
    (hours) => textOf(hours).toLowerCase() !== "closed",
  );
  input.onchange = () => field.set(input.checked ? (usual ?? USUAL_HOURS) : "closed");
  return el(
    "div",
    "day",
    el("label", "toggle", el("span", {}, dayName(index, "short")), input),
    open ? spansInput(dayName(index), field) : hint(words.hours.closed),
  );
}

export function hoursFields(draft: Draft): Child {
  const hours = draft.field("hours");
  const mode = mapped(
    hours,
    (value) => value !== undefined,
    (some) => (some ? (hours.get() ?? USUAL_HOURS) : undefined),
  );
  return [
    chips(words.hours.label, mode, [
      [false, words.hours.always],
      [true, words.hours.some],
    ]),
    hours.get() !== undefined && [
      el(
        "div",
        {},
        WEEKDAYS.map((_, index) => dayRow(draft, index)),
      ),
      button(words.hours.copy(dayName(0)), () => hours.set(dayField(draft, 0).get()), "link"),
    ],
  ];
}
