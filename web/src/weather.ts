/* What falls, how much of it, and how. */
import { borrow } from "./add.js";
import { get } from "./api.js";
import { fold, group, pressable, slider, toggle } from "./controls.js";
import { Child, el } from "./dom.js";
import { schemaForm } from "./schema_form.js";
import { Group, groupOf, listOf, same, setOrRemove, textOf } from "./value.js";
import { words } from "./words.js";
import { Workbench } from "./workbench.js";

/** A kind of weather is these keys of `snow`; the others stay as they are. */
const KEYS = ["flakes", "size", "speed", "colours", "pictures"];

/** Each has its keys, or the name of the shipped scene that it is taken from. */
const KINDS: Record<keyof typeof words.weather.kinds, Group | string> = {
  snow: {},
  confetti: { flakes: 900, size: [8, 16], colours: ["gold", "tomato", "skyblue"] },
  leaves: "autumn",
  none: { flakes: 0 },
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

function kindNow(snow: Group): string {
  if (snow.flakes === 0) return "none";
  if (snow.pictures !== undefined)
    return /leaf/.test(textOf(listOf(snow.pictures)[0])) ? "leaves" : "";
  return snow.colours === undefined
    ? "snow"
    : same(snow.colours, groupOf(KINDS.confetti).colours)
      ? "confetti"
      : "";
}

export function weatherPanel(bench: Workbench): Child {
  const field = (key: string) => bench.field(["snow"], key);
  const snow = groupOf(bench.draft.value.snow);
  const kinds = Object.entries(KINDS).map(([name, kind]) =>
    pressable(words.weather.kinds[name as keyof typeof KINDS], name === kindNow(snow), () =>
      chooseKind(bench, kind),
    ),
  );
  const most = snow.pictures === undefined ? 8000 : 800;
  return [
    group(words.weather.kind, el("div", "chips", kinds)),
    slider(words.weather.amount, field("flakes"), { least: 0, most, usual: 2000, step: 10 }),
    slider(words.weather.wind, field("wind"), { least: -300, most: 300, usual: 24 }),
    toggle(words.weather.settles, { ...field("settle"), get: () => field("settle").get() ?? true }),
    fold(words.form.title, `${bench.draft.id}/snow`, () =>
      schemaForm(bench.draft, ["snow"], bench.schema.properties?.snow ?? {}),
    ),
  ];
}
