/* Gets in, and shows the page that the address names. */
import { get } from "./api.js";
import { button } from "./controls.js";
import { pair, pairingPage } from "./devices.js";
import { Child, el, fill } from "./dom.js";
import { editorPage } from "./editor.js";
import { scenesPage } from "./gallery.js";
import { homePage } from "./home.js";
import { Icon, icon } from "./icons.js";
import { dismissToast, messageOf, warning } from "./notice.js";
import { setupPage, timesPage } from "./settings_pages.js";
import { words } from "./words.js";

type Tab = keyof typeof words.tabs;

const TABS: Record<Tab, [Icon, (signal: AbortSignal) => Promise<Child>]> = {
  window: ["window", homePage],
  scenes: ["scenes", scenesPage],
  times: ["calendar", timesPage],
  setup: ["settings", setupPage],
};

const root = el("div", "app");
let leaving = new AbortController();

function withTabs(current: Tab, content: Child): Child {
  const links = (Object.keys(TABS) as Tab[]).map((tab) =>
    el(
      "a",
      { href: `#${tab}`, "aria-current": tab === current ? "page" : undefined },
      icon(TABS[tab][0]),
      words.tabs[tab],
    ),
  );
  const heading = el("h1", { tabindex: -1 }, words.headings[current]);
  return [el("nav", "tabs", links), el("main", "page", el("div", "stack", heading, content))];
}

/** The code leaves the address at once, so that it is not kept in the history. */
async function getIn(): Promise<Child> {
  const code = new URLSearchParams(location.hash.slice(1)).get("pair");
  if (code !== null) history.replaceState(null, "", location.pathname);
  if ((await get<{ paired: boolean }>("session")).paired) return null;
  const again = () => void show();
  return code
    ? pair(code).then(
        () => null,
        (error) => pairingPage(again, error),
      )
    : pairingPage(again);
}

async function build(signal: AbortSignal): Promise<Child> {
  let tab: Tab = "window";
  try {
    const door = await getIn();
    const [name = "", id] = location.hash.slice(1).split("/");
    if (door) return door;
    if (name === "scene" && id && /^[a-z0-9-]+$/.test(id)) return await editorPage(id, signal);
    if (Object.keys(TABS).includes(name)) tab = name as Tab;
    return withTabs(tab, await TABS[tab][1](signal));
  } catch (error) {
    return withTabs(tab, [warning(messageOf(error)), button(words.network.retry, show)]);
  }
}

async function show(): Promise<void> {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  root.setAttribute("aria-busy", "true");
  const page = await build(signal);
  if (signal.aborted) return;
  fill(root, page);
  root.removeAttribute("aria-busy");
  root.querySelector("h1")?.focus();
  // An address such as #times/shop names a part of the page.
  document.getElementById(location.hash.slice(1))?.scrollIntoView({ block: "center" });
}

document.documentElement.lang = words.language;
document.body.prepend(root);
addEventListener("hashchange", () => {
  dismissToast();
  void show();
});
addEventListener("outdated", () => void show());
addEventListener("unpaired", () => {
  if (!root.hasAttribute("aria-busy") && !root.querySelector(".pairing")) void show();
});
void show();
