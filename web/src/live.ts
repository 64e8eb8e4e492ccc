/* What the window shows at this moment, in a picture and in words. */
import { get, Output, request, Scene, Status, url } from "./api.js";
import { el, fill, poll, refill } from "./dom.js";
import { problemNote } from "./draft_bar.js";
import { warning } from "./notice.js";
import { same } from "./value.js";
import { words } from "./words.js";

export function sceneTitle(scenes: Scene[], name: string): string {
  const scene = scenes.find((each) => each.name === name);
  const file = name.replace(/\/(scene\.cfg)?$/, "").replace(/.*\//, "");
  return words.shipped[name] ?? scene?.title ?? file;
}

function troubles({ problem, outputs }: Status): string[] {
  const all = [
    problem,
    ...outputs.flatMap((output) => [output.problem, ...(output.warnings ?? "").split("\n")]),
  ];
  return [...new Set(all.filter((text): text is string => Boolean(text)))];
}

interface Pane {
  image: HTMLImageElement;
  caption: HTMLElement;
  element: HTMLElement;
}

function newPane(): Pane {
  const [image, caption] = [el("img", { alt: words.live.picture, hidden: true }), el("figcaption")];
  return { image, caption, element: el("figure", "live", el("div", "bezel", image), caption) };
}

async function refreshPicture(image: HTMLImageElement, output: Output): Promise<void> {
  const response = await request(url("screenshot", { screen: output.name, width: 640 })).catch(
    () => null,
  );
  const old = image.src;
  if (response) image.src = URL.createObjectURL(await response.blob());
  image.hidden = !response;
  URL.revokeObjectURL(old);
}

export interface LiveOptions {
  seconds?: number;
  /** Is told whenever the scenes that are showing change. */
  showing?: (names: string[]) => void;
}

export function liveWindow(
  scenes: Scene[],
  signal: AbortSignal,
  { seconds = 4, showing }: LiveOptions = {},
): HTMLElement {
  const pictures = el("div", "stack");
  const notes = el("div", { class: "stack", role: "status" });
  let panes = [newPane()];
  let told: unknown;
  fill(
    pictures,
    panes.map((pane) => pane.element),
  );

  const describe = (status: Status | null) => {
    const outputs = status?.outputs ?? [];
    const names = outputs.map((output) => output.scene ?? "");
    const now = [status?.state, names, status && troubles(status)];
    if (same(now, told)) return;
    told = now;
    if (panes.length !== outputs.length) {
      panes = outputs.map(newPane);
      fill(
        pictures,
        panes.map((pane) => pane.element),
      );
    }
    outputs.forEach((output, at) => {
      const lit =
        status?.state === "showing" || Boolean(output.scene && status?.state !== "closed");
      const text = lit
        ? words.live.showing(sceneTitle(scenes, output.scene ?? ""))
        : words.live.states[status?.state ?? ""];
      panes[at]?.element.classList.toggle("dark", status?.state === "closed");
      const caption = panes[at]?.caption;
      if (caption)
        fill(
          caption,
          el("span", lit ? "dot lit" : "dot"),
          outputs.length > 1 && `${output.name}: `,
          text,
        );
    });
    refill(
      notes,
      !status && warning(words.live.silent),
      status && [
        outputs.length === 0 && warning(words.live.states.waiting ?? ""),
        troubles(status).map(problemNote),
      ],
    );
    showing?.(names);
  };

  poll(signal, seconds, async () => {
    const status = await get<Status>("status").catch(() => null);
    describe(status);
    for (const [at, output] of status?.outputs.entries() ?? []) {
      const pane = panes[at];
      if (pane) await refreshPicture(pane.image, output);
    }
  });
  return el("div", "stack", pictures, notes);
}
