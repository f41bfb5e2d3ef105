import { type Gesture, type PlannedAction, riskOf } from "../../gate/index.js";
import { type Control, nameOf, type PageSnapshot, pointedAt } from "../../page/index.js";
import { allSteps, type HandInput, Stop } from "../../task/index.js";
import { SurefootError } from "../../util/index.js";
import type { Script, StepContext, StepRunner } from "../context.js";
import { guardedPresses } from "../rescue/mending.js";
import type { PageDriver } from "../run/driver.js";
import type { RunBasics } from "../run/open.js";

type Context = Pick<RunBasics, "values" | "report"> & { driver: PageDriver; script: Script; runner: StepRunner };

const GESTURES: Partial<Record<HandInput["kind"], Gesture>> = {
  click: "click",
  drag: "drag",
  scroll: "scroll",
  text: "type",
  key: "key",
  choose: "choose",
  back: "browse",
};
const EDITING_KEYS = ["Backspace", "Delete", "ArrowLeft", "ArrowRight", "Home", "End", "ControlOrMeta+a"];
const STEP = { kind: "do", text: "what the person did" } as const;
/** A password that is shorter is only half typed, and would mask other text by chance. */
const SHORTEST_PASSWORD = 4;

/** A person's own use of the page during one pause. Each input passes the gate, like an action of a step that nobody approved. */
export class Takeover {
  readonly #run: Context;
  readonly #context: StepContext;
  /** The field that is being typed into, and all that has gone into it. */
  #typing: { id?: string; text: string } | undefined;

  constructor(run: Context) {
    this.#run = run;
    this.#context = run.runner.contextFor(STEP, { author: "person", index: run.report.step?.index ?? 1 });
    // As a sequel to the script's step, what the person sends is not sent again when that step or a later one comes to it.
    this.#context.page.history.push("take over");
    run.driver.entries.forget();
    run.report.log({ kind: "rescue", text: "A person took over the page", decided_by: "person" });
  }

  /** Throws only what ends the run. */
  async take(input: HandInput): Promise<void> {
    try {
      await this.#take(input);
    } catch (error) {
      if (error instanceof Stop || !(error instanceof SurefootError) || this.#context.page.progress.signal.aborted)
        throw error;
      this.#run.report.note(error.message);
    }
  }

  /** What the person has typed into a password field is a secret from now on. */
  async hidePasswords(): Promise<void> {
    const { driver, values } = this.#run;
    if (!this.#typing || !driver.session.isOpen) return;
    for (const password of await driver.session.snapshotter.typedPasswords())
      if (password.length >= SHORTEST_PASSWORD) values.hide(password);
  }

  async #take(input: HandInput): Promise<void> {
    const { driver, script, values, report } = this.#run;
    const { page: step } = this.#context;
    const gesture = GESTURES[input.kind];
    if (!gesture) return;
    const page = await step.snapshot();
    const control = await this.#controlOf(input, page);
    const isTyping =
      input.kind === "text" ||
      (input.kind === "key" && control?.role === "textbox" && EDITING_KEYS.includes(input.key));
    const wasTyping = this.#typing !== undefined && this.#typing.id === control?.id;
    if (!isTyping) await this.hidePasswords();
    const text = (wasTyping ? this.#typing?.text : "") + (input.kind === "text" ? input.text : "");
    this.#typing = isTyping ? { id: control?.id, text } : undefined;
    const plan = planOf(input, gesture, { page, control, value: text });
    plan.backdrop = await driver.session.snapshotter.backdrop(control?.id, step.progress);
    const risk = riskOf(plan, { stopBefore: guardedPresses(allSteps(script.steps), STEP, values)(plan) });
    const act = async (): ReturnType<Parameters<PageDriver["guard"]["run"]>[3]> => {
      // The page may have shifted while the approval waited.
      if (risk && (await this.#controlOf(input, await step.snapshot()))?.id !== control?.id)
        return { obstacle: "moving" };
      const effect = await driver.session.actByHand(input, control, step.progress);
      if (gesture !== "scroll" && !(isTyping && wasTyping))
        report.log({ kind: "action", text: describe(plan, isTyping), decided_by: "person" });
      return driver.take(effect);
    };
    let acted = await driver.guard.run(step, plan, risk, act);
    if (acted === "expired") acted = await driver.guard.run(step, plan, risk, act);
    const record = driver.guard.lastAction;
    if (acted === "expired" || "obstacle" in acted) report.note("The page changed first, so that was not pressed");
    else if (record && gesture !== "scroll") driver.review.noteByHand(this.#context, record, acted);
  }

  async #controlOf(input: HandInput, { controls }: PageSnapshot): Promise<Control | undefined> {
    if (input.kind === "back" || input.kind === "scroll") return undefined;
    if (!("x" in input)) return controls.findLast(({ focused }) => focused);
    return pointedAt(await this.#run.driver.session.idsAt(input), controls);
  }
}

function planOf(
  input: HandInput,
  gesture: Gesture,
  on: Pick<PlannedAction, "page" | "control" | "value">,
): PlannedAction {
  const { page, control } = on;
  if (input.kind === "key") return { gesture, page, control, key: input.key };
  // A space presses the button that has the focus, and a drag that ends where it began is a click.
  if (input.kind === "text" && control?.role !== "textbox" && input.text.includes(" "))
    return { gesture: "key", page, control, key: "Space" };
  if (input.kind === "text") return { gesture, ...on };
  if (input.kind === "drag" && (control?.role === "button" || control?.role === "link"))
    return { gesture: "click", page, control };
  return { gesture: gesture === "click" && control?.checked !== undefined ? "tick" : gesture, page, control };
}

function describe({ gesture, control, key }: PlannedAction, isTyping: boolean): string {
  const name = control ? nameOf(control) : "the page";
  if (isTyping) return `type into ${name}`;
  if (gesture === "browse") return "go back";
  return key ? `press ${key}` : `${gesture === "tick" ? "click" : gesture} ${name}`;
}
