/* A video background in the preview. The phone plays it; if it cannot, the first frame stays. */
import { fileUrl, request } from "./api.js";
import { el } from "./dom.js";
import { Box } from "./geometry.js";

export class Footage {
  private readonly video = el("video", { loop: true, playsinline: true });
  private readonly canvas = el("canvas");
  private name = "";
  private fetching?: AbortController;

  constructor(
    private readonly id: string,
    signal: AbortSignal,
  ) {
    this.video.muted = true;
    signal.addEventListener("abort", () => this.play(""));
  }

  /** A file of the draft, or "" for none. */
  play(name: string): void {
    if (name === this.name) return;
    this.name = name;
    this.fetching?.abort();
    URL.revokeObjectURL(this.video.src);
    this.video.removeAttribute("src");
    this.video.load();
    if (name) this.fetch(name).catch(() => undefined);
  }

  /** The frame, lying at `place` in a picture of that size; null if there is none yet. */
  frame(place: Box, width: number, height: number): Uint8ClampedArray | null {
    const context = this.canvas.getContext("2d", { willReadFrequently: true });
    if (!context || this.video.readyState < HTMLMediaElement.HAVE_CURRENT_DATA) return null;
    Object.assign(this.canvas, { width, height });
    context.drawImage(this.video, ...place);
    return context.getImageData(0, 0, width, height).data;
  }

  /** Whole, since the server sends no ranges, and with a type, since Safari does not guess one. */
  private async fetch(name: string): Promise<void> {
    this.fetching = new AbortController();
    const response = await request(fileUrl(this.id, name), "GET", undefined, this.fetching);
    const type = /\.(webm|mkv)$/i.test(name) ? "video/webm" : "video/mp4";
    this.video.src = URL.createObjectURL(new Blob([await response.blob()], { type }));
    await this.video.play();
  }
}
