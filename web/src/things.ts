/* Objects as the user thinks of them. */
import { Icon } from "./icons.js";
import { describePeriod } from "./period.js";
import { keyName } from "./schema_form.js";
import { Group, listOf, textOf } from "./value.js";
import { words } from "./words.js";

const ICONS: Record<string, Icon> = {
  text: "text",
  clock: "clock",
  rain: "rain",
  rising: "bubbles",
  falling: "confetti",
  fireworks: "fireworks",
  shooting_stars: "comet",
  aurora: "aurora",
  countdown: "countdown",
  picture: "picture",
  offers: "offers",
  qr: "qr",
  hours: "clock",
  stars: "stars",
  moon: "moon",
  lights: "lights",
  smoke: "smoke",
  crossing: "crossing",
  line: "shape",
  polygon: "shape",
  rect: "shape",
  mask: "shape",
};

/** `kind` is the object's leading key. */
export function describe(
  kind: string,
  object: Group,
): { icon: Icon; name: string; detail: string } {
  const plain = object.text === "{time}" ? "clock" : kind;
  const sort = object.countdown === undefined ? plain : "countdown";
  const detail = typeof object[kind] === "string" ? textOf(object[kind]) : textOf(object.heading);
  return {
    icon: ICONS[sort] ?? "stars",
    name: words.kinds[sort] ?? keyName(sort),
    detail: [detail, describePeriod(object)].filter(Boolean).join(" · "),
  };
}

/** What the shop has to say, which new things keep clear of. */
export const isMessage = (object: Group): boolean =>
  ["text", "offers", "qr", "hours"].some((key) => key in object) ||
  ("picture" in object && !isScenery(object));

/** Part of a scene's art, which a stray finger must not pull apart. It is chosen from the list. */
export function isScenery(object: Group): boolean {
  if ("picture" in object) {
    const bleeds = listOf(object.box).some((length) => Number(length) <= 0);
    return object.box === undefined || object.snow === "soft" || (object.snow === "none" && bleeds);
  }
  return (
    ["mask", "line", "polygon"].some((key) => key in object) ||
    ("rect" in object && object.fill === undefined)
  );
}
