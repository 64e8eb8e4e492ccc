/* Which scene is shown, or which take turns. */
import { Scene } from "./api.js";
import { button, choicesOf, iconButton, select } from "./controls.js";
import { Child, el } from "./dom.js";
import { Draft } from "./draft.js";
import { chooseScene, scenePicture } from "./gallery.js";
import { icon } from "./icons.js";
import { sceneTitle } from "./live.js";
import { groupOf, isGroup, listOf, Path, setOrRemove, textOf, Value, valueAt } from "./value.js";
import { words } from "./words.js";

export const nameOf = (item: Value): string => textOf(isGroup(item) ? item.scene : item);

export function sceneButton(
  scenes: Scene[],
  name: string,
  chosen: (name: string) => void,
): HTMLElement {
  const change = async () => {
    const other = await chooseScene(scenes);
    if (other) chosen(other);
  };
  const label = el(
    "span",
    "lines",
    el("b", {}, sceneTitle(scenes, name)),
    el("small", {}, words.playlist.change),
  );
  return button([scenePicture(scenes, name), label], change, "item");
}

/** For the group at `path`. `usual` is what it shows if it names nothing; without that it may. */
export function playlistFields(draft: Draft, scenes: Scene[], path: Path, usual?: string): Child {
  const here = () => groupOf(valueAt(draft.value, path));
  const itemsNow = () => listOf(here().playlist ?? here().scene ?? usual);
  const items = itemsNow();
  const list = [...path, "playlist"];
  const write = (all: Value[]) => {
    const single = all.length === 1 ? nameOf(all[0] ?? "") : undefined;
    const several = all.length > 1;
    draft.edit(
      setOrRemove([...path, "scene"], single),
      setOrRemove(list, several ? all : undefined),
      ...(several ? [] : [setOrRemove([...path, "turn"], undefined)]),
    );
  };
  // A list that stays one is edited item by item, which keeps its comments.
  const spliced = () => Array.isArray(here().playlist);
  const add = async () => {
    const value = await chooseScene(scenes);
    if (value && spliced()) draft.edit({ op: "insert", path: [...list, itemsNow().length], value });
    else if (value) write([...itemsNow(), value]);
  };
  const row = (item: Value, at: number) => {
    const title = sceneTitle(scenes, nameOf(item));
    const replace = (name: string) =>
      spliced()
        ? draft.field(...list, at, ...(isGroup(item) ? ["scene"] : [])).set(name)
        : write([name]);
    const drop = () =>
      items.length > 2
        ? draft.edit({ op: "remove", path: [...list, at] })
        : write(items.filter((_, other) => other !== at));
    return el(
      "li",
      "row",
      sceneButton(scenes, nameOf(item), replace),
      at > 0 &&
        iconButton("up", words.moveEarlier(title), () =>
          draft.edit({ op: "move", path: [...list, at], to: at - 1 }),
        ),
      (items.length > 1 || !usual) && iconButton("trash", words.removeThing(title), drop),
    );
  };
  return [
    el("ol", "list", items.map(row)),
    button([icon("add"), items.length > 0 ? words.playlist.add : words.scenes.choose], add),
    items.length > 1 &&
      select(
        words.playlist.turn,
        draft.field(...path, "turn"),
        choicesOf(words.playlist.turns),
        draft.value.turn ?? "10m",
      ),
  ];
}
