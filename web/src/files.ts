/* Getting files from the phone to the window. */
import { fileUrl, send, url } from "./api.js";
import { button } from "./controls.js";
import { el } from "./dom.js";
import { icon } from "./icons.js";
import { attempt, dismissToast } from "./notice.js";
import { sheet } from "./sheets.js";
import { words } from "./words.js";

export const PICTURES = "image/*,.heic,.svg,.pdf";
export const BACKGROUNDS = `${PICTURES},video/*`;

/** The server's limits, in MB. A browser may not hear a refusal while it is still sending. */
const MOST_MB = { file: 256, archive: 1024 };

/** `use` runs only if a file is chosen; not every browser tells when none is. */
export function pickFile(accept: string, use: (file: File) => Promise<void>): void {
  document.querySelector("input[type=file]")?.remove();
  const input = el("input", { type: "file", accept: accept || undefined, hidden: true });
  input.onchange = () => {
    const file = input.files?.[0];
    input.remove();
    if (file) void attempt(() => use(file));
  };
  document.body.append(input);
  input.click();
}

/** Shows how far it has come, and then `afterwards` while the server looks at it. */
export async function upload<T>(
  address: string,
  file: File,
  afterwards = words.files.checking,
): Promise<T> {
  const most = address.startsWith(url("import")) ? MOST_MB.archive : MOST_MB.file;
  if (file.size > most * 2 ** 20) throw new Error(words.files.tooLarge(file.name, most));
  const bar = el("progress", { max: 1, value: 0, "aria-label": words.files.sending });
  const state = el("p", { role: "status" }, file.name);
  const control = new AbortController();
  let finish = (): void => undefined;
  dismissToast();
  void sheet(words.files.sending, (close) => {
    finish = close;
    return [state, bar];
  }).then(() => control.abort());
  const progress = (share: number) => {
    bar.value = share;
    if (share < 1) return;
    bar.removeAttribute("value");
    state.textContent = afterwards;
  };
  try {
    return await send<T>(address, file, progress, control.signal);
  } finally {
    finish();
  }
}

/** Adds a file to a draft, and gives the name that it has there. */
export const addFile = (id: string, file: File): Promise<{ name: string; video: boolean }> =>
  upload(url(`drafts/${id}/files`, { name: file.name }), file);

/** The same without a word, for what the page has made or fetched itself. */
export async function addBlob(id: string, name: string, blob: Blob): Promise<string> {
  return (await send<{ name: string }>(url(`drafts/${id}/files`, { name }), blob)).name;
}

export function fileButton(
  label: string,
  id: string,
  accept: string,
  use: (name: string, video: boolean) => void,
): HTMLElement {
  return button([icon("upload"), label], () =>
    pickFile(accept, async (file) => {
      const { name, video } = await addFile(id, file);
      use(name, video);
    }),
  );
}

/** A browser cannot show all that the loader can read, such as HEIC. */
export function thumbnail(id: string, name: string): HTMLElement {
  const image = el("img", { src: fileUrl(id, name), alt: "", loading: "lazy" });
  image.onerror = () => image.replaceWith(icon("picture"));
  return el("span", "thumbnail", image);
}

export function download(label: string, address: string): HTMLElement {
  return el("a", { class: "button", href: address, download: true }, icon("download"), label);
}
