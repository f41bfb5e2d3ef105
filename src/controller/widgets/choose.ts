import { SurefootError } from "../../util/index.js";
import type { Found } from "../turn/choose-control.js";
import { meantLabel, mentions, sameWords } from "../turn/labels.js";
import { perform } from "../turn/perform.js";
import { click } from "../turn/press.js";
import type { Turn } from "../turn/turn.js";
import { nameOf } from "../turn/words.js";
import { isNativePicker } from "./formats.js";
import { chooseFromList, noSuchOption } from "./list.js";
import { setSlider } from "./slider.js";
import { setTicked, yesOrNo } from "./tick.js";
import { type Typing, typeInto } from "./type.js";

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
  const state = await turn.session.snapshotter.fieldState(control.id, turn.progress);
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
