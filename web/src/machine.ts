/* The computer behind the screen: its clock, its Wi-Fi and its USB port. These act at once. */
import { get, post } from "./api.js";
import { button, card, hint, labelled, textField, textInput, toggle } from "./controls.js";
import { Child, el, fill, poll, refill, uniqueId } from "./dom.js";
import { attempt, toast, warning } from "./notice.js";
import { confirmed, form, sheet } from "./sheets.js";
import { localField, same, textOf } from "./value.js";
import { dateAndTime, words } from "./words.js";

interface Machine {
  time: number;
  unavailable: string | null;
  time_known?: boolean;
  time_zone?: string;
  wifi?: {
    network: string;
    connected: boolean;
    trying: string | null;
    problem: string | null;
  } | null;
  usb?: boolean;
  usb_result?: string | null;
}

interface Network {
  name: string;
  signal: number;
  open: boolean;
}

type Change = (what: string, body: object) => Promise<void>;

const phoneZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;
const zoneName = (zone: string) => zone.replace(/_/g, " ");

/** Empty for a zone that this browser does not know. */
function clockIn(timeZone: string | undefined, time: number): string {
  try {
    return dateAndTime(time, timeZone);
  } catch {
    return "";
  }
}

function offers(machine: Machine, change: Change): Child {
  if (machine.unavailable) return null;
  const now = Date.now() / 1000;
  const halfYear = 183 * 86400;
  const elsewhere = [now, now + halfYear].some(
    (time) => clockIn(machine.time_zone, time) !== clockIn(phoneZone(), time),
  );
  const setZone = () => change("time_zone", { time_zone: phoneZone() });
  const setTime = () => change("time", { time: Math.round(Date.now() / 1000) });
  return [
    elsewhere &&
      warning(
        words.clock.otherZone(zoneName(machine.time_zone ?? "")),
        button(words.clock.useZone(zoneName(phoneZone())), setZone, "soft"),
      ),
    (!machine.time_known || Math.abs(machine.time - now) > 300) &&
      warning(words.clock.unknown, button(words.clock.useTime, setTime, "soft")),
  ];
}

/** An element that shows the machine as `view` likes, and again after each change. */
function machineView(
  view: (machine: Machine, change: Change) => Child,
  signal?: AbortSignal,
): HTMLElement {
  const element = el("div", "stack");
  let shown: unknown;
  const show = (machine: Machine, always = false) => {
    const now = { ...machine, time: Math.floor(machine.time / 60) };
    if (always || !same(now, shown)) refill(element, view(machine, change));
    shown = now;
  };
  const refresh = async (always = false) => show(await get<Machine>("system"), always);
  const change: Change = async (what, body) => {
    try {
      show(await post<Machine>(`system/${what}`, body), true);
    } catch (error) {
      void refresh(true).catch(() => undefined);
      throw error;
    }
  };
  if (signal) poll(signal, 5, refresh);
  else void refresh().catch(() => undefined);
  return element;
}

/** Nothing, unless the window's clock differs from the phone's. */
export const clockOffer = (): HTMLElement => machineView(offers);

async function chooseZone(machine: Machine, change: Change): Promise<void> {
  const known =
    (Intl as { supportedValuesOf?: (key: string) => string[] }).supportedValuesOf?.("timeZone") ??
    [];
  const zones = el(
    "datalist",
    { id: uniqueId() },
    known.map((value) => el("option", { value })),
  );
  const zone = localField();
  const input = textInput(zone, { required: true, literal: true, placeholder: machine.time_zone });
  input.setAttribute("list", zones.id);
  if (await form(words.clock.zone, words.done, labelled(words.clock.zone, input, zones)))
    await change("time_zone", { time_zone: textOf(zone.get()).trim() });
}

async function chooseNetwork(): Promise<Network | undefined> {
  const searching = new AbortController();
  const network = await sheet<Network>(words.wifi.choose, (close) => {
    const list = el("div", "list");
    const state = hint(words.wifi.searching);
    const listed = new Set<string>();
    // Networks are only added, so that none moves from under a finger.
    poll(searching.signal, 5, async () => {
      for (const found of (await get<{ networks: Network[] }>("system/networks")).networks) {
        const content = [
          el("span", {}, found.name),
          el("small", {}, words.wifi.strength(found.signal, found.open)),
        ];
        if (!listed.has(found.name)) list.append(button(content, () => close(found), "item"));
        listed.add(found.name);
        fill(state);
      }
    });
    return [
      state,
      list,
      button(words.wifi.other, () => close({ name: "", signal: 0, open: false })),
    ];
  });
  searching.abort();
  return network;
}

async function changeWifi(change: Change): Promise<void> {
  const network = await chooseNetwork();
  if (!network) return;
  const [name, password] = [localField(network.name), localField()];
  const fields = [
    network.name
      ? el("p", {}, el("b", {}, network.name))
      : textField(words.wifi.name, name, { required: true, literal: true }),
    !network.open &&
      textField(words.wifi.password, password, { literal: true, required: Boolean(network.name) }),
    hint(words.wifi.warning),
  ];
  if (!(await form(words.wifi.title, words.wifi.join, fields))) return;
  await change("wifi", { network: name.get(), password: password.get(), pair: true });
  toast(words.wifi.warning);
}

function wifiCard({ wifi }: Machine, change: Change): Child {
  if (!wifi) return null;
  const state = wifi.connected
    ? words.wifi.connected(wifi.network)
    : words.wifi.apart(wifi.network);
  const turnOff = async () => {
    if (await confirmed(words.wifi.off, words.wifi.offWarning, words.wifi.off))
      await change("wifi", { network: "" });
  };
  return card(
    words.wifi.title,
    el("p", { role: "status" }, wifi.trying ? words.wifi.trying(wifi.trying) : state),
    wifi.problem && warning(wifi.problem),
    button(words.wifi.choose, () => changeWifi(change)),
    wifi.network && button(words.wifi.off, turnOff, "link"),
  );
}

export function machineCards(signal: AbortSignal): HTMLElement {
  return machineView((machine, change) => {
    if (machine.unavailable) return card(words.clock.elsewhere, hint(machine.unavailable));
    const usb = localField(machine.usb, (allow) => void attempt(() => change("usb", { allow })));
    return [
      card(
        words.clock.title,
        el(
          "p",
          {},
          words.clock.now(
            clockIn(machine.time_zone, machine.time),
            zoneName(machine.time_zone ?? ""),
          ),
        ),
        offers(machine, change),
        button(words.clock.changeZone, () => chooseZone(machine, change)),
      ),
      wifiCard(machine, change),
      card(
        words.usb.title,
        toggle(words.usb.allow, usb),
        hint(words.usb.hint),
        machine.usb_result && el("p", {}, machine.usb_result),
      ),
    ];
  }, signal);
}
