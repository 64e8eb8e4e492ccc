/* A scene or the settings as JSON, and the edits that the server splices into their files. */

export type Value = string | number | boolean | Value[] | Group;
export interface Group {
  [key: string]: Value | undefined;
}
export type Path = readonly (string | number)[];

export type Edit =
  | { op: "set" | "insert"; path: Path; value: Value }
  | { op: "remove"; path: Path }
  | { op: "move"; path: Path; to: number };

export function isGroup(value: Value | undefined): value is Group {
  return typeof value === "object" && !Array.isArray(value);
}

export const groupOf = (value: Value | undefined): Group => (isGroup(value) ? value : {});

export const textOf = (value: Value | undefined): string =>
  typeof value === "string" || typeof value === "number" ? String(value) : "";

/** In the files, a list of one needs no brackets. */
export function listOf(value: Value | undefined): Value[] {
  if (value === undefined) return [];
  return Array.isArray(value) ? value : [value];
}

export const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export const clone = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;

export function valueAt(root: Value | undefined, path: Path): Value | undefined {
  let value = root;
  for (const step of path) {
    if (typeof step === "number") value = Array.isArray(value) ? value[step] : undefined;
    else value = groupOf(value)[step];
  }
  return value;
}

export const setOrRemove = (path: Path, value: Value | undefined): Edit =>
  value === undefined ? { op: "remove", path } : { op: "set", path, value };

function applyEdit(root: Group, edit: Edit): void {
  const last = edit.path[edit.path.length - 1];
  if (edit.op === "set" || edit.op === "insert") {
    edit.path.slice(0, -1).forEach((step, depth) => {
      const holder = valueAt(root, edit.path.slice(0, depth));
      if (isGroup(holder)) holder[step] ??= typeof edit.path[depth + 1] === "number" ? [] : {};
    });
  }
  const parent = valueAt(root, edit.path.slice(0, -1));
  if (Array.isArray(parent) && typeof last === "number") {
    if (edit.op === "remove") parent.splice(last, 1);
    else if (edit.op === "move") parent.splice(edit.to, 0, ...parent.splice(last, 1));
    else parent.splice(last, edit.op === "set" ? 1 : 0, clone(edit.value));
  } else if (isGroup(parent) && typeof last === "string") {
    if (edit.op === "set") parent[last] = clone(edit.value);
    else Reflect.deleteProperty(parent, last);
  }
}

/** What the server will make of the edits, so that the page need not wait for it. */
export function edited(root: Group, edits: readonly Edit[]): Group {
  const copy = clone(root);
  for (const edit of edits) applyEdit(copy, edit);
  return copy;
}

/**
 * The part that somebody else has changed, from `base` to `theirs`, and that the edit relies on;
 * null if it can go ahead. An index means nothing once its item has changed or moved.
 */
export function clash(edit: Edit, base: Group, theirs: Group): Path | null {
  const differs = (path: Path) => !same(valueAt(base, path), valueAt(theirs, path));
  const depth = edit.path.findIndex((step) => typeof step === "number");
  if (depth < 0) return differs(edit.path) ? edit.path : null;
  if (edit.op === "insert" && depth === edit.path.length - 1) return null;
  const list = edit.path.slice(0, depth);
  const item = edit.path.slice(0, depth + 1);
  if (edit.op === "move") return differs(list) ? list : null;
  if (!differs(item)) return null;
  const [before, after] = [listOf(valueAt(base, list)), listOf(valueAt(theirs, list))];
  const alone = before.every((old, at) => at === edit.path[depth] || same(old, after[at]));
  return alone && before.length === after.length && edit.path.length > item.length ? item : list;
}

/** What a control edits. */
export interface Field {
  get(): Value | undefined;
  /** One step to undo. Undefined removes the key. */
  set(value: Value | undefined): void;
  /** For typing and dragging: calls in a row are one step, and leave the controls in place. */
  type(value: Value | undefined): void;
}

/** The field, seen through a conversion. */
export function mapped(
  field: Field,
  read: (value: Value | undefined) => Value | undefined,
  write: (value: Value | undefined) => Value | undefined,
): Field {
  return {
    get: () => read(field.get()),
    set: (value) => field.set(write(value)),
    type: (value) => field.type(write(value)),
  };
}

/** A field that lives in the page alone. */
export function localField(first?: Value, changed?: (value: Value | undefined) => void): Field {
  let held = first;
  const set = (value: Value | undefined) => {
    held = value;
    changed?.(value);
  };
  return { get: () => held, set, type: set };
}
