import type { Effect } from "../../browser/index.js";
import { parseDate } from "../../language/index.js";
import type { Control } from "../../page/index.js";
import { clip, SurefootError } from "../../util/index.js";
import type { Found } from "../turn/choose-control.js";
import { perform } from "../turn/perform.js";
import type { Turn } from "../turn/turn.js";
import { nameOf } from "../turn/words.js";
import { pickDate } from "./calendar.js";
import { dateIn, isNativePicker, nativeValue, shows, showsDate, typedValue } from "./formats.js";
import { pickSuggestion } from "./suggestions.js";

export interface Typing {
  text: string;
  secret?: boolean;
  /** Keep what the field holds, and add a line. */
  append?: boolean;
  /** Stay in the field and leave its suggestions open, for a key or a click that follows. */
  stay?: boolean;
}

function isMultiline({ inputType }: Control): boolean {
  return inputType === "textarea" || inputType === "editor";
}

/** Undefined when the field holds the text; else what it holds. A field that has left the page took its text along. */
async function mismatch(turn: Turn, control: Control, text: string): Promise<string | undefined> {
  const { snapshotter } = turn.session;
  let state = await snapshotter.fieldState(control.id, turn.progress);
  if (!state && control.inputType !== "code") {
    const redrawn = (await turn.see()).controls.find(
      ({ role, label }) => role === control.role && label === control.label,
    );
    state = redrawn && (await snapshotter.fieldState(redrawn.id, turn.progress));
  }
  if (!state) return undefined;
  if (state.value === undefined) return state.length === text.length ? undefined : `${state.length} characters`;
  return shows(state.value, text) || (await showsDate(state.value, text)) ? undefined : `"${clip(state.value)}"`;
}

function refused(control: Control, holds: string, typing: Typing): SurefootError {
  const wanted = typing.secret ? "the secret" : `"${clip(typing.text)}"`;
  const instead = typing.secret ? "" : `: it holds ${holds}`;
  return new SurefootError("value_refused", `The ${nameOf(control)} did not take ${wanted}${instead}.`);
}

async function setNative(turn: Turn, found: Found, typing: Typing): Promise<boolean> {
  const { control } = found;
  const option = await nativeValue(control, typing.text);
  if (!(await perform(turn, { gesture: "choose", control, option }, found))) return false;
  const state = await turn.session.snapshotter.fieldState(control.id, turn.progress);
  if (state?.invalid && option)
    throw new SurefootError("value_refused", `The ${nameOf(control)} objects: ${state.invalid}`);
  if (state && state.value !== option) throw refused(control, `"${state.value}"`, typing);
  return true;
}

/** Replaces a text field's content and reads it back. False when the field went stale first. */
export async function typeInto(turn: Turn, found: Found, typing: Typing): Promise<boolean> {
  const { control, page } = found;
  const { run, session, progress } = turn;
  if (typing.secret) run.guard.checkSecretPlace(control.frame ?? page.url);
  if (isNativePicker(control)) return setNative(turn, found, typing);
  const date = control.readonly && !typing.secret ? await parseDate(typing.text) : undefined;
  if (date && (await pickDate(turn, found, date))) return true;

  const written = typing.text.replace(/\r\n?/g, "\n");
  const line = isMultiline(control) ? written : written.replace(/\n+$/, "");
  if (!isMultiline(control) && line.includes("\n")) {
    throw new SurefootError(
      "value_refused",
      `The ${nameOf(control)} holds one line, and the value has several. Nothing was typed.`,
    );
  }
  const held = typing.append ? ((await session.snapshotter.fieldState(control.id, progress))?.value ?? "") : "";
  const gap = held === "" || /\s$/.test(held) ? "" : isMultiline(control) ? "\n" : " ";
  const text = gap + (typing.secret ? line : await typedValue(control, line));

  const typeOnce = async (again: boolean): Promise<Effect | undefined> =>
    perform(
      turn,
      { gesture: "type", control, text, way: again ? "other" : undefined, append: typing.append },
      again ? { control, page } : found,
    );
  for (const again of [false, true]) {
    const effect = await typeOnce(again);
    if (!effect) return false;
    if (effect.navigated && control.inputType === "code") return true;
    const maySuggest = !typing.stay && !typing.secret && !isMultiline(control) && text !== "";
    if (maySuggest && (await pickSuggestion(turn, found, text, effect))) return true;
    if (!typing.stay) await run.guard.pressed(turn, run.take(await session.blur(control, progress)));
    const holds = await mismatch(turn, control, held + text);
    if (holds === undefined) return true;
    // A date that the field cannot read as written can still be picked from its calendar.
    const unread = again || typing.secret ? undefined : await dateIn(line);
    if (unread && (await pickDate(turn, { control, page }, unread))) return true;
    // Typing again could repeat what the first try added or sent.
    if (again || typing.append || run.guard.hasCommitted(turn)) throw refused(control, holds, typing);
  }
  return true;
}
