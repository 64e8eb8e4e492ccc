/* The coming week, as the settings in hand would make it. */
import { get, Scene } from "./api.js";
import { hint } from "./controls.js";
import { Child, el, fill } from "./dom.js";
import { Draft } from "./draft.js";
import { sceneTitle } from "./live.js";
import { words } from "./words.js";

interface Span {
  from: number;
  to: number;
  day: string;
  start: string;
  end: string;
  scene: string[];
  lit: boolean;
}

const TINTS = 6;

function share(time: string): number {
  const [hours = 0, minutes = 0] = time.split(":").map(Number);
  return (hours + minutes / 60) / 24;
}

function chart(now: number, spans: Span[], scenes: Scene[]): Child {
  const titleOf = (span: Span) => span.scene.map((name) => sceneTitle(scenes, name)).join(", ");
  const titles = [...new Set(spans.filter((span) => span.lit).map(titleOf))];
  const tint = (title: string) => `tint-${titles.indexOf(title) % TINTS}`;
  const block = (span: Span) => {
    const width = share(span.end) - share(span.start);
    const text = width === 1 ? words.period.times.none : `${span.start}–${span.end}`;
    const element = el(
      "span",
      { class: `span ${tint(titleOf(span))}`, title: `${text} ${titleOf(span)}` },
      el("span", width > 0.3 ? "" : "unseen", text),
      el("span", "unseen", ` ${titleOf(span)}. `),
    );
    Object.assign(element.style, { left: `${share(span.start) * 100}%`, width: `${width * 100}%` });
    return element;
  };
  const marker = (span: Span) => {
    const element = el("span", { class: "now", title: words.week.now });
    element.style.left = `${(share(span.start) + (now - span.from) / 86400) * 100}%`;
    return element;
  };
  const row = (day: string) => {
    const all = spans.filter((span) => span.day === day);
    const name = new Date(`${day}T12:00`).toLocaleDateString(words.language, {
      weekday: "short",
      day: "numeric",
    });
    const lit = all.filter((span) => span.lit);
    return el(
      "li",
      {},
      el("span", {}, name),
      el(
        "span",
        "track",
        lit.length > 0 ? lit.map(block) : el("small", {}, words.week.dark),
        all.filter((span) => span.from <= now && now < span.to).map(marker),
      ),
    );
  };
  return [
    el("ol", "week", [...new Set(spans.map((span) => span.day))].map(row)),
    el(
      "div",
      { class: "legend", "aria-hidden": true },
      titles.map((title) => el("span", {}, el("i", tint(title)), title)),
    ),
  ];
}

/** It follows the draft by itself. */
export function weekView(draft: Draft, scenes: Scene[]): HTMLElement {
  const element = el("div", "stack");
  let asked = -1;
  const follow = async () => {
    const { revision } = draft.state;
    if (revision === asked) return;
    asked = revision;
    const week = await get<{ now: number; spans: Span[] }>("drafts/settings/week").catch(
      () => null,
    );
    if (revision !== asked) return;
    element.classList.toggle("stale", !week);
    if (week) fill(element, chart(week.now, week.spans, scenes));
    else if (!element.firstChild) fill(element, hint(words.week.unknown));
  };
  draft.listen(() => void follow());
  void follow();
  return element;
}
