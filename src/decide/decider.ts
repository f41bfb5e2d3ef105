import type { Collection, Control, PageContent, PageSnapshot, Passage } from "../page/index.js";
import type { GoalQuestion, MoveChoice } from "./goal/move.js";

/** One thing that a step needs to find on the page. */
export interface Aim {
  /**
   * What will be done to it. `press` clicks; `point` hovers, drags, scrolls to or double-clicks; `type` fills a field;
   * `choose` sets a select, radio group, slider or calendar; `tick` sets a checkbox or radio; `attach` gives it a file.
   */
  use: "press" | "point" | "type" | "choose" | "tick" | "attach";
  /** The user's words, facts filled in: a clause such as "pay invoice INV-1042", or a field's name. */
  text: string;
  /** The text to type or the option to choose. Never a secret. */
  value?: string;
}

export interface Choice<Option> {
  /** Absent when the decider abstains. */
  chosen?: Option;
  /** Why it abstained: nothing fits, or several options fit equally. */
  doubt?: "none" | "several";
  probability: number;
  /** The likeliest options, best first, whether or not one was chosen. */
  nearest: { option: Option; probability: number }[];
}

export interface ControlChoice extends Choice<Control> {
  /** The decider thinks that pressing it cannot be undone. This can add a pause, and never removes one. */
  risky?: boolean;
  /** Pressing it only leads towards the aim, so the step needs another turn. */
  partial?: boolean;
}

/** A value on the page: the whole of a passage's text, or a span of it. */
export interface Reading {
  passage: Passage;
  value: string;
}

export interface Decided<Answer> {
  answer: Answer;
  /** Who really answered. */
  by: string;
  requests: number;
  inputTokens: number;
  costUsd: number;
  /** Why the configured decider did not answer, when the local one stood in. */
  fallback?: string;
}

interface Asking {
  signal: AbortSignal;
}

/** Chooses among options that code offered. Everything that it is given has been through the redactor. */
export interface Decider {
  readonly name: string;
  /** One choice for each aim, in one request. `history` tells what this step has already done. */
  chooseControls(
    question: Asking & { aims: Aim[]; page: PageSnapshot; history: string[] },
  ): Promise<Decided<ControlChoice[]>>;
  /** Which label means `wanted`: an option of a select, a suggestion, a column. */
  chooseLabel(question: Asking & { wanted: string; labels: string[] }): Promise<Decided<Choice<string>>>;
  chooseReading(question: Asking & { what: string; page: PageContent }): Promise<Decided<Choice<Reading>>>;
  chooseCollection(question: Asking & { what: string; page: PageContent }): Promise<Decided<Choice<Collection>>>;
  /** The probability that a remembered control, since changed, still serves its aim. */
  confirmControl(question: Asking & { aim: Aim; control: Control; page: PageSnapshot }): Promise<Decided<number>>;
  /** The probability that a statement holds of the page. Near 0.5 when it cannot tell. */
  judge(question: Asking & { statement: string; page: PageContent }): Promise<Decided<number>>;
  /** The next move towards a goal that has no script. */
  chooseMove(question: GoalQuestion): Promise<Decided<MoveChoice>>;
  close(): Promise<void>;
}
