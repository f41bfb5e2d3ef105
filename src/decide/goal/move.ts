import type { Control, PageContent } from "../../page/index.js";
import type { Step } from "../../task/index.js";

/** One action towards a goal, as the script step that does it. */
export interface Act {
  kind: "act";
  step: Step;
  /** What the step's words stand for on this page. Without it, the step finds its own target. */
  control?: Control;
  /** The part of the goal that it serves, by its place. */
  part?: number;
  /** That part needs more after this. */
  partial?: boolean;
  /** This can add a pause, and never removes one. */
  risky?: boolean;
}

export type Move = Act | { kind: "done"; evidence: string } | { kind: "blocked"; reason: string };

/** An action that was taken, and what came of it. */
export interface Played {
  act: Act;
  /** The page on which it was chosen. */
  page: PageContent;
  /** It sent something that needed approval. */
  sent?: boolean;
  failure?: string;
}

export interface GoalQuestion {
  /** With `${name}` left in, so that the steps drawn from it serve other values too. */
  goal: string;
  /** Facts and saved values. */
  values: Record<string, string>;
  /** Names only. */
  secrets: string[];
  page: PageContent;
  past: Played[];
  signal: AbortSignal;
}

export interface MoveChoice {
  move: Move;
  probability: number;
  nearest?: { label: string; probability: number }[];
}
