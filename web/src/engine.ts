/* The window's own engine, drawing into a canvas. The other side of this is ../engine.c. */
import { Footage } from "./footage.js";
import { Box } from "./geometry.js";
import { words } from "./words.js";

interface Exports {
  memory: WebAssembly.Memory;
  engine_create(): number;
  engine_allocate(size: number): number;
  engine_show(engine: number, stage: number): number;
  engine_video_place(engine: number): number;
  engine_video_width(engine: number): number;
  engine_video_begin(engine: number): number;
  engine_video_end(engine: number): void;
  engine_paint(engine: number, now: number, wall: number): number;
}

let compiled: WebAssembly.Module | undefined;

export class Engine {
  private readonly engine: number;

  private constructor(
    private readonly wasm: Exports,
    private readonly canvas: HTMLCanvasElement,
  ) {
    this.engine = wasm.engine_create();
  }

  /** Each has memory of its own, which goes when it does. */
  static async create(canvas: HTMLCanvasElement): Promise<Engine> {
    compiled ??= await WebAssembly.compileStreaming(fetch("engine.wasm"));
    const instance = await WebAssembly.instantiate(compiled);
    return new Engine(instance.exports as unknown as Exports, canvas);
  }

  show(stage: ArrayBuffer, width: number, height: number): void {
    const at = this.wasm.engine_allocate(stage.byteLength);
    if (at) new Uint8Array(this.wasm.memory.buffer, at).set(new Uint8Array(stage));
    if (!at || !this.wasm.engine_show(this.engine, at)) throw new Error(words.editor.cannotPreview);
    if (this.canvas.width !== width || this.canvas.height !== height)
      Object.assign(this.canvas, { width, height });
  }

  get hasVideo(): boolean {
    return this.wasm.engine_video_place(this.engine) !== 0;
  }

  feed(footage: Footage): void {
    const at = this.wasm.engine_video_place(this.engine);
    if (!at) return;
    const place = [...new Int32Array(this.wasm.memory.buffer, at, 4)] as Box;
    const pixels = footage.frame(
      place,
      this.wasm.engine_video_width(this.engine),
      this.canvas.height,
    );
    const to = pixels && this.wasm.engine_video_begin(this.engine);
    if (!to) return;
    new Uint8Array(this.wasm.memory.buffer, to).set(pixels);
    this.wasm.engine_video_end(this.engine);
  }

  /** `wall` is in milliseconds since 1970. */
  paint(now: number, wall: number): void {
    const { width, height } = this.canvas;
    const at = this.wasm.engine_paint(this.engine, now, wall);
    if (!at) return;
    const pixels = new Uint8ClampedArray(this.wasm.memory.buffer, at, width * height * 4);
    this.canvas
      .getContext("2d", { alpha: false })
      ?.putImageData(new ImageData(pixels, width), 0, 0);
  }
}
