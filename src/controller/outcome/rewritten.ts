import { compareTexts, dateIn, isAmount, sameWords, shows, showsDate } from "../../language/index.js";
import { type Control, nameOf, type PageContent } from "../../page/index.js";
import { Stop } from "../../task/index.js";
import { clip, only } from "../../util/index.js";
import type { Taken } from "./taken.js";

// A server may cap a number, move a date or cut a text short, say "Saved", and show what it has kept. It may tidy a
// value in many other ways, and a form that is blank or as it began is only the next one.

const LONG_TEXT = 20;

interface Entry {
  control: Control;
  value: string;
}

/** What was set since the form before this one was sent, and could be capped, moved or cut. */
export function entriesOf(actions: Taken[]): Entry[] {
  const earlier = actions.slice(0, -1).map(({ record }) => record.action);
  const since = earlier.slice(earlier.findLastIndex(({ control }) => control?.submits) + 1);
  const entries = since.flatMap(({ control, value = "" }) =>
    control?.role === "textbox" && control.inputType !== "password" && !control.column ? { control, value } : [],
  );
  const latest = new Map(entries.map((one) => [one.control.id, one]));
  return [...latest.values()].filter(
    ({ value }) => isAmount(value) || /\b\d{4}\b/.test(value) || value.length > LONG_TEXT,
  );
}

async function keptInstead(
  { control, value }: Entry,
  { controls, passages }: PageContent,
): Promise<string | undefined> {
  const field = only(controls.filter(({ role, label }) => role === "textbox" && label === control.label));
  const stated = only(passages.filter(({ label = "", guessed }) => !guessed && sameWords(label, control.label)))?.text;
  const now = field ? field.value : stated;
  if (!now || now === control.value || now.endsWith("…") || shows(now, value)) return undefined;
  // Outside a field, a larger number may be a total that the entry was added to.
  if (isAmount(value) && isAmount(now)) return field || (await compareTexts(now, value)) === -1 ? now : undefined;
  if (!field) return undefined;
  const isMoved = (await dateIn(value)) && (await dateIn(now)) && !(await showsDate(now, value));
  return isMoved || value.trim().startsWith(now) ? now : undefined;
}

export async function checkKept(entries: Entry[], page: PageContent): Promise<void> {
  for (const entry of entries) {
    const now = await keptInstead(entry, page);
    if (now === undefined) continue;
    const message = `The ${nameOf(entry.control)} was sent as "${clip(entry.value)}", and has come back as "${clip(now)}".`;
    throw new Stop("failed", "value_refused", message);
  }
}
