import {
  dateIn,
  hasJoint,
  hasNativeFormat,
  hasPhrase,
  isAdorned,
  isOtherOption,
  isPath,
  LIST_JOINT,
  labelsListed,
  rangeIn,
  sameWords,
  sliderEnd,
  yesOrNo,
} from "../../language/index.js";
import { calendarButton, isMultiline, isSearchBox, nameOf } from "../../page/index.js";
import { SurefootError } from "../../util/index.js";
import { perform } from "../actions/perform.js";
import { click } from "../actions/press.js";
import type { ActionContext, Attempt, ResolvedTarget } from "../context.js";
import { meantOption } from "../resolver/labels.js";
import { pickDate } from "./calendar.js";
import { chooseEach, chooseFromList, noSuchOption, offersEach } from "./list.js";
import { setRange } from "./range.js";
import { setSlider } from "./slider.js";
import { setTicked } from "./tick.js";
import { setTimeInParts } from "./time.js";
import { type Typing, typeInto } from "./type.js";

async function chooseNative(context: ActionContext, found: ResolvedTarget, option: string): Promise<Attempt> {
  let { control } = found;
  const several = hasJoint(option, LIST_JOINT) ? labelsListed(option, control.options ?? []) : undefined;
  if (several && several.length > 1 && (await context.page.fieldState(control))?.multiple)
    return chooseEach(context, found, several, (now, one) => chooseNative(context, now, one));
  let asked = "";
  // One select often fills another, some time after it is set.
  const label = await context.page.until(async () => {
    if (asked)
      control = (await context.page.snapshot()).controls.find(({ id }) => id === control.id) ?? {
        ...control,
        options: undefined,
      };
    const { options } = control;
    if (!options) return null;
    const isNew = asked !== JSON.stringify(options);
    asked = JSON.stringify(options);
    return isNew ? meantOption(context, option, options, { field: control.label }) : undefined;
  });
  if (label === null) return "stale";
  if (label === undefined) throw noSuchOption(control, option, control.options ?? []);
  const action = { gesture: "choose", control, option: control.options?.indexOf(label) ?? -1 } as const;
  if ((await perform(context, action, { ...found, control })) === "stale") return "stale";
  const state = await context.page.fieldState(control);
  if (
    !state?.value ||
    state.value.split(", ").includes(label) ||
    state.value === label ||
    (hasPhrase(state.value, label) && label.includes(","))
  )
    return "done";
  // A list of things to add goes back to its prompt, once it has added the one that was chosen.
  const { controls } = await context.page.snapshot();
  const isAdded = controls.some(
    (one) => one.fresh && one.id !== control.id && hasPhrase(`${one.label} ${one.context ?? ""}`, label),
  );
  if (isAdded && state.value === control.options?.[0]) return "done";
  throw new SurefootError("value_refused", `The ${nameOf(control)} went back to "${state.value}".`);
}

async function chooseInGroup(context: ActionContext, found: ResolvedTarget, option: string): Promise<Attempt> {
  const { control, page } = found;
  const answer = control.role === "checkbox" ? yesOrNo(option) : undefined;
  if (answer !== undefined) return setTicked(context, found, answer);
  if (sameWords(control.label, option)) return setTicked(context, found, true);
  const group = page.controls.filter(
    ({ role, section, form }) => role === control.role && section === control.section && form === control.form,
  );
  const labels = group.map(({ label }) => label);
  const several = control.role === "checkbox" ? (labelsListed(option, labels) ?? []) : [];
  if (several.length > 1) {
    for (const member of group.filter(({ label }) => several.includes(label)))
      if ((await setTicked(context, { ...found, control: member }, true)) === "stale") return "stale";
    return "done";
  }
  const label = await meantOption(context, option, labels, { field: control.section ?? "" });
  const member = label === control.label ? control : group.find((other) => other.label === label);
  if (!member) throw noSuchOption(control, option, labels);
  return setTicked(context, { ...found, control: member }, true);
}

/** Undefined unless the text is a range of days, or a time for several boxes, and the field does not take it as plain text. */
async function setIfSpread(context: ActionContext, found: ResolvedTarget, text: string): Promise<Attempt | undefined> {
  const { control } = found;
  if (control.role !== "textbox" || isMultiline(control) || isSearchBox(control) || !/\d/.test(text)) return undefined;
  const range = control.lists ? undefined : await rangeIn(text, dateIn);
  const attempt = range && (await setRange(context, found, range, (box, day) => typeInto(context, box, { text: day })));
  if (attempt || hasNativeFormat(control.inputType)) return attempt === "no_range" ? undefined : attempt;
  return setTimeInParts(context, found, text, (part, value) =>
    part.control.role === "textbox"
      ? typeInto(context, part, { text: value, isPart: true })
      : setValue(context, part, { text: value }),
  );
}

/** Undefined unless the box takes several values, and the text is a list of its options. */
async function chooseIfSeveral(
  context: ActionContext,
  found: ResolvedTarget,
  text: string,
  choosing = false,
): Promise<Attempt | undefined> {
  const { control } = found;
  if (
    !(control.suggests || choosing) ||
    !hasJoint(text, LIST_JOINT) ||
    !(await context.page.fieldState(control))?.multiple
  )
    return undefined;
  if (!(await offersEach(context, found, text))) return undefined;
  return chooseFromList(context, { ...found, control: { ...control, expanded: true } }, text);
}

/** Gives any kind of control a value. */
export async function setValue(context: ActionContext, found: ResolvedTarget, typing: Typing): Promise<Attempt> {
  const { control, page } = found;
  const option = typing.text;
  if (control.role === "slider" && sliderEnd(option)) return setSlider(context, found, option);
  const ranged = typing.secret || typing.append || typing.stay ? undefined : await setIfSpread(context, found, option);
  if (ranged) return ranged;
  if (control.readonly && !typing.secret && (isPath(option) || control.lists))
    return chooseFromList(context, found, option);
  const several = typing.secret || typing.stay ? undefined : await chooseIfSeveral(context, found, option);
  if (several) return several;
  if (control.role === "textbox" || hasNativeFormat(control.inputType)) return typeInto(context, found, typing);
  if (typing.secret) context.page.driver.guard.sites.checkSecretPlace(control.frame ?? page.url);
  if (control.options) return chooseNative(context, found, option);
  if (control.checked !== undefined) return chooseInGroup(context, found, option);
  if (control.role === "slider") return setSlider(context, found, option);
  if (control.role === "select" && sameWords(control.value ?? "", option)) return "done";
  const opensList = control.role === "select" || control.expanded !== undefined;
  const isTheOption = hasPhrase(control.label, option) || control.role === "text" || control.role === "item";
  const kin = page.controls.filter(({ role }) => role === control.role).map(({ label }) => label);
  if (
    !opensList &&
    control.role !== "item" &&
    !isAdorned(control.label, option) &&
    isOtherOption(option, control.label, kin, context.page.shown) &&
    isTheOption
  )
    throw noSuchOption(control, option, [control.label]);
  return !opensList && isTheOption ? click(context, found) : chooseFromList(context, found, option);
}

/** As `setValue`, where a text box may only open a list or a calendar, and then what is typed into it is no choice. */
export async function chooseOption(context: ActionContext, found: ResolvedTarget, option: string): Promise<Attempt> {
  const { control } = found;
  if (control.role !== "textbox" || hasNativeFormat(control.inputType))
    return setValue(context, found, { text: option });
  const ranged = await setIfSpread(context, found, option);
  if (ranged) return ranged;
  if (control.readonly && !calendarButton(control, found.page)) return chooseFromList(context, found, option);
  const date = isMultiline(control) || control.lists ? undefined : await dateIn(option);
  const picked = date && (await pickDate(context, found, date));
  if (picked && picked !== "no_calendar") return picked;
  if (control.lists || control.readonly) return chooseFromList(context, found, option);
  return (
    (await chooseIfSeveral(context, found, option, true)) ?? typeInto(context, found, { text: option, choosing: true })
  );
}
