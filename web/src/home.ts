/* The first page: the window as it is, and the shortest ways to make it one's own. */
import { DraftState, get, listScenes } from "./api.js";
import { button } from "./controls.js";
import { Child, el, fill } from "./dom.js";
import { openScene, photoStart, sceneGrid, shippedScenes } from "./gallery.js";
import { icon } from "./icons.js";
import { liveWindow } from "./live.js";
import { clockOffer } from "./machine.js";
import { warning } from "./notice.js";
import { words } from "./words.js";

export async function homePage(signal: AbortSignal): Promise<Child> {
  const [scenes, settings] = await Promise.all([listScenes(), get<DraftState>("drafts/settings")]);
  const own = scenes.filter((scene) => !scene.shipped);
  const actions = el("div", "stack");
  const showing = (names: string[]) => {
    const scene = own.find((each) => names.includes(each.name));
    fill(
      actions,
      scene && button([icon("edit"), words.live.edit], () => openScene(scene), "primary"),
    );
  };
  return [
    liveWindow(scenes, signal, { showing }),
    actions,
    settings.changed &&
      warning(words.publish.settingsWaiting, el("a", { href: "#times" }, words.publish.look)),
    clockOffer(),
    photoStart(scenes),
    own.length > 0 && [el("h2", {}, words.scenes.own), sceneGrid(scenes, own, openScene)],
    shippedScenes(scenes),
  ];
}
