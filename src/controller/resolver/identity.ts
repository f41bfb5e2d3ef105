import type { Pieces } from "../../browser/index.js";
import { judgePress } from "../../gate/index.js";
import {
  actsOnMany,
  fillKnown,
  findName,
  isProperName,
  LABELS,
  mentions,
  type Name,
  namesIn,
  riskOfWords,
  sameWords,
  speaksOfMany,
} from "../../language/index.js";
import { type Control, cellsOf, mayBeInRecord, nameOf } from "../../page/index.js";
import { clip, SurefootError } from "../../util/index.js";
import type { ActionContext, ResolvedTarget } from "../context.js";
import { isReversed, otherPartOf } from "./relations.js";
import type { Target } from "./view.js";

// Whoever chose a control, code checks that it belongs to the very thing that the step names.

/** The step, or the control that it has led to, does something to a record. */
function commits({ use, text }: Target, { control, page }: ResolvedTarget, inRecord: boolean): boolean {
  if (use === "tick" || (use === "press" && control.checked !== undefined)) return inRecord;
  if (use !== "press") return false;
  if (riskOfWords(text) || judgePress({ gesture: "click", control, page })) return true;
  const isCommand = control.role === "button" || control.role === "menuitem";
  const onlyShows = control.expanded !== undefined || LABELS.SHOWS.starts(control.label);
  return LABELS.CHANGES.starts(text) ? inRecord && !LABELS.SHOWS.starts(text) : inRecord && isCommand && !onlyShows;
}

function otherName(name: Name, other: string): SurefootError {
  return new SurefootError(
    "no_match",
    `The page has no "${name.text}", only "${clip(other, 80)}". Nothing was pressed.`,
    `Give the whole name, or ask for a part of one: containing "${name.text}"`,
  );
}

/** "Delete all", or a Delete above several ticked rows, is not for a step about one thing. */
function tooMany(
  step: string,
  { control, page }: ResolvedTarget,
  names: Name[],
  inRecord: boolean,
): SurefootError | undefined {
  if (!LABELS.DESTROYS.starts(step) || speaksOfMany(step) || sameWords(step, control.label)) return undefined;
  const isRow = (one: Control): boolean => one.role === "checkbox" && one.checked === true && one.row !== undefined;
  const ticked = inRecord || names.length === 0 ? 0 : page.controls.filter(isRow).length;
  return actsOnMany(control.label) || ticked > 1
    ? new SurefootError("no_match", `"${step}" is about one thing, and the ${nameOf(control)} would act on several.`)
    : undefined;
}

/** What is known around a control, beyond its snapshot. */
export interface Surroundings {
  values: Record<string, string>;
  /** The control that was used before it. */
  lastUsed?: Control;
  pieces(id: string): Promise<Pieces | undefined>;
}

export function surroundingsOf({ page, values }: Pick<ActionContext, "page" | "values">): Surroundings {
  const pieces = (id: string): Promise<Pieces | undefined> => page.session.snapshotter.pieces(id, page.progress);
  return { values: values.known(), lastUsed: page.driver.lastUsed, pieces };
}

/** Why the control is not the one that the target's words name. */
export async function mistakenIdentity(
  around: Surroundings,
  target: Target,
  found: ResolvedTarget,
  step = fillKnown(target.text, around.values),
): Promise<SurefootError | undefined> {
  const { control, page } = found;
  const inRecord = mayBeInRecord(control, page.controls) && (control.row?.count ?? 0) > 0;
  const isStrict = commits({ ...target, text: step }, found, inRecord);
  const all = namesIn(target.text, around.values);
  const many = target.use === "press" ? tooMany(step, found, all, inRecord) : undefined;
  if (many || all.length === 0) return many;

  const peers = page.controls.filter(({ label, row }) => label === control.label && row?.count === control.row?.count);
  const counted = peers.length > 1 && new Set(peers.map(({ context }) => context?.split("(")[0])).size === peers.length;
  const leeway = {
    step,
    lenient: !isStrict,
    counted: counted && peers.every(({ context = "" }) => /\(\d+\)/.test(context)),
  };
  const cells = cellsOf(control.context);
  const isEvident = (name: Name): boolean =>
    [[control.label], cells, [control.section ?? ""]].some((pieces) => findName(name, pieces, leeway) === "whole");
  const doubtful = all.filter(
    (name) => (isStrict || name.kind === "given" || name.kind === "identifier") && !isEvident(name),
  );
  const inRow = isStrict && inRecord ? all : [];
  const pieces = doubtful.length + inRow.length > 0 ? await around.pieces(control.id) : undefined;
  if (!pieces) return undefined;
  for (const name of inRow) {
    const part = otherPartOf(name, pieces, leeway);
    if (part)
      return new SurefootError(
        "no_match",
        `The row "${clip(control.context ?? "", 80)}" has "${name.text}" only as "${part}". Nothing was pressed.`,
        `If that row is meant, say "${part}" in the step.`,
      );
  }
  if (
    isReversed(
      inRow.filter(({ kind }) => kind !== "plain"),
      pieces,
      step,
    )
  )
    return new SurefootError(
      "no_match",
      `The row "${clip(control.context ?? "", 80)}" goes the other way. Nothing was pressed.`,
    );
  // A menu's entry is about the row that opened it.
  const opener = control.fresh || control.hidden ? cellsOf(around.lastUsed?.context) : [];
  const own = [control.label, ...pieces.own, ...pieces.row, ...(inRecord ? cells : opener)];
  const tabs = page.controls.filter(({ role, current }) => role === "tab" && current).map(({ label }) => label);
  const titles = [
    control.column,
    control.section,
    ...pieces.section,
    ...(control.outerSections ?? []),
    ...tabs,
    page.heading,
    page.title,
  ].flatMap((text) => text ?? []);
  for (const name of doubtful) {
    const isStated = name.kind === "given" || name.kind === "identifier";
    const beside = findName(name, own, leeway);
    if (beside === "whole") continue;
    if (beside !== "absent") return otherName(name, beside.other);
    const above = findName(name, titles, { step, lenient: true });
    if (above === "whole" || name.kind === "plain") continue;
    // With no row of its own, a control is about what its page is about.
    const onPage = inRecord ? "absent" : findName(name, pieces.page, leeway);
    if (onPage === "whole" && above === "absent") continue;
    const other = [above, onPage].find((one) => typeof one === "object");
    if (other && (isStrict || above !== "absent")) return otherName(name, other.other);
    // A number or a date may be written in another way, and a link may only lead towards the thing.
    const isOnlyName =
      inRecord &&
      !all.some((one) => one.kind !== "plain" && one !== name && cells.some((cell) => mentions(cell, one.text)));
    const mustBeThere =
      (isStated || (isOnlyName && isProperName(name.text))) &&
      /\p{L}{2}/u.test(name.text) &&
      isStrict &&
      !found.partial;
    if (!mustBeThere) continue;
    const shown = [
      ...own,
      control.hint,
      control.href,
      page.url,
      page.dialog?.text,
      ...(inRecord ? titles : pieces.page),
    ].join(" ");
    if (!mentions(shown, name.text))
      return new SurefootError(
        "no_match",
        `Nothing says that the ${nameOf(control)} belongs to "${name.text}". Nothing was pressed.`,
      );
  }
  return undefined;
}
