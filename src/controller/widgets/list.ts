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
  rangeIn,
  sameWords,
  splitAt,
  unquoted,
} from "../../language/index.js";
import {
  awaitsApply,
  type Control,
  inPopUp,
  isField,
  nameOf,
  openOptions,
  overlaps,
  type PageContent,
  type PageSnapshot,
} from "../../page/index.js";
import { quotedList, SurefootError } from "../../util/index.js";
import { perform } from "../actions/perform.js";
import { click } from "../actions/press.js";
import type { ActionContext, Attempt, ResolvedTarget } from "../context.js";
import { meantOption } from "../resolver/labels.js";
import { chooseInCalendar, showsCalendar } from "./calendar.js";
import { addChip, checkKept, checkNoOthers, optionsShown } from "./chips.js";
import { pressRange } from "./range.js";
import { setTicked } from "./tick.js";
import { chooseInColumns, clockTime } from "./time.js";
import { boxOf, followPath } from "./tree.js";

// Lists that a page draws itself, in place of a native select.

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
async function closeList(context: ActionContext, opener: Control, option: Control, opened: PageContent): Promise<void> {
  const page = await context.page.snapshot();
  const isOpen = page.controls.some(({ id, hidden }) => id === option.id && !hidden);
  // A list with no ARIA may itself look like a dialog. Any other dialog is not to be shut with it.
  const isInDialog = page.dialog && (page.dialog.modal || inPopUp(opener));
  if (isOpen && option.fresh && !awaitsApply(opened) && !isInDialog)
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

/** Whether an option of an open list is chosen, by its tick box where it has one. Undefined when it is not there. */
function isMarked({ controls }: PageSnapshot, { id }: Control): { on: boolean; byBox: boolean } | undefined {
  const at = controls.findIndex((one) => one.id === id && !one.hidden);
  const [option, next] = [controls[at], controls[at + 1]];
  if (!option) return undefined;
  const isInside = option.role === "option" && next?.role === "checkbox" && overlaps(next.box, option.box);
  const ticked = option.checked ?? option.pressed ?? (isInside ? next.checked : undefined);
  return { on: ticked ?? option.current === true, byBox: ticked !== undefined };
}

/** Presses an option. Tells whether the list itself, which takes several, then shows it as chosen. */
async function pressOption(
  context: ActionContext,
  found: ResolvedTarget,
  takesSeveral: boolean,
): Promise<"marked" | Attempt> {
  const { control, page } = found;
  const was = isMarked(page, control);
  if (takesSeveral && was?.byBox && was.on) return "marked";
  const attempt = await (control.checked === undefined ? click(context, found) : setTicked(context, found, true));
  if (attempt === "stale" || !takesSeveral) return attempt;
  await context.page.settle();
  const now = await context.page.snapshot();
  const is = isMarked(now, control);
  // A field that shows only some of its choices may have had this one already, and has then just lost it.
  if (was?.on && is?.on === false)
    return click(context, { control: now.controls.find(({ id }) => id === control.id) ?? control, page: now });
  return is?.on && (is.byBox || !was?.on) ? "marked" : attempt;
}

async function takeOption(
  context: ActionContext,
  opener: Control,
  control: Control,
  page: PageContent,
): Promise<Attempt> {
  const found = boxOf({ control, page });
  const before = await context.page.fieldState(opener);
  const labels = openOptions(page).map(({ label }) => label);
  const takesSeveral = before?.multiple === true;
  // In a list that takes several, pressing an option that is chosen takes it away.
  const isChosen = takesSeveral && optionsShown({ ...before, value: "" }, labels).includes(control.label);
  const attempt = isChosen ? "done" : await pressOption(context, found, takesSeveral);
  if (attempt === "stale") return attempt;
  await closeList(context, opener, control, page);
  if (!isField(opener)) return "done";
  // A field that only counts its choices shows none by name.
  const after = attempt === "marked" ? await context.page.fieldState(opener) : undefined;
  const isCounted = after?.chosen.some((one) => /\d/.test(one));
  if (!isCounted) await checkShown(context, opener, { ...found.control, label: control.label }, labels);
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
  const declared = new Set<string>();
  let judged = 0;
  let asked = option;
  let isSettled = false;
  let isReopened = false;
  const isList = hasJoint(option, LIST_JOINT);
  const each = (options: string[]): Promise<Attempt> =>
    chooseEach(context, found, options, (now, one) => chooseFromList(context, now, one));
  const picked = await context.page.until(async function look(): Promise<Attempt | undefined> {
    const page = await context.page.snapshotWithText();
    const hasCalendar = showsCalendar(page);
    const range = hasCalendar ? await rangeIn(option) : undefined;
    if (range) return (await pressRange(context, [opener], range)) === "done" ? "done" : undefined;
    const date = hasCalendar ? await parseDate(option) : undefined;
    if (date) return (await chooseInCalendar(context, opener, date)) === "done" ? "done" : undefined;
    const time = clockTime(option);
    const timed = time && (await chooseInColumns(context, opener, time, page));
    if (timed) return timed === "done" ? timed : undefined;
    const shown = openOptions(page).filter(({ id }) => id !== opener.id);
    const labels = shown.map(({ label }) => label);
    for (const label of labels) seen.add(label);
    for (const one of shown) if (one.role === "option" && !one.path) declared.add(one.label);
    let label = exactLabel(option, labels);
    // Nothing is typed into a list that may still be opening.
    if (label === undefined && !isSettled) {
      isSettled = true;
      return context.page.settle().then(look);
    }
    const closed = page.controls.find(({ id, expanded }) => id === opener.id && expanded === false);
    if (closed && shown.length === 0 && declared.size > 0 && !isReopened && closed.role === "select") {
      isReopened = true;
      await perform(context, { gesture: "click", control: closed }, { control: closed, page });
      return look();
    }
    const start = label === undefined ? leadingLabel(option, PATH_JOINT, labels) : undefined;
    const branch = shown.find(
      (one) => one.label === start?.label && (one.role !== "option" || one.expanded !== undefined),
    );
    if (start && branch) {
      declared.clear();
      const end = await followPath(context, { control: branch, page }, start.rest);
      return takeOption(context, opener, end.control, end.page as PageContent);
    }
    const state = isList && label === undefined ? await context.page.fieldState(opener) : undefined;
    // By ARIA, a list of options takes one unless it says otherwise.
    const takesSeveral = state && (state.multiple || shown.every(({ role }) => role !== "option"));
    const several = takesSeveral ? labelsListed(option, [...seen, ...state.chosen]) : undefined;
    // A text that is made of options is no use as a search.
    const maySearch = !several && !(isList && labelsListed(option, [...seen]));
    if (label === undefined && (await showMore(page, shown, maySearch)) === "widened") {
      await context.page.settle();
      if (!context.page.progress.expired) return look();
    }
    if (several && several.length > 1) return each(several);
    if (label === undefined && judged < seen.size) {
      judged = seen.size;
      label = await meantOption(context, option, labels, { field: opener.label });
    }
    // A list that is fetched as one types has no option for the whole text, and may have one for each part.
    if (label === undefined && state?.multiple && opener.role === "textbox" && !page.busy) {
      // Each part is checked as it is chosen, by the name that the list gives it.
      declared.clear();
      return each(splitAt(option, LIST_JOINT).map((part) => unquoted(part)));
    }
    // A field for chips that brings up no list at all takes what is typed.
    const box = page.controls.find(({ role, focused, value }) => role === "textbox" && focused && value === option);
    const hasList = opener.expanded !== undefined || declared.size > 0 || shown.some(({ fresh }) => fresh);
    if (box && held?.multiple && !hasList && !page.busy) return addChip(context, opener, box, option);
    const control = soleOption(shown, label);
    if (control) asked = control.label;
    return control && (await takeOption(context, opener, control, page)) === "done" ? "done" : undefined;
  });
  if (!picked) throw noSuchOption(opener, option, [...seen]);
  if (declared.size > 0 && !context.page.committed)
    await checkNoOthers(context, opener, { before: held, asked, options: [...declared] });
  return picked;
}
