/* Forms for any key, made from the schema, so that a new key needs no work here. */
import { colourField, PLAIN } from "./colours.js";
import {
  button,
  Choice,
  fold,
  group,
  hint,
  iconButton,
  labelled,
  select,
  textField,
  toggle,
} from "./controls.js";
import { Child, el } from "./dom.js";
import { Draft } from "./draft.js";
import { fileButton } from "./files.js";
import { dateField } from "./period.js";
import { accepts, exampleOf, kindOf, Schema } from "./schema.js";
import { form } from "./sheets.js";
import {
  Field,
  groupOf,
  isGroup,
  listOf,
  localField,
  mapped,
  Path,
  textOf,
  Value,
  valueAt,
} from "./value.js";
import { words } from "./words.js";

/** Longer lists, such as a traced outline, are for the text of the file. */
const MOST_ITEMS = 60;

export function keyName(key: string): string {
  return words.keys[key] ?? key.charAt(0).toUpperCase() + key.slice(1).replace(/[_-]/g, " ");
}

function numberField(label: string, field: Field, schema: Schema): HTMLElement {
  const input = el("input", {
    type: "number",
    min: schema.minimum,
    max: schema.maximum,
    step: schema.type === "integer" ? 1 : "any",
    placeholder: textOf(schema.default),
  });
  input.value = textOf(field.get());
  input.onchange = () => {
    if (input.reportValidity()) field.type(input.value ? input.valueAsNumber : undefined);
  };
  return labelled(label, input);
}

/** A fixed count of numbers, such as a box. */
function tupleField(label: string, field: Field, schema: Schema): HTMLElement {
  const all = () => listOf(field.get() ?? exampleOf(schema));
  const parts = all().map((_, at) => {
    const part = mapped(
      field,
      () => all()[at],
      (value) => all().map((old, other) => (other === at ? (value ?? old) : old)),
    );
    return numberField(
      words.form.parts[schema.format ?? ""]?.[at] ?? String(at + 1),
      part,
      schema.items ?? {},
    );
  });
  return group(label, el("div", "row", parts));
}

function listField(label: string, draft: Draft, path: Path, schema: Schema): Child {
  const items = listOf(valueAt(draft.value, path));
  if (items.length > MOST_ITEMS) return group(label, hint(words.form.tooMany(items.length)));
  const remove = (at: number) =>
    draft.edit({ op: "remove", path: items.length > 1 ? [...path, at] : path });
  const add = () =>
    draft.edit({
      op: "insert",
      path: [...path, items.length],
      value: exampleOf(schema.items ?? {}),
    });
  return group(
    label,
    el(
      "div",
      "stack nested",
      items.map((_, at) =>
        el(
          "div",
          "row ends",
          el(
            "div",
            "stack",
            control(`${label} ${at + 1}`, draft, [...path, at], schema.items ?? {}),
          ),
          iconButton("trash", words.removeThing(`${label} ${at + 1}`), () => remove(at)),
        ),
      ),
      items.length < (schema.maxItems ?? Infinity) && button(words.add, add),
    ),
  );
}

/** A group whose keys are the user's own. */
function namedTexts(draft: Draft, path: Path): Child {
  const add = async () => {
    const [name, text] = [localField(), localField()];
    const fields = [
      textField(words.form.name, name, { required: true }),
      textField(words.form.text, text, { required: true }),
    ];
    if (await form(words.add, words.add, fields))
      draft.field(...path, textOf(name.get())).set(text.get());
  };
  const names = Object.keys(groupOf(valueAt(draft.value, path)));
  return [names.map((name) => textField(name, draft.field(...path, name))), button(words.add, add)];
}

function formName(schema: Schema): string {
  const type = schema.const === false ? "off" : (schema.format ?? [schema.type].flat()[0] ?? "");
  return words.form.types[type] ?? words.form.types.string ?? "";
}

/** A key that may be written in several forms. */
function choiceField(
  label: string,
  draft: Draft,
  path: Path,
  schema: Schema,
  forms: Schema[],
): Child {
  const field = draft.field(...path);
  const now = field.get() ?? schema.default;
  const at = Math.max(
    0,
    forms.findIndex((each) => accepts(each, now)),
  );
  const chosen = {
    ...forms[at],
    default: accepts(forms[at] ?? {}, schema.default) ? schema.default : undefined,
  };
  const convert = (index: Value | undefined) => {
    const wanted = forms[Number(index)] ?? {};
    if (now !== undefined && !wanted.format && wanted.items && accepts(wanted.items, now))
      return [now];
    return Array.isArray(now) && accepts(wanted, now[0]) ? now[0] : exampleOf(wanted);
  };
  const choices = forms.map((each, index): Choice => [index, formName(each)]);
  const unset = chosen.type === "array" && field.get() === undefined && now !== undefined;
  return [
    select(
      words.form.writtenAs(label),
      mapped(field, () => at, convert),
      choices,
    ),
    unset
      ? button(words.form.change(label), () => field.set(now))
      : control(label, draft, path, chosen),
  ];
}

function control(label: string, draft: Draft, path: Path, schema: Schema): Child {
  const field = draft.field(...path);
  const now = field.get();
  if (schema.anyOf) return choiceField(label, draft, path, schema, schema.anyOf);
  if (schema.const !== undefined) return null;
  if (schema.enum)
    return select(
      label,
      field,
      schema.enum.map((value) => [value, keyName(String(value))]),
      schema.default,
    );
  if (schema.type === "boolean")
    return toggle(label, { ...field, get: () => now ?? schema.default });
  if (accepts(schema, 0)) return numberField(label, field, schema);
  if (schema.type === "array")
    return schema.format ? tupleField(label, field, schema) : listField(label, draft, path, schema);
  if (schema.type === "object") {
    const inner = schema.oneOf && isGroup(now) ? (kindOf(schema.oneOf, now) ?? schema) : schema;
    return fold(label, `${draft.id}/form/${path.join("/")}`, () =>
      inner.properties ? schemaForm(draft, path, inner) : namedTexts(draft, path),
    );
  }
  if (schema.format === "colour") return colourField(label, field, PLAIN, schema.default);
  if (schema.format === "day" || schema.format === "deadline") return dateField(label, field);
  return [
    textField(label, field, { whole: true, placeholder: textOf(schema.default) }),
    schema.format === "file" &&
      fileButton(words.files.choose, draft.id, "", (name) => field.set(name)),
  ];
}

function keyField(
  draft: Draft,
  path: Path,
  key: string,
  schema: Schema,
  required = false,
): HTMLElement {
  const field = draft.field(...path, key);
  return el(
    "div",
    "key",
    control(keyName(key), draft, [...path, key], schema),
    schema.description && hint(schema.description),
    !required &&
      field.get() !== undefined &&
      button(words.form.reset(keyName(key)), () => field.set(undefined), "link"),
  );
}

/** The keys of the group at `path`, but for those that have controls elsewhere. */
export function schemaForm(
  draft: Draft,
  path: Path,
  schema: Schema,
  without: string[] = [],
): Child {
  return Object.entries(schema.properties ?? {})
    .filter(([key]) => !without.includes(key))
    .map(([key, inner]) => keyField(draft, path, key, inner, schema.required?.includes(key)));
}
