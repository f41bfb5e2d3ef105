import type { Act, HistoryEntry } from "../../decide/index.js";
import type { PageContent } from "../../page/index.js";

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

const identityOf = ({ command, control }: Act): string => `${command.said} ${control?.context ?? ""}`;

const isNewTyping = ({ act }: HistoryEntry, before: HistoryEntry[]): boolean =>
  act.command.kind === "type" && before.every((entry) => identityOf(entry.act) !== identityOf(act));

/** Notices a run that is going in circles. */
export class LoopDetector {
  readonly past: HistoryEntry[] = [];
  #blind = 0;

  /** A look at the page that failed counts as no progress, and resets nothing. False when there have been too many. */
  missedLook(): boolean {
    return ++this.#blind < MOST.blindInARow;
  }

  record(entry: HistoryEntry): void {
    this.past.push(entry);
    this.#blind = 0;
  }

  /** Why the action must not be taken, if it must not. */
  objectionTo(act: Act, page: PageContent): string | undefined {
    // A command of the goal's own words runs once, as a script's does.
    if (act.rest !== undefined && !act.control) return undefined;
    const said = `"${act.command.said}"`;
    const same = this.past.filter((entry) => identityOf(entry.act) === identityOf(act));
    // With something new typed in between, the same button sends something else.
    const sinceTyping = this.past.slice(
      this.past.findLastIndex((entry, at) => isNewTyping(entry, this.past.slice(0, at))) + 1,
    );
    if (sinceTyping.some((entry) => same.includes(entry) && entry.sent && entry.page.url === page.url))
      return `${said} was already sent, and is not repeated.`;
    const state = stateOf(page);
    if (
      same.filter((entry) => stateOf(entry.page) === state).length >= MOST.sameAgain ||
      same.length >= MOST.sameControl
    )
      return `${said} has been done ${same.length} times, and the goal is no nearer.`;
    const failures = this.past.filter(({ failure }) => failure);
    return failures.length >= MOST.failures
      ? `${failures.length} actions have failed. ${failures.at(-1)?.failure}`
      : undefined;
  }
}
