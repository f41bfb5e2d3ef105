import { SurefootError } from "../../util/index.js";
import type { Found } from "../turn/choose-control.js";
import { awaitEffect } from "../turn/effect.js";
import { perform } from "../turn/perform.js";
import { click } from "../turn/press.js";
import type { Turn } from "../turn/turn.js";
import { nameOf } from "../turn/words.js";

const YES = /^(yes|true|on|ticked|checked|1|x|y)$/i;
const NO = /^(no|false|off|unticked|unchecked|0|n|)$/i;

export function yesOrNo(value: string): boolean | undefined {
  return YES.test(value.trim()) ? true : NO.test(value.trim()) ? false : undefined;
}

/** Sets a checkbox or radio button, pressing it only if it is not already so. */
export async function setTicked(turn: Turn, found: Found, ticked: boolean): Promise<boolean> {
  const { control } = found;
  if (control.checked === undefined) {
    if (ticked || control.current) return (ticked && control.current) || click(turn, found);
    throw new SurefootError(
      "value_refused",
      `The ${nameOf(control)} does not show whether it is on.`,
      "Say to click it instead.",
    );
  }
  const state = ticked ? "ticked" : "unticked";
  const isTicked = async (): Promise<boolean | undefined> =>
    (await turn.session.snapshotter.fieldState(control.id, turn.progress))?.checked;
  if ((await isTicked()) === ticked) {
    turn.run.report.log({ kind: "check", text: `${nameOf(control)} is already ${state}`, ...found.decision });
    return true;
  }
  const effect = await perform(turn, { gesture: "click", control }, found);
  if (!effect) return false;
  // A box that has left the page, as a finished item leaves its list, has done its work.
  if ((await isTicked()) !== !ticked) return true;
  await awaitEffect(turn, { ...effect, changed: false });
  if ((await isTicked()) !== !ticked) return true;
  throw new SurefootError("value_refused", `The ${nameOf(control)} would not be ${state}.`);
}
