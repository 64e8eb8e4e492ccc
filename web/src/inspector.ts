/* The few choices for the selected object. All its other keys follow, from the schema. */
import { addCopy, roomForOffer } from "./add.js";
import { colourField, INKS, MIXES, PLAIN, PLATES } from "./colours.js";
import {
  button,
  chips,
  choicesOf,
  fold,
  hint,
  Range,
  select,
  slider,
  textField,
  toggle,
} from "./controls.js";
import { Child, el } from "./dom.js";
import { fileButton, PICTURES } from "./files.js";
import { fontField } from "./fonts.js";
import { icon } from "./icons.js";
import { offersList, spreadsheetButton } from "./offers.js";
import { dateField, describePeriod, PERIOD_KEYS, periodFields } from "./period.js";
import { keyName, schemaForm } from "./schema_form.js";
import { Field, Group, isGroup, mapped, Path, setOrRemove, textOf } from "./value.js";
import { words } from "./words.js";
import { Workbench } from "./workbench.js";

interface Subject {
  bench: Workbench;
  index: number;
  path: Path;
  object: Group;
  field: (key: string) => Field;
}

const range = ({ field }: Subject, key: string, limits: Range) =>
  slider(keyName(key), field(key), limits);

function snowToggle({ field }: Subject): HTMLElement {
  return toggle(
    words.snowSettles,
    mapped(
      field("snow"),
      (snow) => snow !== "none",
      (on) => (on ? "hard" : "none"),
    ),
  );
}

function countdownFields({ bench, path, field }: Subject): Child {
  const countdown = field("countdown");
  const part = (key: string) =>
    isGroup(countdown.get())
      ? bench.draft.field(...bench.pathOf(path, "countdown"), key)
      : mapped(
          countdown,
          (to) => (key === "to" ? to : undefined),
          (value) => {
            const now = countdown.get();
            return { ...(isGroup(now) ? now : { to: now }), [key]: value };
          },
        );
  return [
    hint(words.countdown.hint),
    dateField(words.countdown.to, part("to"), true),
    textField(words.countdown.today, part("today")),
  ];
}

function textFields(subject: Subject): Child {
  const { bench, field } = subject;
  return [
    textField(words.text.label, field("text"), { required: true, lines: 2 }),
    field("countdown").get() !== undefined && countdownFields(subject),
    fontField(bench.draft.id, field("font"), () => textOf(field("text").get())),
    colourField(words.colour, field("fill"), INKS, "#fff4dc"),
    chips(keyName("align"), field("align"), choicesOf(words.text.aligns), "centre"),
    toggle(keyName("scroll"), field("scroll")),
    toggle(keyName("outline"), field("outline")),
    toggle(keyName("shadow"), field("shadow")),
    snowToggle(subject),
  ];
}

function pictureFields(subject: Subject): Child {
  const { bench, field } = subject;
  return [
    fileButton(words.picture.replace, bench.draft.id, PICTURES, (name) =>
      field("picture").set(name),
    ),
    toggle(
      words.picture.noWhite,
      mapped(field("transparent"), Boolean, (on) => (on ? "white" : undefined)),
    ),
    toggle(
      words.picture.oneColour,
      mapped(field("fill"), Boolean, (on) => (on ? "#fff4dc" : undefined)),
    ),
    field("fill").get() !== undefined && colourField(words.colour, field("fill"), INKS),
    range(subject, "radius", { least: 0, most: 200, usual: 0 }),
    toggle(keyName("shadow"), field("shadow")),
    snowToggle(subject),
  ];
}

function signFields({ bench, field }: Subject, coloured: boolean): Child {
  return [
    textField(keyName("heading"), field("heading")),
    coloured && colourField(words.colour, field("fill"), PLATES, PLATES.green),
    coloured && colourField(keyName("accent"), field("accent"), PLAIN),
    fontField(
      bench.draft.id,
      field("font"),
      () => textOf(field("heading").get()) || words.font.sample,
    ),
  ];
}

const amount = (subject: Subject, key: string, most: number) =>
  slider(words.howMany, subject.field(key), { least: 5, most, usual: 100 });

const drifters = (key: string, usual: string) => (subject: Subject) => [
  chips(keyName("shape"), subject.field("shape"), choicesOf(words.weather.shapes), usual),
  amount(subject, key, 400),
];

const FRIENDLY: Record<string, (subject: Subject) => Child> = {
  text: textFields,
  picture: pictureFields,
  offers: (subject) => [
    offersList(subject.bench.draft, subject.bench.pathOf(subject.path, "offers"), () =>
      roomForOffer(subject.bench, subject.index),
    ),
    chips(keyName("style"), subject.field("style"), choicesOf(words.offers.styles), "cards"),
    signFields(subject, true),
    spreadsheetButton(subject.bench.draft, subject.bench.pathOf(subject.path, "offers")),
  ],
  qr: (subject) => [
    textField(words.qr.address, subject.field("qr"), { required: true, literal: true }),
    signFields(subject, false),
  ],
  hours: (subject) => [
    el("a", { class: "button", href: "#times" }, words.hours.set),
    signFields(subject, true),
  ],
  lights: (subject) => [
    colourField(words.colour, subject.field("colours"), MIXES, MIXES.mixed),
    range(subject, "size", { least: 6, most: 40, usual: 14 }),
    range(subject, "spacing", { least: 20, most: 150, usual: 60 }),
    range(subject, "sag", { least: 0, most: 200, usual: 0 }),
  ],
  stars: (subject) => [
    slider(words.howMany, subject.field("stars"), { least: 10, most: 500, usual: 150 }),
    range(subject, "size", { least: 2, most: 16, usual: 5 }),
  ],
  moon: (subject) => [
    range(subject, "size", { least: 40, most: 400, usual: 120 }),
    range(subject, "phase", { least: 0.1, most: 1, usual: 1, step: 0.05 }),
  ],
  smoke: (subject) => [
    hint(words.smokeHint),
    range(subject, "size", { least: 8, most: 80, usual: 24 }),
  ],
  crossing: ({ bench, path, field }) => [
    fileButton(words.picture.replace, bench.draft.id, PICTURES, (name) =>
      // The frames were those of the old picture.
      bench.draft.edit(
        setOrRemove(bench.pathOf(path, "crossing"), name),
        setOrRemove([...path, "frames"], undefined),
      ),
    ),
    select(keyName("every"), field("every"), choicesOf(words.everies), "3m"),
  ],
  rain: (subject) => amount(subject, "rain", 1000),
  rising: drifters("rising", "bubbles"),
  falling: drifters("falling", "confetti"),
  fireworks: (subject) => [
    select(keyName("every"), subject.field("every"), choicesOf(words.weather.rockets), "1.5s"),
    colourField(words.colour, subject.field("colours"), MIXES),
    range(subject, "size", { least: 150, most: 900, usual: 520 }),
  ],
  shooting_stars: ({ field }) =>
    select(keyName("every"), field("every"), choicesOf(words.everies), "20s"),
  aurora: ({ field }) => colourField(words.colour, field("colours"), MIXES),
  rect: (subject) => [
    colourField(words.colour, subject.field("fill"), PLATES),
    range(subject, "radius", { least: 0, most: 200, usual: 0 }),
    snowToggle(subject),
  ],
};

function arrange({ bench, index, path, field }: Subject): Child {
  const { draft, shape } = bench;
  const move = (to: number) => {
    bench.focus = to;
    draft.edit({ op: "move", path, to });
  };
  const shown = shape === "wide" ? field("show") : draft.field(...path, shape, "show");
  return [
    toggle(words.editor.shownOn[shape], { ...shown, get: () => field("show").get() ?? true }),
    el(
      "div",
      "chips",
      index < bench.objects.length - 1 &&
        button([icon("up"), words.editor.forward], () => move(index + 1), "chip"),
      index > 0 && button([icon("down"), words.editor.backward], () => move(index - 1), "chip"),
      button([icon("copy"), words.editor.duplicate], () => addCopy(bench, index), "chip"),
    ),
  ];
}

export function inspector(bench: Workbench, index: number): Child {
  const path = [...bench.listPath, index];
  const object = bench.objects[index] ?? {};
  const subject = { bench, index, path, object, field: (key: string) => bench.field(path, key) };
  const kind = bench.kindOf(object);
  const key = `${bench.draft.id}/${path.join("/")}`;
  const friendly = FRIENDLY[kind.title ?? ""];
  const rest = () => schemaForm(bench.draft, path, kind, PERIOD_KEYS);
  return [
    friendly?.(subject),
    arrange(subject),
    fold(words.period.when(describePeriod(object)), `${key}/when`, () =>
      periodFields(subject.field),
    ),
    fold(words.form.title, `${key}/more`, rest),
  ];
}
