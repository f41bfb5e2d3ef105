import { type Control, type PageContent, parseDate, SurefootError } from "../../task/index.js";
import type { Found } from "../turn/choose-control.js";
import { exactLabel, meantLabel, mentions, sameWords } from "../turn/labels.js";
import { perform } from "../turn/perform.js";
import { click } from "../turn/press.js";
import type { Turn } from "../turn/turn.js";
import { nameOf, quotedList } from "../turn/words.js";
import { chooseInCalendar, showsCalendar } from "./calendar.js";
import { isNativePicker } from "./formats.js";
import { setSlider } from "./slider.js";
import { openOptions } from "./suggestions.js";
import { setTicked, yesOrNo } from "./tick.js";
import { type Typing, typeInto } from "./type.js";

const APPLIES_CHOICE = /^(apply|ok|done|save|confirm)\b/i;

function noSuchOption(control: Control, option: string, labels: string[]): SurefootError {
  const offered = labels.length > 0 ? ` It offers ${quotedList(labels)}.` : "";
  return new SurefootError("no_match", `The ${nameOf(control)} has no option "${option}".${offered}`);
}

async function chooseNative(turn: Turn, found: Found, option: string): Promise<boolean> {
  let { control } = found;
  let asked = "";
  // One select often fills another, some time after it is set.
  const label = await turn.until(async () => {
    if (asked)
      control = (await turn.see()).controls.find(({ id }) => id === control.id) ?? { ...control, options: undefined };
    const { options } = control;
    if (!options) return null;
    const isNew = asked !== JSON.stringify(options);
    asked = JSON.stringify(options);
    return isNew ? meantLabel(turn, option, options) : undefined;
  });
  if (label === null) return false;
  if (label === undefined) throw noSuchOption(control, option, control.options ?? []);
  const action = { gesture: "choose", control, option: control.options?.indexOf(label) ?? -1 } as const;
  if (!(await perform(turn, action, { ...found, control }))) return false;
  const state = await turn.session.sight.fieldState(control.id, turn.progress);
  if (!state?.value || state.value.includes(label)) return true;
  throw new SurefootError("value_refused", `The ${nameOf(control)} went back to "${state.value}".`);
}

async function chooseInGroup(turn: Turn, found: Found, option: string): Promise<boolean> {
  const { control, page } = found;
  const answer = control.role === "checkbox" ? yesOrNo(option) : undefined;
  if (answer !== undefined) return setTicked(turn, found, answer);
  if (sameWords(control.label, option)) return setTicked(turn, found, true);
  const group = page.controls.filter(
    ({ role, section, form }) => role === control.role && section === control.section && form === control.form,
  );
  const labels = group.map(({ label }) => label);
  const label = await meantLabel(turn, option, labels);
  const member = label === control.label ? control : group.find((other) => other.label === label);
  if (!member) throw noSuchOption(control, option, labels);
  return setTicked(turn, { ...found, control: member }, true);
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
  const { sight } = turn.session;
  const unmoved = async (): Promise<boolean> =>
    (await sight.fieldState(select.id, turn.progress))?.value === (select.value ?? "");
  if (turn.run.guard.hasCommitted(turn) || !(await unmoved())) return;
  await turn.calm();
  if (!(await unmoved()) || mentions(`${select.value} ${await sight.text(turn.progress)}`, option)) return;
  throw new SurefootError("value_refused", `The ${nameOf(select)} did not take "${option}".`);
}

/** Opens a custom list, narrows or scrolls it as needed, and picks the option. */
async function chooseFromList(turn: Turn, found: Found, option: string): Promise<boolean> {
  const { control: opener } = found;
  if (!opener.expanded && !(await perform(turn, { gesture: "click", control: opener }, found))) return false;
  const seen = new Set<string>();
  let searched = false;
  let scrolled = false;
  let judged = 0;
  const picked = await turn.until(async function look(): Promise<true | undefined> {
    const page = await turn.read();
    const date = showsCalendar(page) ? await parseDate(option) : undefined;
    if (date) return (await chooseInCalendar(turn, date)) || undefined;
    const options = openOptions(page).filter(({ id }) => id !== opener.id);
    const labels = options.map(({ label }) => label);
    for (const label of labels) seen.add(label);
    let label = exactLabel(option, labels);
    if (label === undefined) {
      const search = page.controls.find(
        ({ role, focused, fresh, hidden, readonly }) =>
          role === "textbox" && !hidden && !readonly && (focused || fresh),
      );
      const within = options.findLast(({ box: [, , width], fresh }) => width > 1 && fresh === options[0]?.fresh);
      const narrow = search && !searched;
      if (narrow)
        searched = Boolean(
          await perform(
            turn,
            { gesture: "type", control: search, text: option, way: "keys" },
            { control: search, page },
          ),
        );
      const more =
        !narrow && !page.busy && within && (await turn.session.scrollOn({ restart: !scrolled, within }, turn.progress));
      scrolled ||= Boolean(more);
      if (narrow || more || page.busy) await turn.calm();
      if ((narrow || more || page.busy) && !turn.progress.expired) return look();
      label = judged === seen.size ? undefined : await meantLabel(turn, option, labels);
      judged = seen.size;
    }
    const control = options.find((candidate) => candidate.label === label);
    if (
      !control ||
      !(await (control.checked === undefined
        ? click(turn, { control, page })
        : setTicked(turn, { control, page }, true)))
    )
      return undefined;
    await closeList(turn, control, page);
    if (opener.role === "select") await checkShown(turn, opener, control.label);
    return true;
  });
  if (!picked) throw noSuchOption(opener, option, [...seen]);
  return true;
}

/** Gives any kind of control a value. False when the control went stale first. */
export async function setValue(turn: Turn, found: Found, typing: Typing): Promise<boolean> {
  const { control, page } = found;
  const option = typing.text;
  if (control.role === "textbox" || isNativePicker(control)) return typeInto(turn, found, typing);
  if (typing.secret) turn.run.guard.checkSecretPlace(control.frame ?? page.url);
  if (control.options) return chooseNative(turn, found, option);
  if (control.checked !== undefined) return chooseInGroup(turn, found, option);
  if (control.role === "slider") return setSlider(turn, found, option);
  if (control.role === "select" && sameWords(control.value ?? "", option)) return true;
  const opensList = control.role === "select" || control.expanded !== undefined;
  return !opensList && mentions(control.label, option) ? click(turn, found) : chooseFromList(turn, found, option);
}

/** As `setValue`, where a text box that cannot be typed in is taken to open a list or a calendar. */
export async function chooseOption(turn: Turn, found: Found, option: string): Promise<boolean> {
  const { control } = found;
  if (control.role !== "textbox" || !control.readonly) return setValue(turn, found, { text: option });
  return chooseFromList(turn, found, option);
}
