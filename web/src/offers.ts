/* The list of offers on a sign. */
import { button, fold, hint, iconButton, textField } from "./controls.js";
import { Child, el, fill } from "./dom.js";
import { Draft } from "./draft.js";
import { addFile, fileButton, pickFile, PICTURES, thumbnail } from "./files.js";
import { icon } from "./icons.js";
import { describePeriod, periodFields } from "./period.js";
import { form } from "./sheets.js";
import { Edit, Field, Group, groupOf, localField, Path, textOf, valueAt } from "./value.js";
import { words } from "./words.js";

function photoButton(id: string, field: Field): HTMLElement {
  const show = () => {
    const name = textOf(field.get());
    fill(
      element,
      name ? thumbnail(id, name) : [icon("photo"), el("small", {}, words.offers.photo)],
    );
    element.setAttribute("aria-label", name ? words.offers.changePhoto : words.offers.addPhoto);
  };
  const element = button(
    "",
    () =>
      pickFile(PICTURES, async (file) => {
        field.set((await addFile(id, file)).name);
        show();
      }),
    "photo-button",
  );
  show();
  return element;
}

function mainFields(id: string, field: (key: string) => Field): HTMLElement {
  return el(
    "div",
    "offer",
    textField(words.offers.name, field("name"), {
      required: true,
      placeholder: words.offers.nameExample,
    }),
    textField(words.offers.price, field("price"), {
      required: true,
      placeholder: words.offers.priceExample,
    }),
    textField(words.offers.oldPrice, field("old_price")),
    photoButton(id, field("picture")),
  );
}

/** An offer is whole before it is added, so that no made-up price can reach the window. */
export async function askOffer(id: string): Promise<Group | undefined> {
  const offer: Group = {};
  const fields = mainFields(id, (key) => localField(undefined, (value) => (offer[key] = value)));
  return (await form(words.offers.add, words.add, fields)) ? offer : undefined;
}

function offerCard(draft: Draft, list: Path, index: number, count: number): HTMLElement {
  const path = [...list, index];
  const offer = groupOf(valueAt(draft.value, path));
  const field = (key: string) => draft.field(...path, key);
  const name = textOf(offer.name);
  const move = (to: number) => draft.edit({ op: "move", path, to });
  const title = [words.offers.more, describePeriod(offer)].filter(Boolean).join(" · ");
  const more = fold(title, `${draft.id}/${path.join("/")}`, () => [
    textField(words.offers.note, field("note")),
    offer.picture !== undefined &&
      button(words.offers.removePhoto, () => field("picture").set(undefined)),
    periodFields(field),
  ]);
  return el(
    "div",
    { class: "entry", role: "group", "aria-label": name },
    mainFields(draft.id, field),
    el(
      "div",
      "entry-foot",
      more,
      el(
        "div",
        "row",
        index > 0 && iconButton("up", words.moveEarlier(name), () => move(index - 1)),
        count > 1 &&
          iconButton("trash", words.removeThing(name), () => draft.edit({ op: "remove", path })),
      ),
    ),
  );
}

/** `makeRoom` gives the edits that go with one more offer. */
export function offersList(draft: Draft, path: Path, makeRoom: () => Promise<Edit[]>): Child {
  const field = draft.field(...path);
  const offers = field.get();
  const add = async () => {
    const value = await askOffer(draft.id);
    const room = await makeRoom();
    const now = field.get();
    if (value && Array.isArray(now))
      draft.edit({ op: "insert", path: [...path, now.length], value }, ...room);
    else if (value) field.set([value]);
  };
  if (!Array.isArray(offers))
    return [hint(words.offers.fromFile(textOf(offers))), button(words.offers.typeInstead, add)];
  return [
    button([icon("add"), words.offers.addAnother], add, "soft"),
    offers.map((_, index) => offerCard(draft, path, index, offers.length)),
  ];
}

export const spreadsheetButton = (draft: Draft, path: Path): Child => [
  fileButton(words.offers.spreadsheet, draft.id, ".csv,text/csv", (name) =>
    draft.field(...path).set(name),
  ),
  hint(words.offers.spreadsheetHint),
];
