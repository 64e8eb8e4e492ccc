/* Turning the picture and pulling in its edges, while watching the real screen. */
import { post } from "./api.js";
import { fold, group, hint, pressable, select, slider } from "./controls.js";
import { Child, el, poll } from "./dom.js";
import { Draft } from "./draft.js";
import { complain } from "./notice.js";
import { groupOf, listOf, localField, mapped, Path, same, textOf, valueAt } from "./value.js";
import { words } from "./words.js";

const MARGIN = { least: 0, most: 150, usual: 0 };

export class ScreenSetup {
  /** An index of `screens`, or -1 for all of them. */
  private readonly entry = localField(-1, () => this.changed());
  private tried: unknown;
  private trying = false;
  private busy = false;

  /** While this page is open the screen follows the draft; afterwards only what is published stays. */
  constructor(
    private readonly draft: Draft,
    signal: AbortSignal,
    private readonly changed: () => void,
  ) {
    this.tried = this.wanted;
    draft.listen(() => void this.follow());
    poll(signal, 30, async () => {
      if (this.trying) await post("try", this.wanted);
    });
    signal.addEventListener("abort", () => {
      if (this.trying) void post("try").catch(() => undefined);
    });
  }

  private get path(): Path {
    const index = Number(this.entry.get());
    return listOf(this.draft.value.screens)[index] ? ["screens", index] : [];
  }

  private get wanted(): { rotate: unknown; margins: number[]; screen?: string } {
    const own = groupOf(valueAt(this.draft.value, this.path));
    const { rotate = "auto", margins = 0 } = { ...this.draft.value, ...own };
    const screen = this.path.length > 0 ? textOf(own.connector) : "";
    return {
      rotate: rotate === "auto" ? undefined : rotate,
      margins: (Array.isArray(margins) ? margins : [margins, margins, margins, margins]).map(
        Number,
      ),
      ...(screen && screen !== "auto" && { screen }),
    };
  }

  private async follow(): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    while (!same(this.tried, this.wanted)) {
      this.tried = this.wanted;
      this.trying = true;
      await post("try", this.wanted).catch(complain);
    }
    if (this.trying && this.draft.saved && !this.draft.state.changed) {
      this.trying = false;
      await post("try").catch(complain);
    }
    this.busy = false;
  }

  fields(): Child {
    const rotate = this.draft.field(...this.path, "rotate");
    const margins = this.draft.field(...this.path, "margins");
    const screens = listOf(this.draft.value.screens).map(
      (each, at) => [at, textOf(groupOf(each).connector) || words.screen.others] as const,
    );
    const turns = [0, 90, 180, 270].map((angle, at) =>
      pressable(
        [
          el("span", { class: `turned turned-${angle}`, "aria-hidden": true }, words.screen.letter),
          el("span", {}, words.screen.turns[at]),
        ],
        this.wanted.rotate === angle,
        () => rotate.set(angle),
        "tile",
      ),
    );
    const side = (label: string, at: number) =>
      slider(
        label,
        mapped(
          margins,
          () => this.wanted.margins[at],
          (value) => this.wanted.margins.map((old, other) => (other === at ? Number(value) : old)),
        ),
        MARGIN,
      );
    return [
      hint(words.screen.hint),
      screens.length > 0 &&
        select(words.screen.which, this.entry, [[-1, words.screen.all], ...screens]),
      group(words.screen.rotate, el("div", "tiles four", turns)),
      slider(
        words.screen.margins,
        mapped(
          margins,
          () => Math.max(...this.wanted.margins),
          (value) => value,
        ),
        MARGIN,
      ),
      fold(words.screen.eachSide, "margins", () => words.screen.sides.map(side)),
    ];
  }
}
