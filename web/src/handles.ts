/* Selecting, moving and resizing on the preview: by one finger, by two, or by the arrow keys. */
import { clamp, el, fill } from "./dom.js";
import { Box, isPoint, onShape, Pair, reframed, snap } from "./geometry.js";
import { announce } from "./notice.js";
import { describe, isMessage, isScenery } from "./things.js";
import { Edit, Group, setOrRemove } from "./value.js";
import { words } from "./words.js";
import { Workbench } from "./workbench.js";

/** In CSS pixels. */
const SNAP = 7;
const FINGER = 36;
const SLOP = 5;
const MARGIN = 0.04;
const LEAST = 0.03;

/** For each axis: -1 for its first edge, 1 for its last, 0 for neither. */
const GRIPS: Pair[] = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
];
export const ARROWS: Record<string, Pair> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface Drag {
  index: number;
  object: Group;
  from: Box;
  start: Pair;
  grip?: Pair;
  /** How far apart two fingers began. */
  spread?: number;
  key?: string;
}

export function place(element: HTMLElement, box: Box): void {
  const [left, top, width, height] = box.map((share) => `${share * 100}%`);
  Object.assign(element.style, { left, top, width, height });
}

/** A field of stars or the path of a sleigh would take every tap on the sky. */
const isTouchable = (object: Group, box: Box) =>
  isMessage(object) || (!isScenery(object) && ("lights" in object || box[2] < 0.8));

const marksOf = (start: number, length: number) => [start + length / 2, start, start + length];

function scaled([x, y, width, height]: Box, ratio: number): Box {
  const by = clamp(
    ratio,
    Math.min(1, LEAST / Math.max(width, height)),
    Math.max(1, 1.2 / Math.max(width, height)),
  );
  return [x + (width * (1 - by)) / 2, y + (height * (1 - by)) / 2, width * by, height * by];
}

export class Handles {
  private readonly frame = el("div", { class: "frame", tabindex: 0, role: "application" });
  private readonly guides = el("div", { "aria-hidden": true });
  readonly element = el("div", "handles", this.guides, this.frame);
  private readonly fingers = new Map<number, Pair>();
  private drag?: Drag;

  constructor(private readonly bench: Workbench) {
    fill(
      this.frame,
      GRIPS.map((_, at) => el("span", { class: "grip", "data-grip": at })),
    );
    this.element.onpointerdown = (event) => this.press(event);
    this.element.onpointermove = (event) => this.move(event);
    this.element.onpointerup = this.element.onpointercancel = (event) => {
      this.fingers.delete(event.pointerId);
      this.drag = undefined;
      fill(this.guides);
    };
    this.frame.onkeydown = (event) => this.key(event);
  }

  update(): void {
    const index = this.bench.focus;
    const box = typeof index === "number" ? this.bench.frameOf(index) : null;
    this.frame.hidden = !box;
    if (!box || typeof index !== "number") return;
    const object = this.bench.objects[index] ?? {};
    this.frame.setAttribute(
      "aria-label",
      words.editor.frame(describe(this.bench.kindOf(object).title ?? "", object).name),
    );
    place(this.frame, box);
  }

  private pointOf(event: PointerEvent): Pair {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    return [(event.clientX - left) / width, (event.clientY - top) / height];
  }

  private get size(): Pair {
    return [this.element.clientWidth, this.element.clientHeight];
  }

  /** The shop's own things come before ornaments, and a small thing before a large one. */
  private objectAt([x, y]: Pair): number | undefined {
    const [across, down] = this.size;
    const hits = this.bench.objects.flatMap((object, index) => {
      const box = this.bench.frameOf(index);
      const selected = index === this.bench.focus;
      if (!box || !(selected || isTouchable(object, box))) return [];
      const [dx, dy] = [Math.abs(x - box[0] - box[2] / 2), Math.abs(y - box[1] - box[3] / 2)];
      if (dx > Math.max(box[2], FINGER / across) / 2 || dy > Math.max(box[3], FINGER / down) / 2)
        return [];
      const beside = dx > box[2] / 2 || dy > box[3] / 2;
      return [
        {
          index,
          rank:
            (beside ? 2 : 0) +
            (object.on === undefined || selected ? 0 : 1) +
            (selected || isMessage(object) ? 0 : 1) +
            (selected ? 0.5 : 1) * Math.min(box[2] * box[3], 1),
        },
      ];
    });
    return hits.sort((a, b) => a.rank - b.rank)[0]?.index;
  }

  private begin(index: number, start: Pair): Drag | undefined {
    const from = this.bench.frameOf(index);
    return from
      ? { index, from, start, object: onShape(this.bench.objects[index] ?? {}, this.bench.shape) }
      : undefined;
  }

  private get spread(): number {
    const [[x0, y0] = [0, 0], [x1, y1] = [0, 0]] = [...this.fingers.values()];
    return Math.hypot((x1 - x0) * this.size[0], (y1 - y0) * this.size[1]);
  }

  private press(event: PointerEvent): void {
    const point = this.pointOf(event);
    this.fingers.set(event.pointerId, point);
    this.element.setPointerCapture(event.pointerId);
    const grip = GRIPS[Number((event.target as HTMLElement).dataset.grip)];
    const keeps = grip !== undefined || this.fingers.size > 1;
    const index = keeps ? this.bench.focus : this.objectAt(point);
    if (index !== this.bench.focus && (index !== undefined || typeof this.bench.focus === "number"))
      this.bench.open(index ?? "start");
    this.drag = typeof index === "number" ? this.begin(index, point) : undefined;
    if (this.drag)
      Object.assign(this.drag, { grip, spread: this.fingers.size > 1 ? this.spread : undefined });
  }

  private move(event: PointerEvent): void {
    const drag = this.drag;
    if (!drag || drag.index !== this.bench.focus || !this.fingers.has(event.pointerId)) return;
    const point = this.pointOf(event);
    this.fingers.set(event.pointerId, point);
    const by: Pair = [point[0] - drag.start[0], point[1] - drag.start[1]];
    if (!drag.key && Math.hypot(by[0] * this.size[0], by[1] * this.size[1]) < SLOP) return;
    drag.key ??= `drag ${event.timeStamp}`;
    fill(this.guides);
    if (drag.spread) {
      this.put(drag, scaled(drag.from, this.spread / drag.spread));
    } else if (drag.grip && isPoint(drag.object)) {
      this.put(
        drag,
        scaled(
          drag.from,
          1 + (by[0] * drag.grip[0]) / drag.from[2] + (by[1] * drag.grip[1]) / drag.from[3],
        ),
      );
    } else {
      const [[x, width], [y, height]] = [this.along(0, drag, by[0]), this.along(1, drag, by[1])];
      this.put(drag, [x, y, width, height]);
    }
  }

  /** The new start and length on one axis, snapped to the screen and to the other things. */
  private along(axis: 0 | 1, drag: Drag, by: number): Pair {
    const span = (box: Box): Pair => (axis ? [box[1], box[3]] : [box[0], box[2]]);
    const [start, length] = span(drag.from);
    const side = drag.grip?.[axis] ?? 0;
    const others = this.bench.objects.flatMap((object, index) => {
      const box = index !== drag.index && isMessage(object) && this.bench.frameOf(index);
      return box ? marksOf(...span(box)) : [];
    });
    const marks = side ? [start + by + (side > 0 ? length : 0)] : marksOf(start + by, length);
    const reach = SNAP / this.size[axis];
    const middle = snap(marks.slice(0, 1), [0.5], reach);
    const { shift, line } = middle.line
      ? middle
      : snap(marks, [0, MARGIN, 1 - MARGIN, 1, ...others], reach);
    if (line !== undefined) {
      const guide = el("div", "guide");
      place(guide, axis ? [0, line, 1, 0] : [line, 0, 0, 1]);
      this.guides.append(guide);
    }
    // Its middle stays on the screen, so that it cannot be lost.
    if (!side)
      return [
        clamp(start + by + shift, Math.min(start, -length / 2), Math.max(start, 1 - length / 2)),
        length,
      ];
    const grown = clamp(
      length + side * (by + shift),
      Math.min(length, LEAST),
      Math.max(length, 1.2),
    );
    return [side > 0 ? start : start + length - grown, grown];
  }

  /** On a tall screen or a bar it is placed for that shape alone. */
  private put(drag: Drag, box: Box): void {
    const { preview, shape, listPath, draft } = this.bench;
    if (!preview.layout) return;
    const path = [...listPath, drag.index, ...(shape === "wide" ? [] : [shape])];
    const edits: Edit[] = Object.entries(reframed(drag.object, preview.layout, box)).map(
      ([key, value]) => setOrRemove([...path, key], value),
    );
    draft.type(drag.key ?? path.join(), ...edits);
  }

  private key(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    const drag =
      typeof this.bench.focus === "number" ? this.begin(this.bench.focus, [0, 0]) : undefined;
    if (!arrow || !drag) return;
    event.preventDefault();
    const [x, y, width, height] = drag.from;
    const [dx, dy] = [arrow[0] / 100, arrow[1] / 100];
    const box: Box = event.shiftKey
      ? [x, y, Math.max(width + dx, LEAST), Math.max(height + dy, LEAST)]
      : [
          clamp(x + dx, -width / 2, 1 - width / 2),
          clamp(y + dy, -height / 2, 1 - height / 2),
          width,
          height,
        ];
    this.put(
      { ...drag, key: `keys ${drag.index} ${this.bench.shape} ${String(event.shiftKey)}` },
      box,
    );
    announce(words.editor.placed(box.map((share) => Math.round(share * 100))));
  }
}
