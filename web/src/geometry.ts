/* Where things are. The page works in fractions of the view, whatever units the scene has. */
import { Output } from "./api.js";
import { clamp } from "./dom.js";
import { Group, groupOf, listOf, Value } from "./value.js";

export type Pair = [number, number];
export type Box = [number, number, number, number];

/** A shape other than "wide" is also the key that holds what differs on it. */
export type Shape = "wide" | "portrait" | "banner";
export const SHAPES: Shape[] = ["wide", "portrait", "banner"];
export const USUAL_SIZES: Record<Shape, Pair> = {
  wide: [1920, 1080],
  portrait: [1080, 1920],
  banner: [1920, 360],
};

export function shapeOf([width, height]: Pair): Shape {
  if (height > width) return "portrait";
  return width >= 2.5 * height ? "banner" : "wide";
}

export function uprightSize(output: Output | undefined): Pair {
  const [width = 0, height = 0] = output?.mode.split(/\D/).map(Number) ?? [];
  if (!output || !width || !height) return USUAL_SIZES.wide;
  return output.rotation % 180 ? [height, width] : [width, height];
}

/** A group as it counts on that shape of screen. */
export const onShape = (group: Group, shape: Shape): Group => ({
  ...group,
  ...groupOf(group[shape]),
});

export interface Layout {
  /** Where the scene's (0, 0) lies, and how long its units are. */
  origin: Pair;
  scale: Pair;
  /** The length of one of the pixels in which sizes are given. */
  pixel: Pair;
  photo: Box | null;
}

export function plainLayout([width, height]: Pair): Layout {
  const pixel = Math.min(width, height) / 1080;
  return { origin: [0, 0], scale: [1, 1], pixel: [pixel / width, pixel / height], photo: null };
}

const numbers = (value: Value | undefined) => listOf(value).map(Number);

function toView({ origin, scale }: Layout, point: Value | undefined): Pair {
  const [x = 0, y = 0] = numbers(point);
  return [origin[0] + x * scale[0], origin[1] + y * scale[1]];
}

/** Fractions get three decimals, and a canvas's pixels none. */
function tidy(value: number, scale: number): number {
  return Number(value.toFixed(clamp(Math.ceil(3 + Math.log10(scale) - 1e-6), 0, 6)));
}

export function pointToScene({ origin, scale }: Layout, [x, y]: Pair): Pair {
  return [tidy((x - origin[0]) / scale[0], scale[0]), tidy((y - origin[1]) / scale[1], scale[1])];
}

export function boxToScene(layout: Layout, [x, y, width, height]: Box): Box {
  const [across, down] = layout.scale;
  return [...pointToScene(layout, [x, y]), tidy(width / across, across), tidy(height / down, down)];
}

const BOXES = ["box", "rect"];
const OUTLINES = ["lights", "polygon", "line"];
/** With the size that each has unless it says otherwise. */
const POINTS: Record<string, number> = { moon: 120, smoke: 24 };
const keyAmong = (object: Group, keys: string[]) => keys.find((key) => Array.isArray(object[key]));

export const isPoint = (object: Group): boolean =>
  keyAmong(object, Object.keys(POINTS)) !== undefined;

/** The box round an object; null for one that covers the whole scene. */
export function frameOf(object: Group, layout: Layout): Box | null {
  const box = keyAmong(object, BOXES);
  if (box) {
    const [, , width = 0, height = 0] = numbers(object[box]);
    return [...toView(layout, object[box]), width * layout.scale[0], height * layout.scale[1]];
  }
  const point = keyAmong(object, Object.keys(POINTS));
  if (point) {
    const [x, y] = toView(layout, object[point]);
    const size = Number(object.size ?? POINTS[point]);
    const [width, height] = [size * layout.pixel[0], size * layout.pixel[1]];
    return [x - width / 2, y - height / 2, width, height];
  }
  const outline = keyAmong(object, OUTLINES);
  if (!outline) return null;
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of listOf(object[outline]).map((each) => toView(layout, each)))
    [left, top, right, bottom] = [
      Math.min(left, x),
      Math.min(top, y),
      Math.max(right, x),
      Math.max(bottom, y),
    ];
  return [left, top, right - left, bottom - top + Number(object.sag ?? 0) * layout.pixel[1]];
}

/** The keys that put an object into another frame. */
export function reframed(object: Group, layout: Layout, to: Box): Group {
  const from = frameOf(object, layout) ?? to;
  const [across = 1, down = 1] = [to[2] / from[2], to[3] / from[3]].map((ratio) =>
    Number.isFinite(ratio) ? ratio : 1,
  );
  const resized = Math.abs(down - 1) > 1e-3;
  const scaled = (length: Value | undefined, least: number, most: number) =>
    clamp(Math.round(Number(length) * down), least, most);
  const point = keyAmong(object, Object.keys(POINTS));
  if (point) {
    const middle = pointToScene(layout, [to[0] + to[2] / 2, to[1] + to[3] / 2]);
    return {
      [point]: middle,
      ...(resized && { size: scaled(object.size ?? POINTS[point], 1, 1000) }),
    };
  }
  const outline = keyAmong(object, OUTLINES);
  if (outline) {
    const points = listOf(object[outline])
      .map((each) => toView(layout, each))
      .map(([x, y]) =>
        pointToScene(layout, [to[0] + (x - from[0]) * across, to[1] + (y - from[1]) * down]),
      );
    return {
      [outline]: points,
      ...(resized && object.sag !== undefined && { sag: scaled(object.sag, 0, 500) }),
    };
  }
  const sized = resized && "text" in object && object.size !== undefined;
  return {
    [keyAmong(object, BOXES) ?? "box"]: boxToScene(layout, to),
    ...(sized && { size: scaled(object.size, 4, 2000) }),
  };
}

export function overlap(a: Box, b: Box): number {
  const width = Math.min(a[0] + a[2], b[0] + b[2]) - Math.max(a[0], b[0]);
  const height = Math.min(a[1] + a[3], b[1] + b[3]) - Math.max(a[1], b[1]);
  return Math.max(width, 0) * Math.max(height, 0);
}

/** The place nearest to `wanted` that covers least of what is there, a little smaller if need be. */
export function freePlace(wanted: Box, taken: Box[]): Box {
  const cost = (box: Box) =>
    (8 * taken.reduce((sum, other) => sum + overlap(box, other), 0)) / (box[2] * box[3]) +
    Math.abs(box[0] + box[2] / 2 - wanted[0] - wanted[2] / 2) +
    0.7 * Math.abs(box[1] - wanted[1]) +
    1 -
    box[2] / wanted[2];
  let best = wanted;
  for (const share of [1, 0.8, 0.6]) {
    const [width, height] = [wanted[2] * share, wanted[3] * share];
    for (let row = 0; row <= 24; row++) {
      for (let column = 0; column <= 12; column++) {
        const box: Box = [
          0.04 + ((0.92 - width) * column) / 12,
          0.06 + ((0.86 - height) * row) / 24,
          width,
          height,
        ];
        if (cost(box) < cost(best)) best = box;
      }
    }
  }
  return best;
}

/** The shift that brings one of `marks` onto one of `lines` within `reach`, and that line. */
export function snap(
  marks: number[],
  lines: number[],
  reach: number,
): { shift: number; line?: number } {
  let best: { shift: number; line?: number } = { shift: 0 };
  for (const line of lines) {
    for (const mark of marks) {
      if (Math.abs(line - mark) < (best.line === undefined ? reach : Math.abs(best.shift) - 1e-3))
        best = { shift: line - mark, line };
    }
  }
  return best;
}
