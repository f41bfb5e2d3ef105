import type { Session, WaitUntil } from "../../browser/index.js";
import type { Guard, GuardedStep } from "../../gate/index.js";
import type { Effect, PageContent, PageSnapshot } from "../../page/index.js";
import type { Step, Values } from "../../task/index.js";
import type { Decisions } from "../run/decisions.js";

/** A step's page, as far as judging an outcome needs it. */
export interface ObservedPage extends GuardedStep {
  readonly session: Session;
  readonly guard: Guard;
  snapshot(): Promise<PageSnapshot>;
  snapshotWithText(): Promise<PageContent>;
  /** Waits for the page to change, and sees through whatever it has tried to send. */
  waitOn(): Promise<void>;
  seeThrough(effect: Effect): Promise<Effect>;
  settle(until?: WaitUntil): Promise<Effect>;
}

export interface OutcomeContext {
  page: ObservedPage;
  origin: { upcoming?: Step[] };
  values: Values;
  decisions: Decisions;
  report: { note(text: string): void };
}
