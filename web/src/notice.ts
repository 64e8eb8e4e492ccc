/* Telling the user something without getting in her way. */
import { Child, el, fill } from "./dom.js";
import { icon } from "./icons.js";
import { words } from "./words.js";

const toasts = el("div", { class: "toasts", role: "status" });
const spoken = el("div", { class: "unseen", role: "status" });
document.body.append(toasts, spoken);
let timer = 0;

export function dismissToast(): void {
  fill(toasts);
}

function show(kind: string, ...children: Child[]): void {
  // Everything outside a modal dialog lies beneath it, and is hidden from screen readers.
  const top = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  if (toasts.parentNode !== top) top.append(toasts);
  clearTimeout(timer);
  fill(toasts, el("div", { class: `toast ${kind}`, role: kind ? "alert" : undefined }, children));
}

export function toast(message: string, action?: Child): void {
  show("", el("span", {}, message), action);
  timer = setTimeout(dismissToast, 6000);
}

/** Says `message` for as long as the work takes. */
export async function meanwhile<T>(message: string, work: Promise<T>): Promise<T> {
  show("", el("span", {}, message));
  const mine = toasts.firstChild;
  try {
    return await work;
  } finally {
    mine?.remove();
  }
}

/** For screen readers alone. */
export function announce(message: string): void {
  spoken.textContent = message;
}

/** The server's message as a sentence. Folders and lines help only those who can see the files. */
export function messageOf(error: unknown): string {
  const text = (error instanceof Error ? error.message : String(error))
    .replace(/^\S+\.(cfg|conf):(\d+:)? /, "")
    .replace(/(^|["\s])(\/\S*\/)?own\/[\w-]+\//g, "$1")
    .replace(/`([^`]*)`/g, "“$1”");
  return /^[a-z]+ /.test(text) ? text.charAt(0).toUpperCase() + text.slice(1) : text;
}

/** It stays until it is closed. */
export function complain(error: unknown): void {
  const close = el("button", { class: "round", "aria-label": words.close }, icon("close"));
  close.onclick = dismissToast;
  show("bad", el("span", {}, messageOf(error)), close);
}

/** Does what the user has asked for, and tells her if that fails. */
export function attempt(work: () => unknown): Promise<void> {
  return new Promise((resolve) => resolve(work())).then(() => undefined, complain);
}

export function warning(message: string, ...more: Child[]): HTMLElement {
  return el("div", "warning", icon("warning"), el("div", {}, el("p", {}, message), more));
}
