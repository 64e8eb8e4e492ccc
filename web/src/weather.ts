/* What falls, how much of it, and how. */
import { addObject, borrow } from "./add.js";
import { get } from "./api.js";
import { fold, group, pressable, slider, tile, toggle } from "./controls.js";
import { Child, el } from "./dom.js";
import { schemaForm } from "./schema_form.js";
import { Group, groupOf, listOf, setOrRemove, textOf } from "./value.js";
import { describe } from "./things.js";
import { words } from "./words.js";
import { Workbench } from "./workbench.js";

/** What falls is these keys of `snow`; the others stay as they are. */
const KEYS = ["shape", "flakes", "size", "speed", "colours", "pictures"];

/** Each has its keys, or the name of the shipped scene that it is taken from. */
const KINDS: Record<keyof typeof words.weather.kinds, Group | string> = {
  round: {},
  confetti: { shape: "confetti" },
  petals: { shape: "petals" },
  hearts: { shape: "hearts" },
  leaves: "autumn",
  none: { flakes: 0 },
};

/** Weather that is an object, and so may be had beside the snow. */
const EXTRAS: Record<string, Group> = {
  rain: { rain: 250 },
  rising: { rising: 30 },
  falling: { falling: 150 },
  fireworks: { fireworks: true },
  shooting_stars: { shooting_stars: true, every: "8s" },
  aurora: { aurora: true },
};

async function chooseKind(bench: Workbench, kind: Group | string): Promise<void> {
  const snow =
    typeof kind === "string"
      ? groupOf((await get<{ value: Group }>(`scenes/${kind}`)).value.snow)
      : { ...kind };
  if (typeof kind === "string" && snow.pictures !== undefined)
    snow.pictures = await Promise.all(
      listOf(snow.pictures).map((name) => borrow(bench, kind, textOf(name))),
    );
  bench.draft.edit(...KEYS.map((key) => setOrRemove(["snow", key], snow[key])));
}

function kindNow({ flakes, pictures, shape, colours }: Group): string {
  if (flakes === 0) return "none";
  if (pictures !== undefined) return /leaf/.test(textOf(listOf(pictures)[0])) ? "leaves" : "";
  return textOf(shape) || (listOf(colours).length > 1 ? "confetti" : "round");
}

function extraTiles(bench: Workbench): Child {
  return Object.entries(EXTRAS).map(([kind, keys]) => {
    const { icon, name } = describe(kind, {});
    return tile(icon, name, () => addObject(bench, keys, () => ({}), kind === "aurora"));
  });
}

export function weatherPanel(bench: Workbench): Child {
  const field = (key: string) => bench.field(["snow"], key);
  const now = kindNow(groupOf(bench.draft.value.snow));
  const kinds = Object.entries(KINDS).map(([name, kind]) =>
    pressable(words.weather.kinds[name as keyof typeof KINDS], name === now, () =>
      chooseKind(bench, kind),
    ),
  );
  const amount =
    now === "round" || now === "none" ? { most: 8000, usual: 2000 } : { most: 1000, usual: 250 };
  return [
    group(words.weather.kind, el("div", "chips", kinds)),
    slider(words.weather.amount, field("flakes"), { least: 0, step: 10, ...amount }),
    slider(words.weather.wind, field("wind"), { least: -300, most: 300, usual: 24 }),
    toggle(words.weather.settles, { ...field("settle"), get: () => field("settle").get() ?? true }),
    group(words.weather.extras, el("div", "tiles", extraTiles(bench))),
    fold(words.form.title, `${bench.draft.id}/snow`, () =>
      schemaForm(bench.draft, ["snow"], bench.schema.properties?.snow ?? {}),
    ),
  ];
}
