/* A draft, moving. A stage that is still loading when the next edit is saved is given up. */
import { ApiError, request, url } from "./api.js";
import { el } from "./dom.js";
import { Draft } from "./draft.js";
import { Engine } from "./engine.js";
import { Footage } from "./footage.js";
import { Box, Layout, onShape, Pair, plainLayout, shapeOf } from "./geometry.js";
import { messageOf } from "./notice.js";
import { textOf } from "./value.js";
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

export async function loadStage(
  id: string,
  screen: Pair,
  pixels = PIXELS,
  control?: AbortController,
): Promise<Loaded> {
  const shrink = Math.min(Math.sqrt(pixels / (screen[0] * screen[1])), 1920 / Math.max(...screen));
  const side = (length: number) => Math.max(32, Math.round(length * shrink));
  const [width, height] = [side(screen[0]), side(screen[1])];
  const response = await request(
    url(`drafts/${id}/stage`, { width, height }),
    "GET",
    undefined,
    control,
  );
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
  hasVideo = false;
  private readonly footage: Footage;
  private engine?: Engine;
  private asked = "";
  private loading?: AbortController;
  private time = 0;
  private ahead = 0;

  constructor(
    private readonly draft: Draft,
    private screen: Pair,
    private readonly signal: AbortSignal,
    private readonly changed: () => void,
  ) {
    this.footage = new Footage(draft.id, signal);
    draft.listen(() => void this.follow());
    void this.follow();
    const frame = (now: number) => {
      if (signal.aborted) return;
      requestAnimationFrame(frame);
      if (this.paused || now - this.time < FRAME_MS || document.querySelector("dialog")) return;
      this.time = now;
      this.engine?.feed(this.footage);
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
    const wanted = `${this.screen.join()} ${this.draft.state.text}`;
    if (wanted === this.asked || this.signal.aborted) return;
    this.asked = wanted;
    this.loading?.abort();
    const control = (this.loading = new AbortController());
    this.canvas.setAttribute("aria-busy", "true");
    await this.load(control);
    if (control !== this.loading) return;
    this.canvas.setAttribute("aria-busy", "false");
    this.changed();
  }

  /** After a failure, the last good picture goes on. */
  private async load(control: AbortController): Promise<void> {
    try {
      const loading = loadStage(this.draft.id, this.screen, PIXELS, control);
      const [loaded, engine] = await Promise.all([
        loading,
        this.engine ?? Engine.create(this.canvas),
      ]);
      if (control !== this.loading) return;
      this.engine = engine;
      engine.show(loaded.stage, ...loaded.size);
      // The header counts whole seconds, so a small difference means none.
      this.ahead = Math.abs(loaded.ahead) > 3000 ? loaded.ahead : 0;
      engine.paint(this.time, Date.now() + this.ahead);
      this.hasVideo = engine.hasVideo;
      const { background } = onShape(this.draft.state.value ?? {}, shapeOf(this.screen));
      this.footage.play(this.hasVideo ? textOf(background) : "");
      this.layout = loaded.layout;
      this.warnings = loaded.warnings;
      this.problem = "";
    } catch (error) {
      if (control !== this.loading) return;
      this.problem =
        error instanceof WebAssembly.CompileError ? words.editor.oldBrowser : messageOf(error);
      if (error instanceof ApiError && error.status !== 422)
        setTimeout(() => this.resize(this.screen), RETRY_MS);
    }
  }
}
