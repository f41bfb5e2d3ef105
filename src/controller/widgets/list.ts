import {
  exactLabel,
  hasJoint,
  hasPhrase,
  LIST_JOINT,
  labelsListed,
  leadingLabel,
  PATH_JOINT,
  parseDate,
  partAskedFor,
  sameWords,
  splitAt,
  unquoted,
} from "../../language/index.js";
import { awaitsApply, type Control, nameOf, openOptions, type PageContent } from "../../page/index.js";
import { quotedList, SurefootError } from "../../util/index.js";
import { perform } from "../actions/perform.js";
import { click } from "../actions/press.js";
import type { ActionContext, Attempt, ResolvedTarget } from "../context.js";
import { meantOption } from "../resolver/labels.js";
import { chooseInCalendar, showsCalendar } from "./calendar.js";
import { checkKept } from "./chips.js";
import { setTicked } from "./tick.js";
import { boxOf, followPath } from "./tree.js";

/** Lists that a page draws itself, in place of a native select. */

export function noSuchOption(control: Control, option: string, labels: string[]): SurefootError {
  const likeliest = labels.toSorted((a, b) => Number(hasPhrase(b, option)) - Number(hasPhrase(a, option)));
  const offered = labels.length > 0 ? ` It offers ${quotedList(likeliest)}.` : "";
  return new SurefootError("no_match", `The ${nameOf(control)} has no option "${option}".${offered}`);
}

/** Two people may have one name, with their teams beneath it. */
export function soleOption(options: Control[], label: string | undefined): Control | undefined {
  const [first, second] = options.filter((one) => one.label === label);
  const isTwin =
    first &&
    second?.role === first.role &&
    first.section === second.section &&
    first.fresh === second.fresh &&
    (first.role === "option" || first.context !== second.context);
  if (isTwin) throw new SurefootError("ambiguous", `The list has several options called "${label}".`);
  return first;
}

/** A list that stays open after a choice often takes it only on closing. One with its own Apply is left to the script. */
async function closeList(context: ActionContext, option: Control, opened: PageContent): Promise<void> {
  const page = await context.page.snapshot();
  const isOpen = page.controls.some(({ id, hidden }) => id === option.id && !hidden);
  if (isOpen && option.fresh && !awaitsApply(opened) && !page.dialog)
    await perform(context, { gesture: "click_away" }, { page });
}

/** A select that shows another option, or looks as it did with the option shown nowhere, has not taken it. */
async function checkShown(context: ActionContext, select: Control, picked: Control, others: string[]): Promise<void> {
  const { page } = context;
  const option = picked.label;
  const isWrong = async (): Promise<boolean> => {
    const { value: shown, chosen = [] } = (await page.fieldState(select)) ?? {};
    if (shown === undefined || [shown, ...chosen].some((one) => sameWords(one, option))) return false;
    if (shown === "" && chosen.length === 1 && !page.lastRead?.state?.multiple && others.includes(chosen[0] ?? ""))
      return true;
    // Pressing a branch may only open it.
    if (picked.expanded !== undefined && picked.checked === undefined)
      return !hasPhrase([shown, ...chosen].join(" "), option);
    if (shown !== (select.value ?? "")) return others.some((other) => sameWords(shown, other));
    return !hasPhrase(`${shown} ${await page.session.snapshotter.text(page.progress)}`, option);
  };
  if (page.committed || !(await isWrong())) return;
  await page.settle();
  if (await isWrong()) throw new SurefootError("value_refused", `The ${nameOf(select)} did not take "${option}".`);
}

/** Gives a function that brings other options into an open list: by its search box once, and then by scrolling. */
function widener(
  context: ActionContext,
  option: string,
): (page: PageContent, shown: Control[], maySearch: boolean) => Promise<"widened" | "no_more"> {
  let searched = false;
  let scrolled = false;
  return async (page, shown, maySearch) => {
    const control = page.controls.find(
      ({ role, focused, fresh, hidden, readonly }) => role === "textbox" && !hidden && !readonly && (focused || fresh),
    );
    if (control && maySearch && !searched) {
      searched =
        (await perform(
          context,
          { gesture: "type", control, text: partAskedFor(option) ?? option, way: "keys" },
          { control, page },
        )) !== "stale";
      return "widened";
    }
    if (page.busy) return "widened";
    const within = shown.findLast(({ box: [, , width], fresh }) => width > 1 && fresh === shown[0]?.fresh);
    const moved =
      within !== undefined &&
      (await context.page.session.scrollOn({ restart: !scrolled, within }, context.page.progress));
    scrolled ||= moved;
    return moved ? "widened" : "no_more";
  };
}

/** A field that shows only some of its choices may have had this one already, and has then just lost it. */
async function restore(context: ActionContext, option: Control): Promise<void> {
  const page = await context.page.snapshot();
  const control = page.controls.find(({ id, hidden, current }) => id === option.id && !hidden && !current);
  if (control) await click(context, { control, page });
}

async function takeOption(
  context: ActionContext,
  opener: Control,
  control: Control,
  page: PageContent,
): Promise<Attempt> {
  const found = boxOf({ control, page });
  const before = await context.page.fieldState(opener);
  // In a list that takes several, pressing an option that is chosen takes it away.
  const isChosen = before?.multiple && before.chosen.some((one) => sameWords(one, control.label));
  if (!isChosen) {
    const attempt = await (found.control.checked === undefined
      ? click(context, found)
      : setTicked(context, found, true));
    if (attempt === "stale") return attempt;
    if (before?.multiple && control.current) await restore(context, control);
  }
  await closeList(context, control, page);
  if (opener.role === "select" || opener.role === "textbox")
    await checkShown(
      context,
      opener,
      { ...found.control, label: control.label },
      openOptions(page).map(({ label }) => label),
    );
  return "done";
}

/** Chooses each in turn, and checks that none has taken the place of another. */
export async function chooseEach(
  context: ActionContext,
  { control: field }: ResolvedTarget,
  options: string[],
  choose: (found: ResolvedTarget, option: string) => Promise<Attempt>,
): Promise<Attempt> {
  for (const option of options) {
    await context.page.settle();
    const page = await context.page.snapshotWithText();
    const now = page.controls.find(({ id }) => id === field.id) ?? field;
    const isOpen = openOptions(page).some(({ role, label }) => role !== "text" && label === option);
    if ((await choose({ control: { ...now, expanded: now.expanded ?? isOpen }, page }, option)) === "stale")
      return "stale";
    context.page.progress.renew();
  }
  await checkKept(context, field, options);
  return "done";
}

/** Opens the list, and tells whether the text is made of its options. */
export async function offersEach(context: ActionContext, found: ResolvedTarget, text: string): Promise<boolean> {
  if (!found.control.expanded) await perform(context, { gesture: "click", control: found.control }, found);
  await context.page.settle();
  const labels = openOptions(await context.page.snapshotWithText()).map(({ label }) => label);
  return labelsListed(text, labels) !== undefined;
}

/** Opens the list, narrows or scrolls it as needed, and picks the option. */
export async function chooseFromList(context: ActionContext, found: ResolvedTarget, option: string): Promise<Attempt> {
  const { control: opener } = found;
  // A list may leave out what is chosen already.
  const held = await context.page.fieldState(opener);
  if (held?.multiple && held.chosen.some((one) => sameWords(one, option))) return "done";
  if (!opener.expanded && (await perform(context, { gesture: "click", control: opener }, found)) === "stale")
    return "stale";
  const showMore = widener(context, option);
  const seen = new Set<string>();
  let judged = 0;
  const isList = hasJoint(option, LIST_JOINT);
  const each = (options: string[]): Promise<Attempt> =>
    chooseEach(context, found, options, (now, one) => chooseFromList(context, now, one));
  const picked = await context.page.until(async function look(): Promise<Attempt | undefined> {
    const page = await context.page.snapshotWithText();
    const date = showsCalendar(page) ? await parseDate(option) : undefined;
    if (date) return (await chooseInCalendar(context, opener, date)) === "done" ? "done" : undefined;
    const shown = openOptions(page).filter(({ id }) => id !== opener.id);
    const labels = shown.map(({ label }) => label);
    for (const label of labels) seen.add(label);
    let label = exactLabel(option, labels);
    const start = label === undefined ? leadingLabel(option, PATH_JOINT, labels) : undefined;
    const branch = shown.find(
      (one) => one.label === start?.label && (one.role !== "option" || one.expanded !== undefined),
    );
    if (start && branch) {
      const end = await followPath(context, { control: branch, page }, start.rest);
      return takeOption(context, opener, end.control, end.page as PageContent);
    }
    const state = isList && label === undefined ? await context.page.fieldState(opener) : undefined;
    // By ARIA, a list of options takes one unless it says otherwise.
    const takesSeveral = state && (state.multiple || shown.every(({ role }) => role !== "option"));
    const several = takesSeveral ? labelsListed(option, [...seen, ...state.chosen]) : undefined;
    if (label === undefined && (await showMore(page, shown, !several)) === "widened") {
      await context.page.settle();
      if (!context.page.progress.expired) return look();
    }
    if (several && several.length > 1) return each(several);
    if (label === undefined && judged < seen.size) {
      judged = seen.size;
      label = await meantOption(context, option, labels, { field: opener.label });
    }
    // A list that is fetched as one types has no option for the whole text, and may have one for each part.
    if (label === undefined && state?.multiple && opener.role === "textbox" && !page.busy)
      return each(splitAt(option, LIST_JOINT).map((part) => unquoted(part)));
    const control = soleOption(shown, label);
    return control && (await takeOption(context, opener, control, page)) === "done" ? "done" : undefined;
  });
  if (!picked) throw noSuchOption(opener, option, [...seen]);
  return picked;
}
