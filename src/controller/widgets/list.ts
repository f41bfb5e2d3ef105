import { parseDate } from "../../language/index.js";
import type { Control, PageContent } from "../../page/index.js";
import { quotedList, SurefootError } from "../../util/index.js";
import type { Found } from "../turn/choose-control.js";
import { exactLabel, meantLabel, mentions } from "../turn/labels.js";
import { perform } from "../turn/perform.js";
import { click } from "../turn/press.js";
import type { Turn } from "../turn/turn.js";
import { nameOf } from "../turn/words.js";
import { chooseInCalendar, showsCalendar } from "./calendar.js";
import { openOptions } from "./suggestions.js";
import { setTicked } from "./tick.js";

/** Lists that a page draws itself, in place of a native select. */

const APPLIES_CHOICE = /^(apply|ok|done|save|confirm)\b/i;

export function noSuchOption(control: Control, option: string, labels: string[]): SurefootError {
  const offered = labels.length > 0 ? ` It offers ${quotedList(labels)}.` : "";
  return new SurefootError("no_match", `The ${nameOf(control)} has no option "${option}".${offered}`);
}

/** A list that stays open after a choice often takes it only on closing. One with its own Apply is left to the script. */
async function closeList(turn: Turn, option: Control, opened: PageContent): Promise<void> {
  const page = await turn.see();
  const isOpen = page.controls.some(({ id, hidden }) => id === option.id && !hidden);
  const awaitsApply = opened.controls.some(({ fresh, label }) => fresh && APPLIES_CHOICE.test(label));
  if (isOpen && option.fresh && !awaitsApply && !page.dialog) await perform(turn, { gesture: "click_away" }, { page });
}

/** A select that looks as it did, with the option shown nowhere, has not taken it. */
async function checkShown(turn: Turn, select: Control, option: string): Promise<void> {
  const { snapshotter } = turn.session;
  const unmoved = async (): Promise<boolean> =>
    (await snapshotter.fieldState(select.id, turn.progress))?.value === (select.value ?? "");
  if (turn.run.guard.hasCommitted(turn) || !(await unmoved())) return;
  await turn.calm();
  if (!(await unmoved()) || mentions(`${select.value} ${await snapshotter.text(turn.progress)}`, option)) return;
  throw new SurefootError("value_refused", `The ${nameOf(select)} did not take "${option}".`);
}

/** Gives a function that brings other options into an open list: by its search box once, and then by scrolling. */
function widener(turn: Turn, option: string): (page: PageContent, shown: Control[]) => Promise<boolean> {
  let searched = false;
  let scrolled = false;
  return async (page, shown) => {
    const control = page.controls.find(
      ({ role, focused, fresh, hidden, readonly }) => role === "textbox" && !hidden && !readonly && (focused || fresh),
    );
    if (control && !searched) {
      searched = Boolean(
        await perform(turn, { gesture: "type", control, text: option, way: "keys" }, { control, page }),
      );
      return true;
    }
    if (page.busy) return true;
    const within = shown.findLast(({ box: [, , width], fresh }) => width > 1 && fresh === shown[0]?.fresh);
    const moved = within !== undefined && (await turn.session.scrollOn({ restart: !scrolled, within }, turn.progress));
    scrolled ||= moved;
    return moved;
  };
}

async function takeOption(turn: Turn, opener: Control, control: Control, page: PageContent): Promise<boolean> {
  const found = { control, page };
  if (!(await (control.checked === undefined ? click(turn, found) : setTicked(turn, found, true)))) return false;
  await closeList(turn, control, page);
  if (opener.role === "select") await checkShown(turn, opener, control.label);
  return true;
}

/** Opens the list, narrows or scrolls it as needed, and picks the option. */
export async function chooseFromList(turn: Turn, found: Found, option: string): Promise<boolean> {
  const { control: opener } = found;
  if (!opener.expanded && !(await perform(turn, { gesture: "click", control: opener }, found))) return false;
  const showMore = widener(turn, option);
  const seen = new Set<string>();
  let judged = 0;
  const picked = await turn.until(async function look(): Promise<true | undefined> {
    const page = await turn.read();
    const date = showsCalendar(page) ? await parseDate(option) : undefined;
    if (date) return (await chooseInCalendar(turn, date)) || undefined;
    const shown = openOptions(page).filter(({ id }) => id !== opener.id);
    const labels = shown.map(({ label }) => label);
    for (const label of labels) seen.add(label);
    let label = exactLabel(option, labels);
    if (label === undefined && (await showMore(page, shown))) {
      await turn.calm();
      if (!turn.progress.expired) return look();
    }
    if (label === undefined && judged < seen.size) {
      judged = seen.size;
      label = await meantLabel(turn, option, labels);
    }
    const control = shown.find((candidate) => candidate.label === label);
    return (control && (await takeOption(turn, opener, control, page))) || undefined;
  });
  if (!picked) throw noSuchOption(opener, option, [...seen]);
  return true;
}
