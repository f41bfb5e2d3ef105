import type { Warnings } from "../../decide/index.js";
import { nameOf } from "../../page/index.js";
import { SurefootError } from "../../util/index.js";
import type { ActionContext, Attempt, ResolvedTarget } from "../context.js";
import { awaitEffect } from "./effect.js";
import { type PerformOptions, perform } from "./perform.js";

export interface ClickOptions {
  gesture?: "click" | "double_click" | "right_click";
  modifiers?: string[];
  /** What to make of a click that changes nothing. By default it is an error. */
  ifInert?: Attempt;
}

/** Where the page is already as the click would leave it, nothing changing is no failure. */
function needsNoEffect({ control, page }: ResolvedTarget): boolean {
  return (
    control.current === true || control.role === "textbox" || control.role === "slider" || control.href === page.url
  );
}

/** Clicks a control and checks the effect. Plain text that does not react was only text after all, and so is stale. */
export async function click(
  context: ActionContext,
  target: ResolvedTarget & PerformOptions,
  how: ClickOptions = {},
): Promise<Attempt> {
  const { page } = context;
  const { control } = target;
  const {
    gesture = "click",
    modifiers,
    ifInert = control.role === "text" && !context.selector ? "stale" : undefined,
  } = how;
  // An accordion ignores a press while its last panel is still opening, and that movement would pass for an effect.
  if (control.expanded === false && page.driver.lastUsed?.expanded === false) await page.settle();
  const first = await perform(context, { gesture, control, modifiers }, target);
  if (first === "stale") return first;
  const effect = needsNoEffect(target) ? first : await awaitEffect(page, first);
  if (!effect.changed && !effect.invalid && !needsNoEffect(target)) {
    if (ifInert) return ifInert;
    throw new SurefootError(
      "no_effect",
      `Pressing the ${nameOf(control)} changed nothing on the page and sent nothing.`,
    );
  }
  const movedOn = effect.navigated || page.committed;
  await Promise.all([page.checkOutcome(context.origin), movedOn && page.session.liftPointer(page.progress)]);
  page.part.presses.push(target);
  return "done";
}

export async function pressKey(context: ActionContext, key: string, warnings: Warnings = {}): Promise<void> {
  await context.page.session.refocus(context.page.progress);
  const page = await context.page.snapshot();
  const options = { ...warnings, page, control: page.controls.findLast(({ focused }) => focused) };
  const first = await perform(context, { gesture: "key", key }, options);
  if (first === "stale") throw new SurefootError("no_effect", `The page changed before ${key} could be pressed.`);
  // Keys that only move about need show no effect.
  if (!key.endsWith("Enter")) return;
  const effect = await awaitEffect(context.page, first);
  if (!effect.changed && !effect.invalid)
    throw new SurefootError("no_effect", `Pressing ${key} changed nothing and sent nothing.`);
  await context.page.checkOutcome(context.origin);
}
