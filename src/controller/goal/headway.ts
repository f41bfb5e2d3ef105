import type { Act, Played } from "../../decide/index.js";
import type { PageContent } from "../../page/index.js";
import { describeStep } from "../../task/index.js";

// Each way of getting nowhere has a cap of its own. The budgets cap actions, decisions and time besides.
const MOST = { failures: 3, sameAgain: 2, sameControl: 12, blindInARow: 3 };

/** Digits are left out of text, where they are as often a clock as a result. */
function stateOf({ url, controls, passages }: PageContent): string {
  const states = controls.map(({ label, value, filled, checked, expanded, current, context }) => [
    label,
    value,
    filled,
    checked,
    expanded,
    current,
    context,
  ]);
  return JSON.stringify([url, states, passages.map(({ text }) => text.replace(/\d+/g, ""))]);
}

const targetOf = ({ step, control }: Act): string => `${describeStep(step)} ${control?.context ?? ""}`;

const isNewTyping = ({ act }: Played, before: Played[]): boolean =>
  act.step.kind === "enter" && before.every((played) => targetOf(played.act) !== targetOf(act));

/** Notices a run that is going in circles. */
export class Headway {
  readonly past: Played[] = [];
  #blind = 0;

  /** A look at the page that failed counts as no progress, and resets nothing. False when there have been too many. */
  missedLook(): boolean {
    return ++this.#blind < MOST.blindInARow;
  }

  record(played: Played): void {
    this.past.push(played);
    this.#blind = 0;
  }

  /** Why the action must not be taken, if it must not. */
  objectionTo(act: Act, page: PageContent): string | undefined {
    const said = `"${describeStep(act.step)}"`;
    const same = this.past.filter((played) => targetOf(played.act) === targetOf(act));
    // With something new typed in between, the same button sends something else.
    const sinceTyping = this.past.slice(
      this.past.findLastIndex((played, at) => isNewTyping(played, this.past.slice(0, at))) + 1,
    );
    if (sinceTyping.some((played) => same.includes(played) && played.sent && played.page.url === page.url))
      return `${said} was already sent, and is not repeated.`;
    const state = stateOf(page);
    if (
      same.filter((played) => stateOf(played.page) === state).length >= MOST.sameAgain ||
      same.length >= MOST.sameControl
    )
      return `${said} has been done ${same.length} times, and the goal is no nearer.`;
    const failures = this.past.filter(({ failure }) => failure);
    return failures.length >= MOST.failures
      ? `${failures.length} actions have failed. ${failures.at(-1)?.failure}`
      : undefined;
  }
}
