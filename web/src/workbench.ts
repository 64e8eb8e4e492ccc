/* What the parts of the scene editor share: the draft, the shape of screen and what is in hand. */
import { Draft } from "./draft.js";
import {
  Box,
  frameOf,
  Layout,
  onShape,
  Pair,
  plainLayout,
  Shape,
  shapeOf,
  USUAL_SIZES,
} from "./geometry.js";
import { loadStage, Preview } from "./preview.js";
import { kindOf, objectKinds, Schema } from "./schema.js";
import { Field, Group, groupOf, listOf, Path, same, textOf, Value, valueAt } from "./value.js";

/** A panel, or the index of the selected object. */
export type Focus = "start" | "ornaments" | "background" | "weather" | "retouch" | number;

export class Workbench {
  shape: Shape;
  /** That of the real screen. */
  readonly ownShape: Shape;
  focus: Focus = "start";
  readonly preview: Preview;
  /** Called when the focus or the shape has changed, and when a stage has arrived. */
  moved = (): void => undefined;
  staged = (): void => undefined;
  private known: Group[];
  private readonly layouts = new Map<string, Layout>();

  constructor(
    readonly draft: Draft,
    readonly schema: Schema,
    /** The name, logo and values of the settings. */
    private readonly shop: Group,
    private readonly screen: Pair,
    signal: AbortSignal,
  ) {
    this.shape = this.ownShape = shapeOf(screen);
    this.preview = new Preview(draft, screen, signal, () => this.staged());
    this.known = this.objects;
    draft.listen((change) => {
      if (change === "replaced") this.findSelected();
      this.known = this.objects;
    });
  }

  /** The real screen's size, if it has that shape. */
  sizeOf(shape: Shape): Pair {
    return shape === this.ownShape ? this.screen : USUAL_SIZES[shape];
  }

  setShape(shape: Shape): void {
    const list = this.listPath;
    this.shape = shape;
    if (!same(list, this.listPath)) this.focus = "start";
    this.preview.resize(this.sizeOf(shape));
    this.moved();
  }

  open(focus: Focus): void {
    this.focus = focus;
    this.moved();
  }

  /** The path of a key of the group at `path`, where it counts on this shape of screen. */
  pathOf(path: Path, key: string): Path {
    const special = [...path, this.shape, key];
    return valueAt(this.draft.value, special) === undefined ? [...path, key] : special;
  }

  field(path: Path, key: string): Field {
    return this.draft.field(...this.pathOf(path, key));
  }

  get listPath(): Path {
    return this.pathOf([], "objects");
  }

  get objects(): Group[] {
    return listOf(valueAt(this.draft.value, this.listPath)).map(groupOf);
  }

  kindOf(object: Group): Schema {
    return kindOf(objectKinds(this.schema), object) ?? {};
  }

  /** A shipped scene has things that wait for the shop's name or logo, or make way for them. */
  isPresent(object: Group): boolean {
    const has = (name: Value) => Boolean(this.shop[textOf(name)]);
    const needs = [...listOf(object.with), ...(object.picture === "{logo}" ? ["logo"] : [])];
    return needs.every(has) && !listOf(object.without).some(has);
  }

  frameOf(index: number): Box | null {
    const object = onShape(this.objects[index] ?? {}, this.shape);
    return this.preview.layout && object.show !== false && this.isPresent(object)
      ? frameOf(object, this.preview.layout)
      : null;
  }

  /** Only the loader knows how a canvas meets a screen, so it is asked for a tiny stage. */
  async layoutOf(shape: Shape): Promise<Layout> {
    const { canvas, fit, focus, background } = onShape(this.draft.value, shape);
    if (canvas === undefined) return plainLayout(this.sizeOf(shape));
    const key = JSON.stringify([shape, canvas, fit, focus, background]);
    const layout =
      this.layouts.get(key) ??
      (await loadStage(this.draft.id, this.sizeOf(shape), 256 * 144)).layout;
    this.layouts.set(key, layout);
    return layout;
  }

  /** After an undo or another phone's edit, the same index may be another object. */
  private findSelected(): void {
    if (typeof this.focus !== "number") return;
    const [old, objects] = [this.known[this.focus], this.objects];
    if (same(objects[this.focus], old)) return;
    const found = objects.findIndex((object) => same(object, old));
    if (found >= 0) this.focus = found;
    else if (objects.length !== this.known.length) this.focus = "start";
  }
}
