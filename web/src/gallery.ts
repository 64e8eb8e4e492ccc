/* Scenes by sight, and the ways to begin a new one. */
import { DraftState, get, listScenes, post, Scene, url } from "./api.js";
import { button, card } from "./controls.js";
import { Child, el } from "./dom.js";
import { BACKGROUNDS, download, pickFile, upload } from "./files.js";
import { icon } from "./icons.js";
import { lazyImage } from "./lazy_image.js";
import { sceneTitle } from "./live.js";
import { toast } from "./notice.js";
import { choose, sheet } from "./sheets.js";
import { setOrRemove } from "./value.js";
import { words } from "./words.js";

/** Not a scene, but it may stand wherever one does in the settings. */
const SEASONS: Scene = {
  id: "seasons",
  name: "seasons",
  title: "",
  shipped: true,
  published: true,
  changed: false,
  used: false,
};

export function scenePicture(scenes: Scene[], name: string): HTMLElement {
  const names = name === SEASONS.name ? ["spring", "summer", "autumn", "village"] : [name];
  const shown = scenes.filter((scene) => names.includes(scene.name));
  const images = shown.map((scene) => lazyImage(url(`scenes/${scene.id}/thumbnail`)));
  return el("span", "scene-picture", images);
}

export function sceneGrid(
  all: Scene[],
  some: Scene[],
  action: (scene: Scene) => unknown,
): HTMLElement {
  return el(
    "div",
    "gallery",
    some.map((scene) => {
      const unpublished = !scene.shipped && (scene.changed || !scene.published);
      const note = unpublished ? words.publish.unpublished : scene.used && words.scenes.used;
      const content = [
        scenePicture(all, scene.name),
        el("b", {}, sceneTitle(all, scene.name)),
        note && el("small", {}, note),
      ];
      return button(content, () => action(scene), "scene");
    }),
  );
}

/** The name of a scene that the settings can use. */
export function chooseScene(scenes: Scene[]): Promise<string | undefined> {
  const usable = scenes.filter((scene) => scene.shipped || scene.published);
  const sorted = usable.sort((a, b) => Number(a.shipped) - Number(b.shipped));
  return sheet<string>(words.scenes.choose, (close) =>
    sceneGrid(scenes, [SEASONS, ...sorted], (scene) => close(scene.name)),
  );
}

function freeTitle(scenes: Scene[], wanted: string): string {
  let title = wanted;
  for (let count = 2; scenes.some((scene) => !scene.shipped && scene.title === title); count++)
    title = `${wanted} ${count}`;
  return title;
}

export const openScene = (scene: { id: string }): void =>
  void (location.hash = `scene/${scene.id}`);

async function startFrom(scenes: Scene[], scene: Scene): Promise<void> {
  const title = freeTitle(scenes, words.scenes.mine(sceneTitle(scenes, scene.name)));
  openScene(await post<DraftState>("drafts", { from: scene.id, title }));
}

export function photoStart(scenes: Scene[]): HTMLElement {
  const start = () =>
    pickFile(BACKGROUNDS, async (file) => {
      const address = url("drafts/photo", {
        name: file.name,
        title: freeTitle(scenes, words.scenes.firstTitle),
      });
      openScene(await upload<DraftState>(address, file, words.files.wintering));
    });
  const label = el(
    "span",
    {},
    el("b", {}, words.scenes.fromPhoto),
    el("small", {}, words.scenes.fromPhotoHint),
  );
  return button([icon("photo"), label], start, "hero");
}

/** It waits to be published, on the page that asks for the shop's name and logo. */
async function followSeasons(): Promise<void> {
  const { revision } = await get<DraftState>("drafts/settings");
  const edits = [
    setOrRemove(["playlist"], undefined),
    setOrRemove(["turn"], undefined),
    setOrRemove(["scene"], SEASONS.name),
  ];
  await post("drafts/settings/edit", { revision, edits });
  location.hash = "times/shop";
}

export function shippedScenes(scenes: Scene[]): Child {
  return [
    el("h2", {}, words.scenes.shipped),
    sceneGrid(scenes, [...scenes.filter((scene) => scene.shipped), SEASONS], (scene) =>
      scene === SEASONS ? followSeasons() : startFrom(scenes, scene),
    ),
  ];
}

function importFile(): void {
  pickFile("", async (file) => {
    const answer = await choose(
      words.transfer.import,
      words.transfer.warning(file.name),
      words.transfer.answers,
    );
    if (!answer) return;
    const { scenes } = await upload<{ scenes: string[] }>(
      url("import", answer === "show" ? { show: 1 } : {}),
      file,
    );
    dispatchEvent(new Event("outdated"));
    toast(words.transfer.imported(scenes.length));
  });
}

export async function scenesPage(): Promise<Child> {
  const scenes = await listScenes();
  const own = scenes.filter((scene) => !scene.shipped);
  return [
    own.length > 0 && [el("h2", {}, words.scenes.own), sceneGrid(scenes, own, openScene)],
    photoStart(scenes),
    shippedScenes(scenes),
    card(
      words.transfer.title,
      el("p", "hint", words.transfer.hint),
      download(words.transfer.exportAll, url("export")),
      button([icon("upload"), words.transfer.import], importFile),
    ),
  ];
}
