/* Getting in, and who else may. */
import { get, post, remove } from "./api.js";
import { button, card, hint, iconButton, labelled, textField } from "./controls.js";
import { Child, el, fill, refill } from "./dom.js";
import { icon } from "./icons.js";
import { attempt, messageOf, warning } from "./notice.js";
import { confirmed, form, sheet } from "./sheets.js";
import { localField } from "./value.js";
import { dateAndTime, words } from "./words.js";

interface Device {
  id: string;
  name: string;
  script: boolean;
  created: number;
  current: boolean;
}

function ownName(): string {
  const kind = /iPhone|iPad|Android|Windows|Mac|Linux/.exec(
    navigator.userAgent.replace("Linux; ", ""),
  )?.[0];
  return kind ?? words.devices.unknown;
}

export const pair = (code: string): Promise<unknown> => post("pair", { code, name: ownName() });

/** `problem` is why the code of a link was refused. */
export function pairingPage(paired: () => void, problem?: unknown): Child {
  const code = el("input", {
    class: "pairing-code",
    required: true,
    autocomplete: "one-time-code",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const note = el("div", { role: "alert" }, problem !== undefined && warning(messageOf(problem)));
  const element = el(
    "form",
    "stack",
    labelled(words.pairing.code, code),
    note,
    el("button", "primary", words.pairing.button),
  );
  element.onsubmit = (event) => {
    event.preventDefault();
    pair(code.value).then(paired, (error) => fill(note, warning(messageOf(error))));
  };
  return el(
    "main",
    "pairing stack",
    icon("flake"),
    el("h1", { tabindex: -1 }, words.pairing.title),
    el("p", {}, words.pairing.text),
    element,
    hint(words.pairing.noCode),
  );
}

function secret(label: string, value: string): HTMLElement {
  const input = el("input", { readonly: true, value });
  input.onfocus = () => input.select();
  return labelled(label, input);
}

async function invite(): Promise<void> {
  type Code = { code: string; link: string; seconds: number };
  const body = el("div", { class: "stack", role: "status" });
  const make = async (screen: boolean) => {
    const { code, link, seconds } = await post<Code>("codes", { screen });
    fill(
      body,
      el("p", {}, words.devices.inviteText(location.host)),
      el("p", "pairing-code", code),
      secret(words.devices.link, link),
      hint(words.devices.expires(Math.round(seconds / 60))),
      screen ? hint(words.devices.onScreen) : button(words.devices.showOnScreen, () => make(true)),
    );
  };
  await make(false);
  await sheet(words.devices.invite, () => body);
}

async function makeToken(): Promise<void> {
  const name = localField();
  if (
    !(await form(
      words.devices.token,
      words.add,
      textField(words.devices.tokenName, name, { required: true }),
    ))
  )
    return;
  const { token } = await post<{ token: string }>("devices", { name: name.get() });
  await sheet(words.devices.token, () => [
    secret(words.devices.tokenLabel, token),
    hint(words.devices.tokenHint),
  ]);
}

export function devicesCard(): HTMLElement {
  const list = el("ul", "list");
  const forget = async (device: Device) => {
    const text = device.current ? words.devices.removeSelf : words.devices.removeOther(device.name);
    if (await confirmed(words.removeThing(device.name), text, words.remove))
      await remove(`devices/${device.id}`);
  };
  const after = (action: () => Promise<void>) => () => action().then(refresh);
  const refresh = async (): Promise<void> => {
    const { devices } = await get<{ devices: Device[] }>("devices");
    refill(
      list,
      devices.map((device) => {
        const since = words.devices.since(dateAndTime(device.created));
        return el(
          "li",
          "item",
          icon(device.script ? "settings" : "phone"),
          el(
            "span",
            "lines",
            el("b", {}, device.name),
            el("small", {}, device.current ? words.devices.current : since),
          ),
          iconButton(
            "trash",
            words.removeThing(device.name),
            after(() => forget(device)),
          ),
        );
      }),
    );
  };
  void attempt(refresh);
  return card(
    words.devices.title,
    list,
    button([icon("add"), words.devices.invite], after(invite)),
    button(words.devices.token, after(makeToken), "link"),
  );
}
