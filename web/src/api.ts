/* The requests of docs/api.md. */
import { Group } from "./value.js";
import { words } from "./words.js";

export interface Problem {
  message: string;
  file?: string;
  line?: number;
}

export interface DraftState {
  id: string;
  name: string;
  title: string;
  revision: number;
  value: Group | null;
  text: string;

  can_undo: boolean;
  can_redo: boolean;
  published: boolean;
  changed: boolean;
  problem: Problem | null;
  /** After publishing: false if the daemon was not there to take it. */
  taken?: boolean;
}

export interface Scene {
  id: string;
  name: string;
  title: string;
  shipped: boolean;
  published: boolean;
  changed: boolean;
  used: boolean;
}

export interface Output {
  name: string;
  mode: string;
  rotation: number;
  scene: string | null;
  problem: string | null;
  warnings: string | null;
}

export interface Status {
  state: string;
  problem: string | null;
  outputs: Output[];
}

export class ApiError extends Error {
  /** `status` is 0 if nothing answered. */
  constructor(
    readonly status: number,
    message: string,
    readonly draft?: DraftState,
  ) {
    super(message);
  }
}

export function url(path: string, query: Record<string, string | number> = {}): string {
  const pairs = Object.entries(query).map(([key, value]) => `${key}=${encodeURIComponent(value)}`);
  return `api/${path}${pairs.length > 0 ? "?" : ""}${pairs.join("&")}`;
}

export const fileUrl = (id: string, name: string): string =>
  url(`drafts/${id}/files/${encodeURIComponent(name)}`);

function refusal(status: number, text: string): ApiError {
  if (status === 401) dispatchEvent(new Event("unpaired"));
  try {
    const body = JSON.parse(text) as { error: Problem; draft?: DraftState };
    return new ApiError(status, body.error.message, body.draft);
  } catch {
    return new ApiError(status, words.network.refused(status));
  }
}

const PATIENCE_MS = 180_000;

/** The answer, if it is a success. */
export async function request(
  address: string,
  method = "GET",
  body?: object,
  control = new AbortController(),
): Promise<Response> {
  const timer = setTimeout(() => control.abort(), PATIENCE_MS);
  const response = await fetch(address, {
    method,
    signal: control.signal,
    cache: "no-store",
    headers: body ? { "Content-Type": "application/json" } : {},
    body: body ? JSON.stringify(body) : null,
  }).catch(() => null);
  clearTimeout(timer);
  if (!response) throw new ApiError(0, words.network.unreachable);
  if (!response.ok) throw refusal(response.status, await response.text());
  return response;
}

async function json<T>(method: string, path: string, body?: object): Promise<T> {
  const response = await request(url(path), method, body);
  try {
    return (await response.json()) as T;
  } catch {
    throw new ApiError(0, words.network.unreachable);
  }
}

export const get = <T>(path: string): Promise<T> => json<T>("GET", path);
export const post = <T>(path: string, body: object = {}): Promise<T> => json<T>("POST", path, body);
export const remove = (path: string): Promise<unknown> => json("DELETE", path);

export const listScenes = async (): Promise<Scene[]> =>
  (await get<{ scenes: Scene[] }>("scenes")).scenes;

/** Only XMLHttpRequest tells how far an upload has come. */
export function send<T>(
  address: string,
  file: Blob,
  progress?: (share: number) => void,
  signal?: AbortSignal,
): Promise<T> {
  return new Promise((resolve, reject) => {
    const transfer = new XMLHttpRequest();
    transfer.open("POST", address);
    transfer.setRequestHeader("Content-Type", "application/octet-stream");
    transfer.upload.onprogress = (event) => progress?.(event.loaded / event.total);
    transfer.onerror = () => reject(new ApiError(0, words.network.unreachable));
    transfer.onabort = () => reject(new ApiError(0, words.files.cancelled));
    transfer.onload = () => {
      if (transfer.status === 200) resolve(JSON.parse(transfer.responseText) as T);
      else reject(refusal(transfer.status, transfer.responseText));
    };
    signal?.addEventListener("abort", () => transfer.abort());
    transfer.send(file);
  });
}
