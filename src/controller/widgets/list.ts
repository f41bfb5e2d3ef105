import { exactLabel, hasPhrase, parseDate, partAskedFor, sameWords } from "../../language/index.js";
import { awaitsApply, type Control, nameOf, openOptions, type PageContent } from "../../page/index.js";
import { quotedList, SurefootError } from "../../util/index.js";
import { perform } from "../actions/perform.js";
import { click } from "../actions/press.js";
import type { ActionContext, Attempt, ResolvedTarget } from "../context.js";
import { meantOption } from "../resolver/labels.js";
import { chooseInCalendar, showsCalendar } from "./calendar.js";
import { setTicked } from "./tick.js";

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
async function checkShown(context: ActionContext, select: Control, option: string, others: string[]): Promise<void> {
  const { page } = context;
  const isWrong = async (): Promise<boolean> => {
    const shown = (await page.fieldState(select))?.value;
    if (shown === undefined || sameWords(shown, option)) return false;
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
): (page: PageContent, shown: Control[]) => Promise<"widened" | "no_more"> {
  let searched = false;
  let scrolled = false;
  return async (page, shown) => {
    const control = page.controls.find(
      ({ role, focused, fresh, hidden, readonly }) => role === "textbox" && !hidden && !readonly && (focused || fresh),
    );
    if (control && !searched) {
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

async function takeOption(
  context: ActionContext,
  opener: Control,
  control: Control,
  page: PageContent,
): Promise<Attempt> {
  const found = { control, page };
  if ((await (control.checked === undefined ? click(context, found) : setTicked(context, found, true))) === "stale")
    return "stale";
  await closeList(context, control, page);
  if (opener.role === "select" || opener.role === "textbox")
    await checkShown(
      context,
      opener,
      control.label,
      openOptions(page).map(({ label }) => label),
    );
  return "done";
}

/** Opens the list, narrows or scrolls it as needed, and picks the option. */
export async function chooseFromList(context: ActionContext, found: ResolvedTarget, option: string): Promise<Attempt> {
  const { control: opener } = found;
  if (!opener.expanded && (await perform(context, { gesture: "click", control: opener }, found)) === "stale")
    return "stale";
  const showMore = widener(context, option);
  const seen = new Set<string>();
  let judged = 0;
  const picked = await context.page.until(async function look(): Promise<"done" | undefined> {
    const page = await context.page.snapshotWithText();
    const date = showsCalendar(page) ? await parseDate(option) : undefined;
    if (date) return (await chooseInCalendar(context, opener, date)) === "done" ? "done" : undefined;
    const shown = openOptions(page).filter(({ id }) => id !== opener.id);
    const labels = shown.map(({ label }) => label);
    for (const label of labels) seen.add(label);
    let label = exactLabel(option, labels);
    if (label === undefined && (await showMore(page, shown)) === "widened") {
      await context.page.settle();
      if (!context.page.progress.expired) return look();
    }
    if (label === undefined && judged < seen.size) {
      judged = seen.size;
      label = await meantOption(context, option, labels, { field: opener.label });
    }
    const control = soleOption(shown, label);
    return control && (await takeOption(context, opener, control, page)) === "done" ? "done" : undefined;
  });
  if (!picked) throw noSuchOption(opener, option, [...seen]);
  return "done";
}
