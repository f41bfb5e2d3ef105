import { confirmationOn, nameOf } from "../../page/index.js";
import { SurefootError } from "../../util/index.js";
import { awaitEffect } from "../actions/effect.js";
import { perform } from "../actions/perform.js";
import { click } from "../actions/press.js";
import type { ActionContext, Attempt, ResolvedTarget } from "../context.js";

/** Sets a checkbox, radio button or toggle button, pressing it only if it is not already so. */
export async function setTicked(context: ActionContext, found: ResolvedTarget, ticked: boolean): Promise<Attempt> {
  const { control } = found;
  if ((control.checked ?? control.pressed) === undefined) {
    if (ticked || control.current) return ticked && control.current ? "done" : click(context, found);
    throw new SurefootError(
      "value_refused",
      `The ${nameOf(control)} does not show whether it is on.`,
      "Say to click it instead.",
    );
  }
  const state = ticked ? "ticked" : "unticked";
  const isTicked = async (): Promise<boolean | undefined> => (await context.page.fieldState(control))?.checked;
  if ((await isTicked()) === ticked) {
    context.report.log({ kind: "check", text: `${nameOf(control)} is already ${state}`, ...found.decision });
    return "done";
  }
  // A tree that never marks its items shows a choice by naming it somewhere else.
  const isUnmarked = ticked && control.path && !found.page.controls.some(({ path, pressed }) => path && pressed);
  const { session, progress } = context.page;
  const mentions = async (): Promise<number> => (await session.snapshotter.text(progress)).split(control.label).length;
  const before = isUnmarked && control.checked === undefined ? await mentions() : undefined;
  const effect = await perform(context, { gesture: "click", control }, found);
  if (effect === "stale") return effect;
  // A box that has left the page, as a finished item leaves its list, has done its work.
  if ((await isTicked()) !== !ticked) return "done";
  await awaitEffect(context.page, { ...effect, changed: false });
  if ((await isTicked()) !== !ticked) return "done";
  if (before !== undefined && (await mentions()) > before) {
    await context.page.checkOutcome(context.origin);
    return "done";
  }
  // A switch may ask before it moves. The run cannot end while that question is open.
  const question = confirmationOn(await context.page.snapshot(), found.page);
  if (question?.inDialog) {
    context.page.driver.review.openQuestion = question;
    return "done";
  }
  throw new SurefootError("value_refused", `The ${nameOf(control)} would not be ${state}.`);
}
