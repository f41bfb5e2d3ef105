import type { Aim, ControlChoice } from "../../decide/index.js";
import type { Slot } from "../../memory/index.js";
import type { Control, PageSnapshot } from "../../page/index.js";
import type { TimelineEntry } from "../../task/index.js";
import type { Turn } from "./turn.js";
import { describeControl } from "./words.js";

/** What a step is looking for. `text` is a template. */
export interface Target extends Aim {
  /** Which of the step's turns this is. */
  turn?: number;
}

export type Decision = Pick<TimelineEntry, "decided_by" | "probability" | "options">;

export interface Found {
  control: Control;
  page: PageSnapshot;
  decision?: Decision;
  risky?: boolean;
  partial?: boolean;
}

/** A changed control that memory offers is taken when the decider is at least this sure of it. */
const CONFIRMED = 0.7;

export function slotOf({ use, text, turn = 0, value }: Target): Slot {
  return { use, text, turn, option: value };
}

export function aimOf(turn: Turn, { use, text, value }: Target): Aim {
  return { use, text: turn.fill(text), value };
}

/** A row's menu is often drawn far from the row, and its entries are still about that row. */
function withOpenersRow(page: PageSnapshot, opener: Control | undefined): PageSnapshot {
  const { context, row } = opener ?? {};
  const isEntry = ({ fresh, role, region }: Control): boolean =>
    fresh === true && (role === "menuitem" || region.startsWith("menu"));
  if (!context || !page.controls.some(isEntry)) return page;
  return {
    ...page,
    controls: page.controls.map((control) => (isEntry(control) ? { ...control, context, row } : control)),
  };
}

/** A page with its redacted twin, which is all that deciders and memory may see. */
export class Offer {
  readonly page: PageSnapshot;
  readonly safe: PageSnapshot;
  readonly #turn: Turn;

  constructor(turn: Turn, page: PageSnapshot) {
    this.#turn = turn;
    this.page = page;
    this.safe = turn.run.values.redactor.deep(withOpenersRow(page, turn.run.lastPressed));
  }

  /** From memory, with no decision. */
  remembered(target: Target): Found | undefined {
    const { notebook, values } = this.#turn.run;
    const recall = notebook.recall(slotOf(target), this.safe, values.known());
    return recall.kind === "match" ? this.#found(recall.control, { decided_by: "memory" }, recall) : undefined;
  }

  /** Memory holds a piece of text for the target, and this page was listed without its text. */
  remembersText(target: Target): boolean {
    const { notebook, values } = this.#turn.run;
    const recall = notebook.recall(slotOf(target), this.safe, values.known());
    return recall.kind === "miss" && recall.amongText === true;
  }

  /** From memory, changed, for the price of one yes or no. */
  async confirmed(target: Target): Promise<Found | undefined> {
    const { run } = this.#turn;
    const recall = run.notebook.recall(slotOf(target), this.safe, run.values.known());
    if (recall.kind !== "drifted") return undefined;
    const question = { aim: aimOf(this.#turn, target), control: recall.control, page: this.safe };
    const { answer } = await run.decide((decider, signal) => decider.confirmControl({ ...question, signal }));
    if (answer >= CONFIRMED) return this.#found(recall.control, { decided_by: "memory", probability: answer }, recall);
    run.notebook.reject(slotOf(target));
    return undefined;
  }

  /** From the decider, all targets in one request. */
  async decided(targets: Target[]): Promise<{ found?: Found; choice: ControlChoice }[]> {
    const { run, history } = this.#turn;
    const question = {
      aims: targets.map((target) => aimOf(this.#turn, target)),
      page: this.safe,
      history: run.values.redactor.deep(history),
    };
    const { answer, by } = await run.decide((decider, signal) => decider.chooseControls({ ...question, signal }));
    return answer.map((choice) => {
      const options = choice.nearest.map(({ option, probability }) => ({
        label: describeControl(option),
        probability,
      }));
      const decision = { decided_by: by, probability: choice.probability, options };
      return { choice, found: choice.chosen && this.#found(choice.chosen, decision, choice) };
    });
  }

  #found(chosen: Control, decision: Decision, { risky, partial }: Pick<Found, "risky" | "partial">): Found | undefined {
    const control = this.page.controls.find(({ id }) => id === chosen.id);
    return control && { control, page: this.page, decision, risky, partial };
  }
}
