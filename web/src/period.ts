/* Dates, days of the week and times of day, as the files write them. Only the server reads them. */
import { group, hint, iconButton, labelled, pressable, textField, textInput } from "./controls.js";
import { Child, el, uniqueId } from "./dom.js";
import { icon } from "./icons.js";
import { Field, Group, listOf, localField, textOf } from "./value.js";
import { words } from "./words.js";

export const WEEKDAYS = [
  "monday",
  "tuesday",
  "wednesday",
  "thursday",
  "friday",
  "saturday",
  "sunday",
];
export const PERIOD_KEYS = ["on", "from", "to", "days", "time"];

/** In the language of the page. 1 January 2024 was a Monday. */
export const dayName = (index: number, weekday: "long" | "short" = "long"): string =>
  new Date(2024, 0, 1 + index).toLocaleDateString(words.language, { weekday });

/** The files' dates are English in every language. */
const FEASTS = [
  "25 December",
  "1 January",
  "14 February",
  "Easter Sunday",
  "Good Friday",
  "Mothering Sunday",
  "31 October",
  "4th Thursday of November",
  "Black Friday",
  "Advent",
];

export function dateField(label: string, field: Field, required = false): HTMLElement {
  const feasts = el(
    "datalist",
    { id: uniqueId() },
    FEASTS.map((value) => el("option", { value })),
  );
  const input = textInput(field, { whole: true, required });
  input.setAttribute("list", feasts.id);
  const picker = el("input", { type: "date", "aria-label": words.period.pick(label) });
  picker.onchange = () => {
    const date = picker.valueAsDate?.toLocaleDateString("en-GB", {
      day: "numeric",
      month: "long",
      year: "numeric",
      timeZone: "UTC",
    });
    if (date) field.set(date);
  };
  return labelled(label, input, feasts, el("span", "picker", icon("calendar"), picker));
}

function daysField(field: Field): HTMLElement {
  const days = listOf(field.get()).map(textOf);
  if (!days.every((day) => WEEKDAYS.includes(day)))
    return textField(words.period.days, { ...field, get: () => days.join(", ") }, { whole: true });
  const flip = (day: string) => {
    const chosen = WEEKDAYS.filter((each) => days.includes(each) !== (each === day));
    field.set(chosen.length > 0 ? chosen : undefined);
  };
  const all = WEEKDAYS.map((day, at) =>
    pressable(dayName(at, "short"), days.includes(day), () => flip(day)),
  );
  return group(words.period.days, el("div", "chips days", all));
}

const SPAN = /^\s*(\d\d?:\d\d)-(\d\d?:\d\d)\s*$/;

/** Clocks for spans such as "9:00-12:30, 14:00-18:00". What is written otherwise stays text. */
export function spansInput(label: string, field: Field): HTMLElement {
  const found = textOf(field.get())
    .split(",")
    .map((span) => SPAN.exec(span));
  if (found.some((match) => !match)) {
    const input = textInput(field, { whole: true, required: true });
    input.setAttribute("aria-label", label);
    return input;
  }
  const spans = found.map(
    (match) => match?.slice(1).map((time) => time.padStart(5, "0").replace("24:", "00:")) ?? [],
  );
  const written = (all: string[][]) =>
    all.map((span) => span.join("-").replace(/-00:00$/, "-24:00")).join(", ");
  const clock = (span: string[], end: number) => {
    const changed = localField(span[end], (time) => {
      span[end] = textOf(time);
      field.type(written(spans));
    });
    const input = textInput(changed, { type: "time", required: true });
    input.setAttribute("aria-label", end ? words.period.until(label) : words.period.since(label));
    return input;
  };
  const split = () => {
    const [from = "", to = ""] = spans[0] ?? [];
    const hour = Number(to.slice(0, 2));
    const later = (hours: number) => `${String((hour + hours) % 24).padStart(2, "0")}:00`;
    field.set(
      written(
        from < "12:30" && to > "14:00"
          ? [
              [from, "12:30"],
              ["14:00", to],
            ]
          : [
              [from, to],
              [later(1), later(3)],
            ],
      ),
    );
  };
  return el(
    "div",
    "spans",
    spans.map((span, at) =>
      el(
        "div",
        "row",
        clock(span, 0),
        "–",
        clock(span, 1),
        spans.length === 1
          ? iconButton("add", words.period.addSpan(label), split)
          : iconButton("close", words.period.removeSpan(label), () =>
              field.set(written(spans.filter((_, other) => other !== at))),
            ),
      ),
    ),
  );
}

export function timeField(
  label: string,
  field: Field,
  first: string,
  names = words.period.times,
): Child {
  const some = field.get() !== undefined;
  return group(
    label,
    el(
      "div",
      "chips",
      pressable(names.none, !some, () => field.set(undefined)),
      pressable(names.some, some, () => field.set(field.get() ?? first)),
    ),
    some && spansInput(label, field),
  );
}

/** When an object, an offer or an entry of the calendar counts. */
export function periodFields(field: (key: string) => Field): Child {
  const single = field("on").get() !== undefined;
  return [
    single
      ? dateField(words.period.on, field("on"))
      : [dateField(words.period.from, field("from")), dateField(words.period.to, field("to"))],
    hint(words.period.yearHint),
    daysField(field("days")),
    timeField(words.period.time, field("time"), "07:00-11:00"),
  ];
}

export function describePeriod({ on, from, to, days, time }: Group): string {
  const named = listOf(days)
    .map(textOf)
    .map((day) => (WEEKDAYS.includes(day) ? dayName(WEEKDAYS.indexOf(day), "short") : day));
  const range = (from ?? to) === undefined ? "" : `${textOf(from)} – ${textOf(to)}`;
  return [textOf(on), range, named.join(" "), textOf(time)].filter(Boolean).join(", ");
}
