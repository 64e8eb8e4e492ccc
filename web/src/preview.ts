/* A draft, moving. One stage is asked for at a time, and then whatever is newest. */
import { ApiError, request, url } from "./api.js";
import { el } from "./dom.js";
import { Draft } from "./draft.js";
import { Engine } from "./engine.js";
import { Box, Layout, Pair, plainLayout } from "./geometry.js";
import { messageOf } from "./notice.js";
import { words } from "./words.js";

/** Enough for a phone, and small enough to arrive quickly. */
const PIXELS = 854 * 480;
const FRAME_MS = 30;
const RETRY_MS = 2000;

export interface Loaded {
  stage: ArrayBuffer;
  size: Pair;
  layout: Layout;
  warnings: string;
  /** How far the window's clock, which the stage is made for, is ahead of the phone's. */
  ahead: number;
}

export async function loadStage(id: string, screen: Pair, pixels = PIXELS): Promise<Loaded> {
  const shrink = Math.min(Math.sqrt(pixels / (screen[0] * screen[1])), 1920 / Math.max(...screen));
  const side = (length: number) => Math.max(32, Math.round(length * shrink));
  const [width, height] = [side(screen[0]), side(screen[1])];
  const response = await request(url(`drafts/${id}/stage`, { width, height }));
  const told = JSON.parse(response.headers.get("Snowpane-Layout") ?? "") as {
    origin: Pair;
    scale: Pair;
    photo: Box | null;
    warnings: string | null;
  };
  const share = ([x, y]: Pair | Box): Pair => [x / width, y / height];
  const photo: Box | null = told.photo && [
    ...share(told.photo),
    ...share([told.photo[2], told.photo[3]]),
  ];
  const layout = {
    ...plainLayout([width, height]),
    origin: share(told.origin),
    scale: share(told.scale),
    photo,
  };
  return {
    ahead: Date.parse(response.headers.get("Date") ?? "") - Date.now() || 0,
    stage: await response.arrayBuffer(),
    size: [width, height],
    layout,
    warnings: told.warnings ?? "",
  };
}

export class Preview {
  readonly canvas = el("canvas", { role: "img", "aria-label": words.editor.preview });
  /** Null until a stage has arrived for this size of screen. */
  layout: Layout | null = null;
  problem = "";
  warnings = "";
  paused = matchMedia("(prefers-reduced-motion: reduce)").matches;
  private engine?: Engine;
  private asked = "";
  private loading = false;
  private time = 0;
  private ahead = 0;

  constructor(
    private readonly draft: Draft,
    private screen: Pair,
    private readonly signal: AbortSignal,
    private readonly changed: () => void,
  ) {
    draft.listen(() => void this.follow());
    void this.follow();
    const frame = (now: number) => {
      if (signal.aborted) return;
      requestAnimationFrame(frame);
      if (this.paused || now - this.time < FRAME_MS || document.querySelector("dialog")) return;
      this.time = now;
      this.engine?.paint(now, Date.now() + this.ahead);
    };
    requestAnimationFrame(frame);
  }

  resize(screen: Pair): void {
    this.screen = screen;
    this.layout = null;
    this.asked = "";
    void this.follow();
  }

  private async follow(): Promise<void> {
    const wanted = () => `${this.screen.join()} ${this.draft.state.text}`;
    if (this.loading) return;
    this.loading = true;
    while (this.asked !== wanted() && !this.signal.aborted) {
      this.asked = wanted();
      this.canvas.setAttribute("aria-busy", "true");
      await this.load();
      this.changed();
    }
    this.canvas.setAttribute("aria-busy", "false");
    this.loading = false;
  }

  /** After a failure, the last good picture goes on. */
  private async load(): Promise<void> {
    const screen = this.screen;
    try {
      const loading = loadStage(this.draft.id, screen);
      const [loaded, engine] = await Promise.all([
        loading,
        this.engine ?? Engine.create(this.canvas),
      ]);
      this.engine = engine;
      if (screen !== this.screen) return;
      engine.show(loaded.stage, ...loaded.size);
      // The header counts whole seconds, so a small difference means none.
      this.ahead = Math.abs(loaded.ahead) > 3000 ? loaded.ahead : 0;
      engine.paint(this.time, Date.now() + this.ahead);
      this.layout = loaded.layout;
      this.warnings = loaded.warnings;
      this.problem = "";
    } catch (error) {
      this.problem =
        error instanceof WebAssembly.CompileError ? words.editor.oldBrowser : messageOf(error);
      if (error instanceof ApiError && error.status !== 422)
        setTimeout(() => this.resize(this.screen), RETRY_MS);
    }
  }
}
