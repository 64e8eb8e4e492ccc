/* Putting new things into a scene, each with a good place on every shape of screen. */
import { fileUrl, request, url } from "./api.js";
import { textField, tile } from "./controls.js";
import { Child, el } from "./dom.js";
import { addBlob, addFile, pickFile, PICTURES } from "./files.js";
import {
  Box,
  boxToScene,
  frameOf,
  freePlace,
  Layout,
  onShape,
  overlap,
  Pair,
  pointToScene,
  reframed,
  Shape,
  SHAPES,
} from "./geometry.js";
import { askOffer } from "./offers.js";
import { exampleOf, objectKinds } from "./schema.js";
import { form } from "./sheets.js";
import { describe, isMessage } from "./things.js";
import {
  clone,
  Edit,
  Group,
  groupOf,
  listOf,
  localField,
  same,
  setOrRemove,
  textOf,
} from "./value.js";
import { words } from "./words.js";
import { Workbench } from "./workbench.js";

type Places = Record<Shape, Box>;
type Placer = (layout: Layout, shape: Shape) => Group;

/** Together they make a whole window in which nothing covers anything else. */
const PLACES: Record<"text" | "picture" | "countdown" | "offers" | "qr" | "hours", Places> = {
  text: {
    wide: [0.23, 0.06, 0.54, 0.28],
    portrait: [0.07, 0.22, 0.86, 0.12],
    banner: [0.17, 0.14, 0.3, 0.44],
  },
  picture: {
    wide: [0.04, 0.07, 0.17, 0.26],
    portrait: [0.3, 0.06, 0.4, 0.14],
    banner: [0.04, 0.14, 0.11, 0.72],
  },
  countdown: {
    wide: [0.3, 0.37, 0.4, 0.09],
    portrait: [0.15, 0.35, 0.7, 0.05],
    banner: [0.19, 0.62, 0.26, 0.22],
  },
  offers: {
    wide: [0.2, 0.56, 0.6, 0.34],
    portrait: [0.1, 0.5, 0.8, 0.26],
    banner: [0.5, 0.14, 0.34, 0.72],
  },
  qr: {
    wide: [0.82, 0.6, 0.14, 0.3],
    portrait: [0.64, 0.78, 0.28, 0.15],
    banner: [0.86, 0.14, 0.1, 0.72],
  },
  hours: {
    wide: [0.04, 0.5, 0.24, 0.4],
    portrait: [0.08, 0.78, 0.52, 0.15],
    banner: [0.6, 0.14, 0.22, 0.72],
  },
};

const OFFERS_ROW: Box = [0.06, 0.6, 0.88, 0.3];

/** `behind` puts it at the back, where the sky is. */
export async function addObject(
  bench: Workbench,
  keys: Group,
  placer: Placer,
  behind = false,
): Promise<void> {
  const placed = await Promise.all(
    SHAPES.map(async (shape) => placer(await bench.layoutOf(shape), shape)),
  );
  const value = { ...keys, ...placed[0] };
  SHAPES.forEach((shape, at) => {
    if (!same(placed[at], placed[0])) value[shape] = placed[at];
  });
  const index = behind ? 0 : bench.objects.length;
  bench.draft.edit({ op: "insert", path: [...bench.listPath, index], value });
  bench.open(index);
}

function takenPlaces(bench: Workbench, layout: Layout, shape: Shape, except?: number): Box[] {
  return bench.objects
    .filter((_, index) => index !== except)
    .map((object) => onShape(object, shape))
    .filter((object) => isMessage(object) && object.show !== false && bench.isPresent(object))
    .map((object) => frameOf(object, layout) ?? [0, 0, 0, 0]);
}

function addMessage(bench: Workbench, keys: Group, places: Places): Promise<void> {
  return addObject(bench, keys, (layout, shape) => ({
    box: boxToScene(layout, freePlace(places[shape], takenPlaces(bench, layout, shape))),
  }));
}

/** From the third offer on, a sign that is still where it was put spreads out, if there is room. */
export async function roomForOffer(bench: Workbench, index: number): Promise<Edit[]> {
  const layout = await bench.layoutOf("wide");
  const { box, offers } = bench.objects[index] ?? {};
  const spreads =
    listOf(offers).length >= 2 &&
    same(box, boxToScene(layout, PLACES.offers.wide)) &&
    takenPlaces(bench, layout, "wide", index).every((other) => !overlap(other, OFFERS_ROW));
  return spreads
    ? [setOrRemove([...bench.listPath, index, "box"], boxToScene(layout, OFFERS_ROW))]
    : [];
}

/** The copy lies a little nearer the middle, so that both can be seen. */
export async function addCopy(bench: Workbench, index: number): Promise<void> {
  const object = bench.objects[index] ?? {};
  const value = { ...object };
  const aside = (start: number, length: number) =>
    start + (start + length / 2 > 0.5 ? -0.05 : 0.05);
  for (const shape of SHAPES) {
    const [layout, seen] = [await bench.layoutOf(shape), onShape(object, shape)];
    const frame = frameOf(seen, layout);
    if (!frame) continue;
    const [x, y, width, height] = frame;
    const moved = reframed(seen, layout, [aside(x, width), aside(y, height), width, height]);
    const own = groupOf(object[shape]);
    if (shape === "wide") Object.assign(value, moved);
    else if (Object.keys(moved).some((key) => key in own)) value[shape] = { ...own, ...moved };
  }
  bench.draft.edit({ op: "insert", path: [...bench.listPath, index + 1], value: clone(value) });
  bench.open(index + 1);
}

/** Uses the empty place that a shipped scene keeps for a value, and removes what stood in for it. */
function fillSlot(bench: Workbench, kind: string, value: string, keys: Group): boolean {
  const { objects, listPath } = bench;
  const index = objects.findIndex(
    (object) => object[kind] === `{${value}}` && !bench.isPresent(object),
  );
  if (index < 0) return false;
  const standIns = objects
    .flatMap((object, at) => (object.without === value ? [at] : []))
    .reverse();
  bench.draft.edit(
    ...Object.entries({ ...keys, with: undefined }).map(([key, to]) =>
      setOrRemove([...listPath, index, key], to),
    ),
    ...standIns.map((at) => setOrRemove([...listPath, at], undefined)),
  );
  bench.open(index - standIns.filter((at) => at < index).length);
  return true;
}

async function addWords(bench: Workbench): Promise<void> {
  const keys = { text: words.text.first };
  const taken = bench.objects.some((object) => object.without === "name");
  if (taken || !fillSlot(bench, "text", "name", keys))
    await addMessage(bench, { ...keys, shadow: true }, PLACES.text);
  const input = document.querySelector<HTMLTextAreaElement>(".panel textarea");
  input?.focus();
  input?.select();
}

/** Whether all four corners are white, as they are for a logo that was saved as a JPEG. */
async function isOnWhite(address: string): Promise<boolean> {
  const image = el("img", { src: address });
  const context = el("canvas", { width: 64, height: 64 }).getContext("2d");
  if (
    !context ||
    !(await image.decode().then(
      () => true,
      () => false,
    ))
  )
    return false;
  context.drawImage(image, 0, 0, 64, 64);
  const corners: Pair[] = [
    [0, 0],
    [63, 0],
    [0, 63],
    [63, 63],
  ];
  return corners.every(([x, y]) =>
    context.getImageData(x, y, 1, 1).data.every((level) => level > 245),
  );
}

function addLogo(bench: Workbench): void {
  pickFile(PICTURES, async (file) => {
    const { name: picture } = await addFile(bench.draft.id, file);
    const white = await isOnWhite(fileUrl(bench.draft.id, picture));
    const keys = { picture, ...(white && { transparent: "white" }) };
    if (!fillSlot(bench, "picture", "logo", keys)) await addMessage(bench, keys, PLACES.picture);
  });
}

/** A second tap adds to the offers that are there, where one would expect it. */
async function addOffer(bench: Workbench): Promise<void> {
  const index = bench.objects.findIndex((object) => "offers" in object);
  if (index >= 0) return bench.open(index);
  const offer = await askOffer(bench.draft.id);
  if (offer) await addMessage(bench, { offers: [offer] }, PLACES.offers);
}

async function addQr(bench: Workbench): Promise<void> {
  const address = localField();
  const input = textField(words.qr.address, address, {
    required: true,
    placeholder: words.qr.example,
    literal: true,
  });
  if (!(await form(words.kinds.qr ?? "", words.add, input))) return;
  const qr = textOf(address.get())
    .trim()
    .replace(/^(?=[\w-]+(\.[\w-]+)+(\/|$))/, "https://");
  await addMessage(bench, { qr, heading: words.qr.heading }, PLACES.qr);
}

/** Copies a picture of a shipped scene into the draft. */
export async function borrow(bench: Workbench, scene: string, name: string): Promise<string> {
  const response = await request(url(`scenes/${scene}/files/${encodeURIComponent(name)}`));
  return addBlob(bench.draft.id, name, await response.blob());
}

export function addTiles(bench: Workbench): Child {
  const countdown = {
    text: words.countdown.text,
    countdown: { to: "25 December", today: words.countdown.todayText },
  };
  return [
    tile("text", words.tools.words, () => addWords(bench)),
    tile("picture", words.tools.logo, () => addLogo(bench)),
    tile("offers", words.tools.offers, () => addOffer(bench)),
    tile("qr", words.tools.qr, () => addQr(bench)),
    tile("countdown", words.tools.countdown, () =>
      addMessage(bench, { ...countdown, shadow: true }, PLACES.countdown),
    ),
    tile("stars", words.tools.ornaments, () => bench.open("ornaments")),
  ];
}

const inBox =
  (box: Box): Placer =>
  (layout) => ({ box: boxToScene(layout, box) });
const atPoint =
  (key: string, point: Pair): Placer =>
  (layout) => ({ [key]: pointToScene(layout, point) });

function garland(layout: Layout, shape: Shape): Group {
  const swags = { wide: 4, portrait: 2, banner: 8 }[shape];
  return {
    lights: Array.from({ length: swags + 1 }, (_, at) => pointToScene(layout, [at / swags, 0.015])),
  };
}

export function ornamentTiles(bench: Workbench): Child {
  const band = inBox([0, 0.08, 1, 0.12]);
  const makers: Record<string, () => unknown> = {
    lights: () => addObject(bench, { lights: [], sag: 50, spacing: 48 }, garland),
    stars: () => addObject(bench, { stars: 150 }, inBox([0, 0, 1, 0.45]), true),
    moon: () => addObject(bench, {}, atPoint("moon", [0.86, 0.2]), true),
    smoke: () => addObject(bench, {}, atPoint("smoke", [0.5, 0.5])),
    crossing: async () =>
      addObject(
        bench,
        { crossing: await borrow(bench, "village", "sleigh-gallop.svg"), frames: 8, every: "1m" },
        band,
      ),
    clock: () => addMessage(bench, { text: "{time}", shadow: true }, PLACES.countdown),
    hours: () => addMessage(bench, { hours: true, heading: words.kinds.hours }, PLACES.hours),
    rect: () =>
      addObject(bench, { fill: "#14213dcc", radius: 24 }, (layout) => ({
        rect: boxToScene(layout, [0.3, 0.4, 0.4, 0.2]),
      })),
  };
  // A kind that this page has not heard of starts from what the schema says.
  for (const kind of objectKinds(bench.schema)) {
    const title = kind.title ?? "";
    if (!words.kinds[title])
      makers[title] = () => addObject(bench, groupOf(exampleOf(kind)), () => ({}));
  }
  return Object.entries(makers).map(([kind, make]) => {
    const { icon, name } = describe(kind, {});
    return tile(icon, name, make);
  });
}
