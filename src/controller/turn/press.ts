import { SurefootError } from "../../util/index.js";
import type { Found } from "./choose-control.js";
import { awaitEffect, checkNotRefused } from "./effect.js";
import { type Basis, perform } from "./perform.js";
import type { Turn } from "./turn.js";
import { nameOf } from "./words.js";

type Click = "click" | "double_click" | "right_click";

/** Where the page is already as the click would leave it, nothing changing is no failure. */
function needsNoEffect({ control, page }: Found): boolean {
  return control.current === true || control.role === "textbox" || control.href === page.url;
}

/** Clicks a control and checks the effect. False when it went stale, or was only text after all. */
export async function click(turn: Turn, found: Found & Basis, gesture: Click = "click"): Promise<boolean> {
  const { control } = found;
  const first = await perform(turn, { gesture, control }, found);
  if (!first) return false;
  const effect = needsNoEffect(found) ? first : await awaitEffect(turn, first);
  if (!effect.changed && !effect.invalid && !needsNoEffect(found)) {
    if (control.role === "text" && !turn.step.selector) return false;
    throw new SurefootError(
      "no_effect",
      `Pressing the ${nameOf(control)} changed nothing on the page and sent nothing.`,
    );
  }
  const movedOn = effect.navigated || turn.run.guard.hasCommitted(turn);
  await Promise.all([checkNotRefused(turn, effect, found), movedOn && turn.session.liftPointer(turn.progress)]);
  return true;
}

/** Keys that only move about need show no effect. These are pressed to make something happen. */
const ACTING_KEY = /Enter$/;

export async function pressKey(turn: Turn, key: string): Promise<void> {
  await turn.session.refocus(turn.progress);
  const page = await turn.see();
  const basis = { page, control: page.controls.findLast(({ focused }) => focused) };
  const first = await perform(turn, { gesture: "key", key }, basis);
  if (!first) throw new SurefootError("no_effect", `The page changed before ${key} could be pressed.`);
  if (!ACTING_KEY.test(key)) return;
  const effect = await awaitEffect(turn, first);
  if (!effect.changed && !effect.invalid)
    throw new SurefootError("no_effect", `Pressing ${key} changed nothing and sent nothing.`);
  await checkNotRefused(turn, effect, basis);
}
