import type { Moment } from "../../browser/index.js";
import { hasPhrase } from "../../language/index.js";
import { type Control, isField } from "../../page/index.js";
import { type Act, controlOf, shows } from "./act.js";

// Opening a list or a calendar, finding one's way in it and pressing something there is one setting of one field.

/** Enough for a calendar that is turned through two years. */
const MOST_MOMENTS = 30;

type Held = NonNullable<Moment["held"]>;

const textsOf = ({ value, chosen }: Held): string[] => [value ?? "", ...chosen].filter(Boolean);

/** What one moment made the field hold, as its option's label or else as the field shows it. */
function optionSetBy(moment: Moment, field: Control, before: Held, after: Held): string | undefined {
  const gained = textsOf(after).filter((text) => !textsOf(before).includes(text));
  const control = moment.kind === "press" && moment.id !== field.id ? controlOf(moment) : undefined;
  if (!control) return moment.kind === "key" ? gained.at(-1) : undefined;
  const { label, aliases = [], role, checked } = control;
  const isNamed = /\p{L}/u.test(label) && gained.some((text) => hasPhrase(text, label) || hasPhrase(label, text));
  // A day is labelled by its number, and the field shows the whole date.
  const isPart = /^\d+$/.test(label) && gained.some((text) => text !== label && /\d\D+\d/.test(text));
  if (checked === true && role !== "radio") return undefined;
  // An option may go on to describe itself.
  const name = aliases.find((alias) => gained.includes(alias) && label.startsWith(alias));
  if ((role === "option" && !isPart) || isNamed) return name ?? label;
  return isField(field) && role !== "textbox" ? gained[0] : undefined;
}

/**
 * The settings of the field that the first moment opens or types in, if anything that came up for it was picked, and
 * how many moments they took. `plainly` reads moments one by one, for a field that turns out to have no name.
 */
export function pickingAt(
  moments: Moment[],
  plainly: (moments: Moment[]) => Act[],
): { acts: Act[]; length: number } | undefined {
  const [first] = moments as [Moment];
  const field = controlOf(first);
  if (!field || field.options || field.checked !== undefined || !first.held || field.inputType === "password")
    return undefined;
  if (first.kind !== "press" && !isField(field)) return undefined;
  const isOwn = (moment: Moment): boolean =>
    moment.page.url === first.page.url &&
    (moment.id === field.id ||
      moment.kind === "key" ||
      (moment.id !== undefined && !shows(first.page, moment.id)) ||
      isOfList(moment));
  // A list may be open already, from the press that gave the field the focus.
  const isOfList = (moment: Moment): boolean => field.expanded === true && controlOf(moment)?.role === "option";
  const end = moments.findIndex((moment, at) => at > (isField(field) ? MOST_MOMENTS : 2) || !isOwn(moment));
  const picks: { option: string; typed?: string; length: number; adds: boolean }[] = [];
  let [held, typed, hasMoved] = [first.held, undefined as string | undefined, false];
  for (const [at, moment] of moments.slice(0, end < 0 ? undefined : end).entries()) {
    const after = moment.aftermath?.fields[field.id];
    if (moment.kind === "edit") typed = moment.entered?.value;
    hasMoved ||= moment.key?.startsWith("Arrow") === true;
    // Enter after typing alone sends a form or makes a chip, which the same key does again.
    const mayPick = moment.kind === "press" || (moment.key === "Enter" && (hasMoved || field.role === "select"));
    // A select may be drawn anew once it has its value.
    const isRedrawn = field.role === "select" && !moment.reachedOutside && controlOf(moment)?.role === "option";
    const now = after ?? (isRedrawn ? held : undefined);
    const option = at > 0 && mayPick && now ? optionSetBy(moment, field, held, now) : undefined;
    if (option) {
      const kept = picks.every((earlier) => now && textsOf(now).some((text) => hasPhrase(text, earlier.option)));
      const found = moment.page.controls.filter(
        ({ role, label }) => role === "option" && hasPhrase(label, typed ?? ""),
      );
      picks.push({
        option,
        typed: typed && found.length > 1 ? option : typed,
        length: at + 1,
        adds: kept && !/^\d/.test(option),
      });
      typed = undefined;
    }
    if (!now) break;
    held = now;
  }
  const last = picks.at(-1);
  if (!last) return undefined;
  const otherwise = plainly(moments.slice(0, last.length));
  const standing = picks.slice(
    Math.max(
      0,
      picks.findLastIndex(({ adds }) => !adds),
    ),
  );
  const acts = standing.map(
    ({ option, typed }, at): Act => ({
      kind: "choose",
      moment: first,
      control: field,
      option,
      typed,
      otherwise: at === 0 ? otherwise : [],
    }),
  );
  return { acts, length: last.length };
}
