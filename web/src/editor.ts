/* The scene editor: the preview, and beneath it a panel for whatever is in hand. */
import { addTiles, ornamentTiles } from "./add.js";
import { DraftState, get, Status } from "./api.js";
import { backgroundPanel } from "./background.js";
import { button, fold, hint, iconButton, pressable, tile } from "./controls.js";
import { Child, el, fill, refill } from "./dom.js";
import { Draft } from "./draft.js";
import { draftTrouble, fileText, fileTextFold, problemNote, undoButtons } from "./draft_bar.js";
import { SHAPES, uprightSize } from "./geometry.js";
import { Handles } from "./handles.js";
import { icon } from "./icons.js";
import { inspector } from "./inspector.js";
import { toast } from "./notice.js";
import { Retouch } from "./retouch.js";
import { publish, sceneMenu } from "./scene_actions.js";
import { loadSchema } from "./schema.js";
import { schemaForm } from "./schema_form.js";
import { describe, isScenery } from "./things.js";
import { groupOf } from "./value.js";
import { weatherPanel } from "./weather.js";
import { words } from "./words.js";
import { Workbench } from "./workbench.js";

function objectList(bench: Workbench, scenery: boolean): HTMLElement[] {
  return bench.objects
    .flatMap((object, index) => {
      if (isScenery(object) !== scenery || !bench.isPresent(object)) return [];
      const { icon: name, name: kind, detail } = describe(bench.kindOf(object).title ?? "", object);
      const label = el("span", {}, el("b", {}, kind), " ", el("small", {}, detail));
      return [button([icon(name), label, icon("next")], () => bench.open(index), "item")];
    })
    .reverse();
}

function startPanel(bench: Workbench): Child {
  const { draft } = bench;
  if (!draft.state.value) return fileText(draft);
  const [own, scenery] = [objectList(bench, false), objectList(bench, true)];
  return [
    el("h2", "label", words.tools.add),
    el("div", "tiles", addTiles(bench)),
    el("h2", "label", words.tools.change),
    el(
      "div",
      "tiles",
      tile("photo", words.tools.background, () => bench.open("background")),
      tile("weather", words.tools.weather, () => bench.open("weather")),
      Boolean(bench.field([], "winter").get()) &&
        tile("brush", words.tools.retouch, () => bench.open("retouch")),
    ),
    own.length > 0 && [
      el("h2", "label", words.editor.contents),
      hint(words.editor.touchHint),
      el("div", "list", own),
    ],
    scenery.length > 0 &&
      fold(words.editor.scenery, `${draft.id}/scenery`, () => el("div", "list", scenery)),
    fold(words.form.title, `${draft.id}/more`, () =>
      schemaForm(draft, [], bench.schema, ["objects", "snow"]),
    ),
    fileTextFold(draft),
  ];
}

function removeSelected(bench: Workbench): void {
  const index = bench.focus;
  if (typeof index !== "number") return;
  bench.open("start");
  bench.draft.edit({ op: "remove", path: [...bench.listPath, index] });
  toast(words.editor.removed);
}

function panelOf(bench: Workbench, retouch: Retouch): Child {
  const { focus } = bench;
  if (focus === "start" || !bench.draft.state.value) return startPanel(bench);
  const object = typeof focus === "number" ? (bench.objects[focus] ?? {}) : {};
  const title =
    typeof focus === "number"
      ? describe(bench.kindOf(object).title ?? "", object).name
      : words.tools[focus];
  const head = el(
    "div",
    "panel-head",
    el("h2", { tabindex: -1 }, title),
    typeof focus === "number" &&
      iconButton("trash", words.removeThing(title), () => removeSelected(bench)),
    button([icon("check"), words.done], () => bench.open("start"), "soft"),
  );
  const panels = {
    ornaments: () => el("div", "tiles", ornamentTiles(bench)),
    background: () => backgroundPanel(bench),
    weather: () => weatherPanel(bench),
    retouch: () => retouch.panel(),
  };
  return [head, typeof focus === "number" ? inspector(bench, focus) : panels[focus]()];
}

function viewControls(bench: Workbench): Child {
  const { preview } = bench;
  const icons = { wide: "wide", portrait: "tall", banner: "bar" } as const;
  const flip = () => {
    preview.paused = !preview.paused;
    bench.moved();
  };
  return [
    el(
      "div",
      { class: "shapes", role: "group", "aria-label": words.editor.shape },
      SHAPES.map((shape) =>
        pressable(
          [
            icon(icons[shape]),
            shape === bench.ownShape ? words.editor.ownShape : words.editor.shapes[shape],
          ],
          shape === bench.shape,
          () => bench.setShape(shape),
          "",
        ),
      ),
    ),
    iconButton(
      preview.paused ? "play" : "pause",
      preview.paused ? words.editor.play : words.editor.pause,
      flip,
    ),
  ];
}

function topBar(draft: Draft, signal: AbortSignal): HTMLElement {
  const title = el("span");
  const state = el("small");
  const update = () => {
    title.textContent = draft.state.title;
    const fresh = draft.saved && draft.state.published && !draft.state.changed;
    state.textContent = fresh ? words.publish.published : words.publish.unpublished;
  };
  draft.listen(update);
  update();
  const menu = button(
    [el("span", "name", title, icon("down")), state],
    () => sceneMenu(draft),
    "title",
  );
  return el(
    "header",
    "top",
    el("a", { class: "round", href: "#window", "aria-label": words.back }, icon("back")),
    el("h1", { tabindex: -1 }, menu),
    undoButtons(draft, signal),
    button(words.publish.button, () => publish(draft), "primary"),
  );
}

function listenForKeys(bench: Workbench, signal: AbortSignal): void {
  addEventListener(
    "keydown",
    (event) => {
      if (document.querySelector("dialog, :focus:is(input, textarea, select)")) return;
      if (event.key === "Escape") bench.open("start");
      if (event.key === "Delete" || event.key === "Backspace") removeSelected(bench);
    },
    { signal },
  );
}

export async function editorPage(id: string, signal: AbortSignal): Promise<Child> {
  const [draft, schema, settings, status] = await Promise.all([
    Draft.open(id, signal),
    loadSchema("scene"),
    get<DraftState>("drafts/settings"),
    get<Status>("status").catch(() => null),
  ]);
  const { name, logo, values } = settings.value ?? {};
  const bench = new Workbench(
    draft,
    schema,
    { name, logo, ...groupOf(values) },
    uprightSize(status?.outputs[0]),
    signal,
  );
  const paper = el("div", "paper");
  const [handles, retouch] = [new Handles(bench), new Retouch(bench, paper)];
  const stage = el("div", "stage", paper);
  const controls = el("div", "view-controls");
  const notes = el("div", { class: "notes", role: "status" });
  const panel = el("div", "panel stack");
  fill(paper, bench.preview.canvas, retouch.element);
  stage.append(handles.element);

  const tell = () => {
    const { problem, warnings } = bench.preview;
    const now = el(
      "div",
      {},
      draftTrouble(draft) ?? (problem || warnings).split("\n").filter(Boolean).map(problemNote),
    );
    if (now.textContent !== notes.textContent) fill(notes, [...now.children]);
  };
  let shown = bench.focus;
  const rebuild = () => {
    const [width, height] = bench.sizeOf(bench.shape);
    const hadFocus = panel.contains(document.activeElement);
    stage.style.setProperty("--ratio", String(width / height));
    handles.element.hidden = bench.focus === "retouch";
    refill(controls, viewControls(bench));
    (shown === bench.focus ? refill : fill)(panel, panelOf(bench, retouch));
    if (shown !== bench.focus) panel.scrollTop = 0;
    if (shown !== bench.focus && hadFocus)
      panel.querySelector<HTMLElement>("h2[tabindex], button")?.focus();
    shown = bench.focus;
    handles.update();
    retouch.update();
  };
  bench.moved = rebuild;
  let hadVideo = false;
  bench.staged = () => {
    if (hadVideo !== bench.preview.hasVideo && bench.focus === "background") rebuild();
    hadVideo = bench.preview.hasVideo;
    handles.update();
    retouch.update();
    tell();
  };
  draft.listen((change) => {
    if (change === "edited" || change === "replaced") rebuild();
    else handles.update();
    tell();
  });
  listenForKeys(bench, signal);
  rebuild();
  tell();
  return el(
    "main",
    "editor",
    topBar(draft, signal),
    el("div", "viewer", el("div", "easel", stage), controls, notes),
    panel,
  );
}
