/*
 * Correcting a winter photo with a finger. Each stroke is painted onto a copy of the scene's map
 * of corrections, which then takes its place, so strokes are undone like any other edit.
 */
import { fileUrl, url } from "./api.js";
import { winterField } from "./background.js";
import { button, hint, pressable, toggle } from "./controls.js";
import { Child, clamp, el } from "./dom.js";
import { addBlob } from "./files.js";
import { Box, Pair } from "./geometry.js";
import { ARROWS, place } from "./handles.js";
import { Icon, icon } from "./icons.js";
import { attempt } from "./notice.js";
import { localField, textOf } from "./value.js";
import { words } from "./words.js";
import { Workbench } from "./workbench.js";

const MAP_SIDE = 1024;
const MOST_ZOOM = 5;

interface Brush {
  icon: Icon;
  /** As in `snowpane map`. */
  colour: string;
  /** In thousandths of the photo's longer side. */
  width: number;
}

const BRUSHES: Record<keyof typeof words.retouch.brushes, Brush> = {
  window: { icon: "window", colour: "#ffff00", width: 12 },
  ledge: { icon: "ledge", colour: "#ff0000", width: 8 },
  wipe: { icon: "wipe", colour: "#000000", width: 50 },
  roof: { icon: "roof", colour: "#00ffff", width: 20 },
  ground: { icon: "flake", colour: "#ffffff", width: 30 },
  tree: { icon: "tree", colour: "#00ff00", width: 24 },
  sky: { icon: "weather", colour: "#0000ff", width: 20 },
};

function trace(canvas: HTMLCanvasElement, points: Pair[], colour: string, width: number): void {
  const context = canvas.getContext("2d");
  if (!context) return;
  Object.assign(context, {
    strokeStyle: colour,
    lineWidth: width,
    lineCap: "round",
    lineJoin: "round",
  });
  context.beginPath();
  // The nudge gives a tap some length, without which nothing is drawn.
  for (const [x, y] of points)
    for (const nudge of [0, 0.1]) context.lineTo(x * canvas.width + nudge, y * canvas.height);
  context.stroke();
}

/** A dab does not spread into what has been wiped, so a window needs its surroundings back. */
function unwipe(context: CanvasRenderingContext2D, [x, y]: Pair): void {
  const reach = Math.round(MAP_SIDE * 0.06);
  const [left, top] = [
    Math.round(x * context.canvas.width) - reach,
    Math.round(y * context.canvas.height) - reach,
  ];
  const patch = context.getImageData(left, top, 2 * reach, 2 * reach);
  const pixels = new Uint32Array(patch.data.buffer);
  if (pixels[reach * 2 * reach + reach] !== 0xff000000) return;
  pixels.set(pixels.map((pixel) => (pixel & 0xffffff ? pixel : 0)));
  context.putImageData(patch, left, top);
}

export class Retouch {
  private readonly ink = el("canvas", "ink");
  private readonly seen = el("img", { class: "seen", alt: "", hidden: true });
  private readonly cursor = el("span", "cursor");
  readonly element = el(
    "div",
    { class: "retouch", tabindex: 0, role: "application", "aria-label": words.retouch.keys },
    this.seen,
    this.ink,
    this.cursor,
  );
  private brush: keyof typeof BRUSHES = "window";
  private readonly showsSeen = localField(false, () => this.update());
  private readonly fingers = new Map<number, Pair>();
  private stroke: Pair[] = [];
  private pointer: Pair = [0.5, 0.5];
  private view: Box = [0, 0, 1, 1];
  private saving = Promise.resolve();

  /** `paper` holds the preview and this, and is what is zoomed. */
  constructor(
    private readonly bench: Workbench,
    private readonly paper: HTMLElement,
  ) {
    this.element.onpointerdown = (event) => {
      this.element.setPointerCapture(event.pointerId);
      this.fingers.set(event.pointerId, [event.clientX, event.clientY]);
      this.stroke = [];
      if (this.fingers.size === 1) this.extend(this.pointAt([event.clientX, event.clientY]));
      else this.clearInk();
    };
    this.element.onpointermove = (event) => this.move(event);
    this.element.onpointerup = this.element.onpointercancel = (event) => {
      this.fingers.delete(event.pointerId);
      if (event.type === "pointercancel") this.stroke = [];
      this.finish();
    };
    this.element.onwheel = (event) => {
      event.preventDefault();
      this.zoom(Math.exp(-event.deltaY / 400), this.pointAt([event.clientX, event.clientY]));
    };
    this.element.onkeydown = (event) => this.key(event);
    this.element.onkeyup = (event) => {
      if (event.key === "Shift" || event.key === " " || event.key === "Enter") this.finish();
    };
  }

  update(): void {
    const { focus, preview, draft } = this.bench;
    this.element.hidden = focus !== "retouch";
    if (this.element.hidden) this.zoom(0, [0, 0]);
    if (this.stroke.length === 0) this.clearInk();
    this.seen.hidden = this.element.hidden || !this.showsSeen.get();
    const address = url(`drafts/${draft.id}/map`, { revision: draft.state.revision });
    if (!this.seen.hidden && this.seen.getAttribute("src") !== address) this.seen.src = address;
    place(this.seen, preview.layout?.photo ?? [0, 0, 1, 1]);
    place(this.cursor, [...this.pointer, 0, 0]);
  }

  panel(): Child {
    const map = winterField(this.bench, "map");
    const brushes = (Object.keys(BRUSHES) as (keyof typeof BRUSHES)[]).map((name) =>
      pressable(
        [icon(BRUSHES[name].icon), el("span", {}, words.retouch.brushes[name])],
        name === this.brush,
        () => {
          this.brush = name;
          this.bench.moved();
        },
        "tile",
      ),
    );
    return [
      el("p", { role: "status" }, words.retouch.hints[this.brush]),
      el("div", "tiles", brushes),
      hint(words.retouch.zoom),
      toggle(words.retouch.seen, this.showsSeen),
      map.get() !== undefined && button(words.retouch.forget, () => map.set(undefined), "link"),
    ];
  }

  private pointAt([x, y]: Pair): Pair {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    return [(x - left) / width, (y - top) / height];
  }

  /** The point `about` of the picture stays in its place, but for a shift. */
  private zoom(by: number, about: Pair, shift: Pair = [0, 0]): void {
    const [x, y, old] = this.view;
    const size = clamp(old * by, 1, MOST_ZOOM);
    const start = (from: number, axis: 0 | 1) =>
      clamp(from + shift[axis] + about[axis] * (old - size), 1 - size, 0);
    this.view = [start(x, 0), start(y, 1), size, size];
    place(this.paper, this.view);
  }

  private move(event: PointerEvent): void {
    const before = this.fingers.get(event.pointerId);
    if (!before) return;
    const now: Pair = [event.clientX, event.clientY];
    const other = [...this.fingers].find(([id]) => id !== event.pointerId)?.[1];
    this.fingers.set(event.pointerId, now);
    if (other) {
      const spread = ([x, y]: Pair) => Math.max(1, Math.hypot(x - other[0], y - other[1]));
      const { width, height } = this.element.getBoundingClientRect();
      const shift: Pair = [
        ((now[0] - before[0]) / 2 / width) * this.view[2],
        ((now[1] - before[1]) / 2 / height) * this.view[2],
      ];
      this.zoom(
        spread(now) / spread(before),
        this.pointAt([(before[0] + other[0]) / 2, (before[1] + other[1]) / 2]),
        shift,
      );
    } else if (this.stroke.length > 0) {
      this.extend(this.pointAt(now));
    }
  }

  private key(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow && event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    if (!arrow || event.shiftKey) this.extend(this.pointer);
    if (!arrow) return;
    this.pointer = [
      clamp(this.pointer[0] + arrow[0] / 100, 0, 1),
      clamp(this.pointer[1] + arrow[1] / 100, 0, 1),
    ];
    place(this.cursor, [...this.pointer, 0, 0]);
    if (event.shiftKey) this.extend(this.pointer);
  }

  private clearInk(): void {
    Object.assign(this.ink, {
      width: this.bench.preview.canvas.width,
      height: this.bench.preview.canvas.height,
    });
  }

  /** The whole photo's size in pixels of the preview. */
  private sizeOf(photo: Box): Pair {
    return [photo[2] * this.ink.width, photo[3] * this.ink.height];
  }

  /** Zooming in makes a broad brush finer. */
  private get width(): number {
    const { width } = BRUSHES[this.brush];
    return Math.max(width / this.view[2], Math.min(width, 12)) / 1000;
  }

  private extend(point: Pair): void {
    const photo = this.bench.preview.layout?.photo;
    if (!photo) return;
    this.stroke.push(point);
    trace(
      this.ink,
      this.stroke.slice(-2),
      BRUSHES[this.brush].colour,
      this.width * Math.max(...this.sizeOf(photo)),
    );
  }

  private finish(): void {
    const photo = this.bench.preview.layout?.photo;
    const points = this.stroke.splice(0);
    if (!photo || points.length === 0) return;
    const size = this.sizeOf(photo);
    const [width, height] = size.map((side) => Math.round((side * MAP_SIDE) / Math.max(...size)));
    const map = el("canvas", { width, height });
    const onPhoto = points.map(([x, y]): Pair => [
      (x - photo[0]) / photo[2],
      (y - photo[1]) / photo[3],
    ]);
    const brush = { ...BRUSHES[this.brush], width: this.width * MAP_SIDE };
    this.saving = this.saving.then(() => attempt(() => this.save(map, onPhoto, brush)));
  }

  private async save(map: HTMLCanvasElement, points: Pair[], brush: Brush): Promise<void> {
    const { id } = this.bench.draft;
    const old = textOf(winterField(this.bench, "map").get());
    const context = map.getContext("2d");
    if (old && context) {
      const image = el("img", { src: fileUrl(id, old) });
      await image.decode();
      context.drawImage(image, 0, 0, map.width, map.height);
      if (brush.colour === BRUSHES.window.colour && points[0]) unwipe(context, points[0]);
    }
    trace(map, points, brush.colour, brush.width);
    const blob = await new Promise<Blob | null>((resolve) => map.toBlob(resolve));
    if (!blob) throw new Error(words.retouch.failed);
    const name = await addBlob(id, "corrections.png", blob);
    winterField(this.bench, "map").set(name);
  }
}
