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
    (control?.role === "textbox" || control?.options) && control.inputType !== "password" && !control.column
      ? { control, value }
      : [],
  );
  const latest = new Map(entries.map((one) => [one.control.id, one]));
  const mayChange = ({ control, value }: Entry): boolean =>
    control.options !== undefined || isAmount(value) || /\b\d{4}\b/.test(value) || value.length > LONG_TEXT;
  return [...latest.values()].some(mayChange) ? [...latest.values()] : [];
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
  return isMoved || (value.length > LONG_TEXT && value.trim().startsWith(now)) ? now : undefined;
}

/** A select that is as it began says nothing, unless the rest of its form has come back as it was sent. */
function chosenInstead({ control, value }: Entry, all: Entry[], { controls }: PageContent): string | undefined {
  const shownBy = ({ role, label }: Control): string | undefined =>
    only(controls.filter((one) => one.role === role && one.label === label))?.value;
  const now = shownBy(control);
  // One that rests on a first option which the form's own lacked is another, such as the filter of a list.
  const isOther = controls.some(({ label, options }) => label === control.label && options?.[0] === now);
  if (isOther && !control.options?.includes(now ?? "")) return undefined;
  const isSameForm = all.some((one) => one.value !== one.control.value && shownBy(one.control) === one.value);
  return now && now !== value && !now.split(", ").includes(value) && (now !== control.value || isSameForm)
    ? now
    : undefined;
}

export async function checkKept(entries: Entry[], page: PageContent): Promise<void> {
  for (const entry of entries) {
    const now = entry.control.options ? chosenInstead(entry, entries, page) : await keptInstead(entry, page);
    if (now === undefined) continue;
    const message = `The ${nameOf(entry.control)} was sent as "${clip(entry.value)}", and has come back as "${clip(now)}".`;
    throw new Stop("failed", "value_refused", message);
  }
}
