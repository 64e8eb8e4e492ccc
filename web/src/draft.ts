/*
 * A draft on the server, edited without waiting for it. `value` is the server's last answer with
 * the steps that are still on their way. They go one at a time, each for the revision before it.
 * If somebody else got in first, steps that rely on nothing of theirs are sent again; otherwise
 * the user decides.
 */
import { ApiError, DraftState, get, post } from "./api.js";
import { pause, poll } from "./dom.js";
import { complain, toast } from "./notice.js";
import { choose } from "./sheets.js";
import { clash, Edit, edited, Field, Group, Path, same, setOrRemove, valueAt } from "./value.js";
import { words } from "./words.js";

/** Controls must be rebuilt after "edited", and places in lists found again after "replaced". */
export type Change = "typed" | "edited" | "replaced" | "saved";

interface Step {
  edits: Edit[];
  /** Steps in a row of one gesture are undone together. */
  gesture?: string;
}

const REST_MS = 50;
const GESTURE_MS = 2500;
const RETRY_MS = 2000;

export class Draft {
  value: Group;
  offline = false;
  private steps: Step[] = [];
  private sending?: Step;
  private work: Promise<unknown> = Promise.resolve();
  private timer = 0;
  private lastGesture?: string;
  private typed = { key: "", at: 0, count: 0 };
  private readonly listeners: ((change: Change) => void)[] = [];

  private constructor(public state: DraftState) {
    this.value = state.value ?? {};
  }

  /** It follows other phones until the signal. Steps that are left then are still sent. */
  static async open(id: string, signal: AbortSignal): Promise<Draft> {
    const draft = new Draft(await get<DraftState>(`drafts/${id}`));
    poll(signal, 3, () => draft.inTurn(() => draft.refresh()));
    addEventListener(
      "beforeunload",
      (event) => {
        if (!draft.saved) event.preventDefault();
      },
      { signal },
    );
    return draft;
  }

  get id(): string {
    return this.state.id;
  }

  get saved(): boolean {
    return this.steps.length === 0;
  }

  listen(listener: (change: Change) => void): void {
    this.listeners.push(listener);
  }

  edit(...edits: Edit[]): void {
    this.typed.key = "";
    this.add({ edits }, "edited", 0);
  }

  /** Edits with one key, close together in time, are one gesture. Each must replace the last. */
  type(key: string, ...edits: Edit[]): void {
    const since = Date.now() - this.typed.at;
    const goesOn = key === this.typed.key && since < GESTURE_MS;
    this.typed = { key, at: Date.now(), count: this.typed.count + (goesOn ? 0 : 1) };
    const gesture = String(this.typed.count);
    const last = this.steps[this.steps.length - 1];
    if (last?.gesture === gesture && last !== this.sending) this.steps.pop();
    // A letter goes at once, but the stream from a finger waits until that rests.
    this.add({ edits, gesture }, "typed", since < REST_MS ? REST_MS : 0);
  }

  field(...path: Path): Field {
    return {
      get: () => valueAt(this.value, path),
      set: (value) => this.edit(setOrRemove(path, value)),
      type: (value) => this.type(path.join("/"), setOrRemove(path, value)),
    };
  }

  /** Any other request that changes the draft, such as "undo", once all steps have arrived. */
  command(name: string, body: object = {}): Promise<void> {
    return this.inTurn(async () => {
      await this.flush();
      try {
        this.adopt(await this.post(name, body));
      } catch (error) {
        if (!(error instanceof ApiError && error.draft)) throw error;
        this.adopt(error.draft);
        throw new ApiError(error.status, words.others.lookAgain);
      }
    });
  }

  private post(name: string, body: object): Promise<DraftState> {
    return post<DraftState>(`drafts/${this.id}/${name}`, {
      ...body,
      revision: this.state.revision,
    });
  }

  private tell(change: Change): void {
    for (const listener of this.listeners) listener(change);
  }

  private inTurn(task: () => Promise<void>): Promise<void> {
    const result = this.work.then(task);
    this.work = result.catch(() => undefined);
    return result;
  }

  private add(step: Step, change: Change, wait: number): void {
    this.steps.push(step);
    this.value = edited(this.value, step.edits);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.inTurn(() => this.flush()), wait);
    this.tell(change);
  }

  private adopt(state: DraftState): void {
    this.state = state;
    this.value = edited(
      state.value ?? {},
      this.steps.flatMap((step) => step.edits),
    );
    this.lastGesture = undefined;
    this.tell("replaced");
  }

  private async refresh(): Promise<void> {
    if (!this.saved) return;
    const state = await get<DraftState>(`drafts/${this.id}`);
    // Steps made meanwhile must meet the newer revision themselves, to be checked against it.
    if (this.steps.length > 0 || same(state, this.state)) return;
    if (state.text === this.state.text) {
      this.state = state;
      this.tell("saved");
    } else {
      this.adopt(state);
      toast(words.others.changed);
    }
  }

  private async flush(): Promise<void> {
    for (let step = this.steps[0]; step; step = this.steps[0]) {
      this.sending = step;
      const join = step.gesture !== undefined && step.gesture === this.lastGesture;
      try {
        this.state = await this.post("edit", { edits: step.edits, join });
        this.steps.shift();
        this.lastGesture = step.gesture;
        this.offline = false;
        this.tell("saved");
      } catch (error) {
        await this.recover(step, error);
      }
    }
  }

  private async recover(step: Step, error: unknown): Promise<void> {
    this.offline = error instanceof ApiError && error.status === 0;
    if (this.offline) {
      this.tell("saved");
      await pause(RETRY_MS);
    } else if (error instanceof ApiError && error.draft) {
      await this.reconcile(step, error.draft);
    } else {
      this.steps = [];
      this.adopt(this.state);
      complain(error);
    }
  }

  private async reconcile(step: Step, state: DraftState): Promise<void> {
    const base = this.state.value ?? {};
    const theirs = state.value ?? {};
    if (same(edited(base, step.edits), theirs)) {
      // It did arrive, and only the answer was lost.
      this.steps.shift();
      this.state = state;
      this.tell("saved");
      return;
    }
    const edits = this.steps.flatMap((each) => each.edits);
    const clashes = edits.map((edit) => clash(edit, base, theirs));
    const shifted =
      edits.length > 1 && edits.some((edit) => edit.op !== "set") && !same(base, theirs);
    if (clashes.every((path) => !path) && !shifted) {
      if (!same(base, theirs)) toast(words.others.merged);
    } else {
      const answer = await choose(words.others.title, words.others.clash, words.others.answers);
      const parts = edits.map((edit, at) => (shifted ? edit.path.slice(0, 1) : clashes[at]));
      const mine = edits.map((edit, at) => {
        const path = parts[at];
        return path ? setOrRemove(path, valueAt(this.value, path)) : edit;
      });
      // Unless she gives hers up, it is kept: theirs is then one undo away.
      this.steps = answer === "theirs" ? [] : [{ edits: mine }];
    }
    this.adopt(state);
  }
}
