import type { Locator, Page } from "playwright";
import type { Task } from "../../src/index.js";

export type Facts = Record<string, string>;

/** One line of a hand-written script. */
export type Move =
  | { does: "goto"; path: string }
  | { does: "click" | "check"; on(page: Page): Locator }
  | { does: "fill" | "selectOption" | "press"; on(page: Page): Locator; value: string };

/** One chore, as Surefoot is told it and as a script does it. */
export interface Flow {
  name: string;
  task: Task;
  /** Different for each run, so that no run can pass on what an earlier one stored. */
  facts(run: number): Facts;
  moves(facts: Facts): Move[];
  /** The text that the last page must show. */
  shows(facts: Facts): string;
  /** Whether the server holds what it should. Absent when the chore only reads. */
  stored?(facts: Facts): Promise<boolean>;
}

/** A way of doing a flow. It calls `lap` once its blank tab is ready, and again once it has seen the outcome. */
export interface Contestant {
  name: string;
  /** Not timed. */
  prepare?(flow: Flow): Promise<void>;
  run(flow: Flow, facts: Facts, lap: () => void): Promise<void>;
  close(): Promise<void>;
}

type Role = Parameters<Page["getByRole"]>[0];

export const click = (role: Role, name: string | RegExp): Move => ({
  does: "click",
  on: (page) => page.getByRole(role, { name, exact: true }).first(),
});

export const labelled =
  (label: string) =>
  (page: Page): Locator =>
    page.getByLabel(label).first();

export const fill = (label: string, value: string): Move => ({ does: "fill", on: labelled(label), value });
