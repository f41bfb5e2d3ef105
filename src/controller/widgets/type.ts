import type { Action } from "../../browser/index.js";
import {
  containsText,
  dateIn,
  hasNativeFormat,
  isoDay,
  LABELS,
  nativeValue,
  parseDate,
  shows,
  showsDate,
  timeLike,
  typedValue,
} from "../../language/index.js";
import {
  type Control,
  type Effect,
  inPopUp,
  isMultiline,
  isSearchBox,
  nameOf,
  suggestionsFor,
  withText,
} from "../../page/index.js";
import { clip, SurefootError } from "../../util/index.js";
import { perform } from "../actions/perform.js";
import { click } from "../actions/press.js";
import type { ActionContext, Attempt, ResolvedTarget } from "../context.js";
import { meantOption } from "../resolver/labels.js";
import { isLeftToScript, isPickersOk, pickDate } from "./calendar.js";
import { checkKept, endChip, hasChip } from "./chips.js";
import { noSuchOption, soleOption } from "./list.js";
import { clockTime, pickTime } from "./time.js";

export interface Typing {
  text: string;
  /** The text as the task wrote it. */
  template?: string;
  secret?: boolean;
  /** Keep what the field holds, and add a line. */
  append?: boolean;
  /** The text names an option, so a field that offers a list must have it. */
  choosing?: boolean;
  /** Stay in the field and leave its suggestions open, for a key or a click that follows. */
  stay?: boolean;
  /** The text is one part of a time, which is read back with the others. */
  isPart?: boolean;
}

/** An editor that was opened in place has closed again, sent nothing, and left no sign of the text. */
async function isDropped(
  { page, values }: ActionContext,
  { fresh, inputType }: Control,
  text: string,
): Promise<boolean> {
  if (!fresh || inputType === "code" || inputType === "password" || values.redactor.finds(text)) return false;
  const { requests, navigated, timers } = await page.settle();
  if (page.sent || navigated || requests.length + timers.length > 0) return false;
  const shown = await page.session.snapshotter.text(page.progress);
  if (containsText(shown, text.slice(0, 20), "start")) return false;
  const lines = shown.split(/[\n\t]/);
  return !lines.some((line) => shows(line, text)) && !(await dateIn(text));
}

/** Undefined when the field holds the text; else what it holds. A field that has left the page took its text along. */
async function mismatch(
  context: ActionContext,
  control: Control,
  text: string,
  ending?: string,
): Promise<string | undefined> {
  let state = await context.page.fieldState(control);
  if (!state && control.inputType !== "code") {
    const redrawn = (await context.page.snapshot()).controls.find(
      ({ role, label }) => role === control.role && label === control.label,
    );
    state = redrawn && (await context.page.fieldState(redrawn));
  }
  if (!state)
    return (await isDropped(context, control, text))
      ? "nothing, as it closed and the page does not show the value"
      : undefined;
  if (state.value === undefined) return state.length === text.length ? undefined : `${state.length} characters`;
  // Of the code that was there before an `ending`, only the lines in view were known.
  const isExact = ending ? state.value.trimEnd().endsWith(ending.trimEnd()) : state.value.trimEnd() === text.trimEnd();
  if (control.verbatim) return isExact ? undefined : `"${clip(state.value)}"`;
  if (state.value === "" && text !== "" && (await hasChip(context, control, text))) return undefined;
  if (timeLike(state.value, text) === state.value) return undefined;
  return shows(state.value, text) || (await showsDate(state.value, text)) ? undefined : `"${clip(state.value)}"`;
}

function refused(control: Control, holds: string, typing: Typing): SurefootError {
  const wanted = typing.secret ? "the secret" : `"${clip(typing.text)}"`;
  const instead = typing.secret ? "" : `: it holds ${holds}`;
  return new SurefootError("value_refused", `The ${nameOf(control)} did not take ${wanted}${instead}.`);
}

async function setNative(context: ActionContext, found: ResolvedTarget, typing: Typing): Promise<Attempt> {
  const { control } = found;
  const option = await nativeValue(control.inputType ?? "", typing.text);
  if (option === undefined)
    throw new SurefootError(
      "value_refused",
      `The ${nameOf(control)} wants a ${control.inputType}, and "${typing.text}" is not one.`,
    );
  const action: Action = control.inSections
    ? { gesture: "type", control, text: option }
    : { gesture: "choose", control, option };
  if ((await perform(context, action, found)) === "stale") return "stale";
  const state = await context.page.fieldState(control);
  if (state?.invalid && option)
    throw new SurefootError("value_refused", `The ${nameOf(control)} objects: ${state.invalid}`);
  if (state && state.value !== option) throw refused(control, `"${state.value}"`, typing);
  return "done";
}

/** Whatever goes into a password field is a secret from here on, however the task named it. */
async function withSecrecy({ page, values }: ActionContext, control: Control, typing: Typing): Promise<Typing> {
  const state = control.inputType === "password" ? undefined : await page.fieldState(control);
  const isPassword = state ? state.value === undefined : control.inputType === "password";
  if (!isPassword || typing.text === "") return typing;
  values.hide(typing.text, typing.template);
  return { ...typing, secret: true };
}

/** A field that writes its dates in another shape may keep the typed text without having read it, so its calendar is surer. */
async function pickInOwnFormat(context: ActionContext, found: ResolvedTarget, text: string): Promise<boolean> {
  const { control } = found;
  const { value = "" } = control;
  const shapeOf = (one: string): string =>
    one
      .replace(/\p{L}+/gu, "a")
      .replace(/\d{4}/g, "y")
      .replace(/\d+/g, "n");
  if (control.expanded === undefined || control.readonly || !/\d/.test(value)) return false;
  const [held, date] = await Promise.all([dateIn(value, "mdy"), dateIn(text)]);
  if (!held || !date || date.hour !== undefined || Math.abs(held.year - date.year) > 1) return false;
  if (shapeOf(value) === shapeOf(await typedValue(control, text)) || isoDay(held) === isoDay(date)) return false;
  return (await pickDate(context, found, date)) === "done";
}

/** A picker that put its own value back when the field was left takes a typed one by its OK, or else by Enter. */
async function confirmTyped(context: ActionContext, field: Control): Promise<void> {
  await context.page.settle();
  const page = await context.page.snapshot();
  const isOk = ({ role, label, fresh, hidden, disabled, submits }: Control): boolean =>
    role === "button" && fresh === true && !hidden && !disabled && !submits && isPickersOk(label);
  const ok = page.controls.find(isOk);
  const control = page.controls.find(({ id, focused }) => id === field.id && focused);
  if (ok) await click(context, { control: ok, page }, { ifInert: "done" });
  else if (control?.expanded || (control && page.controls.some(({ id, fresh }) => fresh && id !== field.id)))
    await perform(context, { gesture: "key", key: "Enter", widget: true }, { control, page });
}

/**
 * A pop-up that outlasts the focus may hold the text only as a draft, which it drops on closing. So it is closed
 * before the field is read, unless it may be a list of suggestions, or the script goes on to press something in it.
 */
async function closePopUp(context: ActionContext, field: Control, text: string, isChoice: boolean): Promise<void> {
  // A click away would also shut whatever holds the field.
  if (inPopUp(field) || context.page.committed) return;
  await context.page.settle();
  const page = await context.page.snapshotWithText();
  const parts = withText(page).controls.filter((one) => one.fresh && !one.hidden && !one.guessed && inPopUp(one));
  // One line without the text in it only says that nothing was found.
  const suggests = parts.some(({ label }) => label !== parts[0]?.label || containsText(label, text, "start"));
  const isPicker = isChoice || clockTime(text) || (await dateIn(text));
  if (parts.length === 0 || page.dialog?.modal || (suggests && !isPicker)) return;
  if (parts.some((one) => isLeftToScript(context, one))) return;
  await perform(context, { gesture: "click_away" }, { page });
  await context.page.settle();
}

/** Replaces a text field's content and reads it back. */
export async function typeInto(context: ActionContext, found: ResolvedTarget, given: Typing): Promise<Attempt> {
  const { control, page } = found;
  const typing = await withSecrecy(context, control, given);
  const { session, progress, driver } = context.page;
  if (typing.secret) driver.guard.sites.checkSecretPlace(control.frame ?? page.url);
  if (hasNativeFormat(control.inputType)) return setNative(context, found, typing);
  const date = control.readonly && !typing.secret ? await parseDate(typing.text) : undefined;
  if (date && (await pickDate(context, found, date)) === "done") return "done";
  const clock = typing.secret || typing.stay || isMultiline(control) ? undefined : clockTime(typing.text);
  if (clock && control.readonly && (await pickTime(context, found, clock)) === "done") return "done";
  const isPlain = typing.secret || typing.append || typing.stay || isMultiline(control);
  if (!isPlain && (await pickInOwnFormat(context, found, typing.text))) return "done";

  const written = typing.text.replace(/\r\n?/g, "\n");
  const line = isMultiline(control) ? written : written.replace(/\n+$/, "");
  if (!isMultiline(control) && line.includes("\n")) {
    throw new SurefootError(
      "value_refused",
      `The ${nameOf(control)} holds one line, and the value has several. Nothing was typed.`,
    );
  }
  const held = typing.append ? ((await context.page.fieldState(control))?.value ?? "") : "";
  const gap = held === "" || /\s$/.test(held) ? "" : isMultiline(control) ? "\n" : " ";
  const time = isPlain ? undefined : timeLike(control.value ?? "", line);
  const text = gap + (typing.secret ? line : (time ?? (await typedValue(control, line))));

  const isLeft = !typing.stay && !typing.secret && !control.verbatim && !typing.isPart && text !== "";
  const mayTakeChips = isLeft && !LABELS.SEARCHES.has(control.label) && (control.suggests || !isMultiline(control));
  const before = mayTakeChips ? context.page.lastRead?.state : undefined;
  // Picking it again would take it away.
  if (before?.multiple && (await hasChip(context, control, text))) return "done";

  const typeOnce = async (again: boolean): Promise<Effect | "stale"> =>
    perform(
      context,
      { gesture: "type", control, text, way: again ? "other" : undefined, append: typing.append },
      again ? { control, page } : found,
    );
  for (const again of [false, true]) {
    const effect = await typeOnce(again);
    if (effect === "stale") return effect;
    if (effect.navigated && control.inputType === "code") return "done";
    // A list may say that it takes several only once it is open.
    const takesChips = (mayTakeChips && control.suggests ? await context.page.fieldState(control) : before)?.multiple;
    const maySuggest = isLeft && (takesChips || !isMultiline(control));
    if (maySuggest && (await pickSuggestion(context, found, { ...typing, text }, effect, takesChips)) === "done")
      return "done";
    if (takesChips) await endChip(context, control, text);
    else if (again && isLeft && (time || (await dateIn(text)))) await confirmTyped(context, control);
    const left = typing.stay
      ? effect
      : await context.page.seeThrough(driver.take(await session.blur(control, progress)));
    // A picker that shows as one types puts its own value back as it closes, which is a frame or two later.
    if (!typing.stay && (effect.drew || left.drew) && left.busy) await context.page.settle();
    if (typing.isPart) return "done";
    if (isLeft && effect.drew && !isMultiline(control) && !isSearchBox(control))
      await closePopUp(context, control, text, Boolean(typing.choosing || takesChips));
    const holds = await mismatch(context, control, held + text, typing.append && control.verbatim ? text : undefined);
    const { value, chosen = [] } = context.page.lastRead?.state ?? {};
    if (holds === undefined && takesChips && value && (control.suggests || typing.choosing || chosen.length > 0))
      throw new SurefootError("value_refused", `The ${nameOf(control)} did not add "${clip(text)}" to its values.`);
    if (holds === undefined) return "done";
    // A date that the field cannot read as written can still be picked from its calendar.
    const unread = again || typing.secret ? undefined : await dateIn(line);
    if (unread && (await pickDate(context, { control, page }, unread, true)) === "done") return "done";
    if (again && clock && (await pickTime(context, { control, page }, clock)) === "done") return "done";
    // Typing again could repeat what the first try added or sent.
    if (
      again ||
      takesChips ||
      control.verbatim ||
      typing.append ||
      context.page.committed ||
      (control.fresh && !context.page.lastRead?.state)
    )
      throw refused(control, holds, typing);
  }
  return "done";
}

/** Picks the suggestion that the typed text names, if the field offers one. */
async function pickSuggestion(
  context: ActionContext,
  { control: field }: ResolvedTarget,
  { text, choosing }: Typing,
  typed: Effect,
  asChip = false,
): Promise<Attempt | "none"> {
  if (!field.suggests && (isSearchBox(field) || !(typed.busy || typed.drew))) return "none";
  await context.page.settle();
  let page = await context.page.snapshotWithText();
  // Typing need not open the list, and the field may take nothing that is not in it.
  const shut = page.controls.find(
    ({ id, lists, filled, expanded }) => id === field.id && lists && filled && expanded === false,
  );
  if (shut && asChip && !suggestionsFor(field, page).some(({ role }) => role === "option")) {
    await perform(context, { gesture: "click", control: shut }, { control: shut, page });
    page = await context.page.settle().then(() => context.page.snapshotWithText());
  }
  const options = suggestionsFor(field, page);
  const labels = options.map((option) => option.label);
  const label = await meantOption(context, text, labels, { field: field.label, suggestion: true });
  if (label === undefined && choosing && options.some(({ role }) => role === "option"))
    throw noSuchOption(field, text, labels);
  const control = soleOption(options, label);
  if (!control) return "none";
  const attempt = await click(context, { control, page });
  if (attempt === "done" && asChip) await context.page.settle().then(() => checkKept(context, field, [control.label]));
  return attempt;
}
