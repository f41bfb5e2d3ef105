import type { Command, Reading, TargetQuery } from "../language/index.js";
import type {
  Challenge,
  Collection,
  Confirmation,
  Control,
  Excerpt,
  Message,
  PageContent,
  PageSnapshot,
  Redacted,
} from "../page/index.js";

/** How many of the likeliest options a choice lists. */
export const NEAREST = 5;

export interface Choice<Option> {
  /** Absent when the decider abstains. */
  chosen?: Option;
  /** Why it abstained: nothing fits, or several options fit equally. */
  doubt?: "none" | "several";
  probability: number;
  /** The likeliest options, best first, whether or not one was chosen. */
  nearest: { option: Option; probability: number }[];
}

/** What a decider fears of an action. Each can add a pause or a checkpoint, and never removes one. */
export interface Warnings {
  /** It cannot be undone. */
  risky?: boolean;
  payment?: boolean;
}

export interface ControlChoice extends Choice<Control>, Warnings {
  /** Pressing it only leads towards the target, so the step needs another turn. */
  partial?: boolean;
}

export interface Interpretation {
  reading: Reading;
  /** The choice for its command's target, when that was asked in the same request. */
  choice?: ControlChoice;
}

/** What a message's words say of an action. An `objection` would turn a form down, and elsewhere may only inform. */
export type Report = "failure" | "objection" | "success" | "unclear";

/** The small questions about a page, each with what it is given and what it answers. */
export interface Classifications {
  /** What does each message say of the action? `names` are the run's own values and records, which it may repeat. */
  failure: { given: { messages: Message[]; action: string; names?: string[] }; answer: Report[] };
  /** Is this a sign-in, a code or a captcha? */
  challenge: { given: object; answer: Challenge | undefined };
  /** Which button goes ahead, and does the script's `next` press answer the question itself? */
  confirmation: {
    given: Confirmation & { step: string; next?: string };
    answer: { control?: Control; leftToNext: boolean };
  };
  /** Which control closes a pop-up and agrees to least? */
  dismissal: { given: { controls: Control[] }; answer: Control | undefined };
}
export type Topic = keyof Classifications;
export type Classifiers<Result extends Record<Topic, unknown>> = {
  [About in Topic]: (given: Classifications[About]["given"] & Asking) => Result[About];
};

/** One action towards a goal. */
export interface Act extends Warnings {
  kind: "act";
  command: Command;
  /** What the command's words stand for on this page. Without it, the command finds its own target. */
  control?: Control;
  /** What is left of the goal after it, for a decider that follows the goal's words. */
  rest?: string;
}

export type Move = Act | { kind: "done"; evidence: string } | { kind: "blocked"; reason: string };

/** An action that was taken, and what came of it. */
export interface HistoryEntry {
  act: Act;
  /** The page on which it was chosen, and the last control that it used. */
  page: PageContent;
  used?: Control;
  /** It sent something that needed approval. */
  sent?: boolean;
  failure?: string;
}

export interface MoveChoice {
  move: Move;
  challenge?: Challenge;
  probability?: number;
  nearest?: { label: string; probability: number }[];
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

export interface Asking<Page extends PageSnapshot = PageSnapshot> {
  page: Redacted<Page>;
  signal: AbortSignal;
}

export interface ControlQuestion extends Asking {
  aims: TargetQuery[];
  /** What this step has already done. */
  history: string[];
  /** The page is being scrolled through, so the same will be asked many times. */
  scrolling?: boolean;
}

export interface SentenceQuestion extends Asking<PageSnapshot | PageContent> {
  /** What the grammar makes of the sentence's first clause, likeliest first. */
  readings: Reading[];
  /** Facts and saved values, for the `${names}` in it. */
  values: Record<string, string>;
  history: string[];
}

export interface GoalQuestion extends Asking<PageContent> {
  /** With `${name}` left in, so that the steps drawn from it serve other values too. */
  goal: string;
  values: Record<string, string>;
  /** Names only. */
  secrets: string[];
  past: HistoryEntry[];
}

/** Answers every question of meaning, by choosing among options that code offered. It is never shown a secret. */
export interface Decider {
  readonly name: string;
  /** Which operation a clause asks for, and which of its words are the value. */
  interpret(question: SentenceQuestion): Promise<Decided<Interpretation>>;
  classify<About extends Topic>(
    about: About,
    question: Classifications[About]["given"] & Asking,
  ): Promise<Decided<Classifications[About]["answer"]>>;
  /** One choice for each aim, in one request. */
  chooseControls(question: ControlQuestion): Promise<Decided<ControlChoice[]>>;
  /** Which label means `wanted`: an option or a column. A field may well offer no `suggestion` that does. */
  chooseLabel(question: {
    wanted: string;
    labels: string[];
    suggestion?: boolean;
    signal: AbortSignal;
  }): Promise<Decided<Choice<string>>>;
  chooseReading(question: Asking<PageContent> & { what: string }): Promise<Decided<Choice<Excerpt>>>;
  chooseCollection(question: Asking<PageContent> & { what: string }): Promise<Decided<Choice<Collection>>>;
  /** The probability that a remembered control, since changed, still serves its aim. */
  confirmControl(question: Asking & { aim: TargetQuery; control: Control }): Promise<Decided<number>>;
  /** The probability that a statement holds of the page. Near 0.5 when it cannot tell. */
  judge(question: Asking<PageContent> & { statement: string }): Promise<Decided<number>>;
  /** The next move towards a goal that has no script. */
  chooseMove(question: GoalQuestion): Promise<Decided<MoveChoice>>;
  close(): Promise<void>;
}
