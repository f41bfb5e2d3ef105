import { isAmount, shows } from "../../language/index.js";
import { nameOf, type PageSnapshot } from "../../page/index.js";
import { Stop } from "../../task/index.js";
import { clip, only } from "../../util/index.js";
import type { Taken } from "./taken.js";

// A server may cap a number or cut a text short, say "Saved", and draw the form with what it has kept. It may tidy a
// value in many other ways, and a form that is blank or as it began is only the next one.

const LONG_TEXT = 20;

/** What was typed since the press before this one, and could be capped or cut. */
export function entriesOf(actions: Taken[]): Taken[] {
  const earlier = actions.slice(0, -1);
  const since = earlier.slice(earlier.findLastIndex(({ record }) => record.action.control?.submits) + 1);
  const typed = since.filter(
    ({ record: { action } }) => action.gesture === "type" && action.control?.inputType !== "password",
  );
  const latest = new Map(typed.map((one) => [one.record.action.control?.id, one]));
  return [...latest.values()].filter(
    ({
      record: {
        action: { value = "" },
      },
    }) => isAmount(value) || value.length > LONG_TEXT,
  );
}

export function checkKept(entries: Taken[], page: PageSnapshot): void {
  for (const { record } of entries) {
    const { control, value = "" } = record.action;
    const now = only(page.controls.filter(({ role, label }) => role === "textbox" && label === control?.label))?.value;
    if (
      !control ||
      ((control.row?.count ?? 0) > 1 && control.column) ||
      !now ||
      now === control.value ||
      now.endsWith("…") ||
      shows(now, value)
    )
      continue;
    if (!(isAmount(value) && isAmount(now)) && !value.trim().startsWith(now)) continue;
    const message = `The ${nameOf(control)} was sent as "${clip(value)}", and has come back as "${clip(now)}".`;
    throw new Stop("failed", "value_refused", message);
  }
}
