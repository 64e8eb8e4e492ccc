/* The server's tables of keys, as JSON Schema. */
import { get } from "./api.js";
import { Group, isGroup, Value, valueAt } from "./value.js";

export interface Schema {
  $ref?: string;
  title?: string;
  description?: string;
  type?: string | string[];
  format?: string;
  const?: Value;
  default?: Value;
  enum?: (string | number)[];
  minimum?: number;
  maximum?: number;
  minItems?: number;
  maxItems?: number;
  items?: Schema;
  required?: string[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  anyOf?: Schema[];
  oneOf?: Schema[];
}

const loaded = new Map<string, Schema>();

/** With every reference replaced by what it names. */
export async function loadSchema(name: "scene" | "settings"): Promise<Schema> {
  const known = loaded.get(name);
  if (known) return known;
  const root = await get<Group>(`schema/${name}`);
  const resolve = (node: Value | undefined): void => {
    if (Array.isArray(node)) node.forEach(resolve);
    if (!isGroup(node)) return;
    for (const [key, child] of Object.entries(node)) {
      const target = isGroup(child) ? child.$ref : undefined;
      if (typeof target !== "string") resolve(child);
      else
        node[key] = valueAt(
          root,
          target
            .split("/")
            .slice(1)
            .map((step) => (/^\d+$/.test(step) ? Number(step) : step)),
        );
    }
  };
  resolve(root);
  loaded.set(name, root);
  return root;
}

export const objectKinds = (scene: Schema): Schema[] =>
  scene.properties?.objects?.items?.oneOf ?? [];

/** The kind of an object is the one of the leading keys that it has. */
export const kindOf = (kinds: Schema[], object: Group): Schema | undefined =>
  kinds.find((kind) => (kind.title ?? "") in object);

export function accepts(schema: Schema, value: Value | undefined): boolean {
  if (schema.const !== undefined) return schema.const === value;
  const type = Array.isArray(value) ? "array" : typeof value;
  return [schema.type]
    .flat()
    .some((name) => name === type || (name === "integer" && type === "number"));
}

const EXAMPLES: Record<string, Value> = {
  box: [0.25, 0.25, 0.5, 0.25],
  point: [0.5, 0.5],
  size: [1920, 1080],
  colour: "#ffffff",
  day: "25 December",
  deadline: "25 December",
  weekdays: "monday",
  "time-of-day": "07:00-11:00",
  hours: "09:00-18:00",
  "length-of-time": "1m",
  scene: "village",
};

/** Something of the right form, to start editing from. */
export function exampleOf(schema: Schema): Value {
  const given = schema.const ?? schema.default ?? schema.enum?.[0] ?? EXAMPLES[schema.format ?? ""];
  const choice = (schema.anyOf ?? schema.oneOf)?.[0];
  if (given !== undefined) return given;
  if (choice) return exampleOf(choice);
  if (schema.type === "array")
    return Array.from({ length: Math.max(schema.minItems ?? 1, 1) }, () =>
      exampleOf(schema.items ?? {}),
    );
  if (schema.type === "boolean") return true;
  if (accepts(schema, 0)) return schema.minimum ?? 0;
  if (schema.type === "string") return "";
  return Object.fromEntries(
    (schema.required ?? []).map((key) => [key, exampleOf(schema.properties?.[key] ?? {})]),
  );
}
