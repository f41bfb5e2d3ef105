import { parseNumber, sliderEnd } from "../../language/index.js";
import { nameOf } from "../../page/index.js";
import { SurefootError } from "../../util/index.js";
import { perform } from "../actions/perform.js";
import type { ActionContext, Attempt, ResolvedTarget } from "../context.js";

/** Further than this many small steps away, the large step is tried first. */
const LARGE_STEP_FROM = 12;
const MOST_DRAGS = 12;

/** Drags the handle past an end of its track, or failing that sends it there by key. */
async function slideToEnd(context: ActionContext, found: ResolvedTarget, value: string): Promise<Attempt> {
  const { control } = found;
  const end = sliderEnd(value);
  const { low = "", high = "", lowSide = "left" } = (await context.page.fieldState(control))?.track ?? {};
  const isLow = end === "low" || end === lowSide;
  const side = isLow === (lowSide === "left") ? "left" : "right";
  const bound = parseNumber(isLow ? low : high, ".");
  const isThere = async (): Promise<boolean> => {
    const state = await context.page.fieldState(control);
    return (
      !state || (bound === undefined ? state.track?.reached === side : parseNumber(state.value ?? "", ".") === bound)
    );
  };
  const byKey = { gesture: "key", key: isLow ? "Home" : "End", control } as const;
  for (const action of control.inputType ? [byKey] : [{ gesture: "slide", control, side } as const, byKey]) {
    if (await isThere()) return "done";
    if ((await perform(context, action, found)) === "stale") return "stale";
    await context.page.settle();
  }
  if (await isThere()) return "done";
  if (bound !== undefined) return stepTo(context, found, String(bound));
  throw new SurefootError("value_refused", `The ${nameOf(control)} did not go all the way to the ${side}.`);
}

export function setSlider(context: ActionContext, found: ResolvedTarget, value: string): Promise<Attempt> {
  return (sliderEnd(value) ? slideToEnd : stepTo)(context, found, value);
}

/** For a slider that takes no keys: drags to where its bounds put the value, and then halves what is left of the track. */
async function dragTo(
  context: ActionContext,
  found: ResolvedTarget,
  wanted: number,
  current: () => Promise<number | undefined>,
): Promise<number | undefined> {
  const { page } = context;
  let [least, most] = [0, 1];
  const first = await current();
  let at = first;
  for (let drags = 0; drags < MOST_DRAGS && at !== undefined && at !== wanted; drags++) {
    const { low, high, lowSide, span } = page.lastRead?.state?.track ?? {};
    const now = await page.snapshot();
    const control = now.controls.find(({ id }) => id === found.control.id);
    const byBounds = (wanted - Number(low)) / (Number(high) - Number(low));
    if (!span || !control || byBounds < 0 || byBounds > 1) break;
    const share = drags === 0 && Number.isFinite(byBounds) ? byBounds : (least + most) / 2;
    const by = span[0] + (span[1] - span[0]) * (lowSide === "right" ? 1 - share : share);
    const action = { gesture: "slide", control, side: by < 0 ? "left" : "right", by } as const;
    if ((await perform(context, action, { ...found, control, page: now, counted: drags === 0 })) === "stale") break;
    at = await page.settle().then(current);
    if (at === undefined || (drags > 0 && at === first)) break;
    [least, most] = at < wanted ? [share, most] : [least, share];
    page.progress.renew();
  }
  return at;
}

/** Moves a custom slider with the keyboard until it shows the value. */
async function stepTo(context: ActionContext, found: ResolvedTarget, value: string): Promise<Attempt> {
  const { control } = found;
  const { page } = context;
  const { session, progress } = page;
  const wanted = parseNumber(value);
  const current = async (): Promise<number | undefined> =>
    parseNumber((await page.fieldState(control))?.value ?? "", ".");
  let at = await current();
  if (wanted === undefined || at === undefined) {
    throw new SurefootError(
      "value_refused",
      `The ${nameOf(control)} cannot be set to "${value}": one of them is not a number.`,
    );
  }
  const strides = { Arrow: 0, Page: 0 };
  while (at !== wanted && !progress.expired) {
    const gap = Math.abs(wanted - at);
    const large = strides.Arrow > 0 && gap > strides.Arrow * LARGE_STEP_FROM && gap >= strides.Page;
    if (!large && gap < strides.Arrow - 1e-9) break;
    const key = large ? (wanted > at ? "PageUp" : "PageDown") : wanted > at ? "ArrowRight" : "ArrowLeft";
    const action = { gesture: "key", key, control } as const;
    // All the key presses of one slide are one action.
    if (strides.Arrow === 0 && (await perform(context, action, found)) === "stale") return "stale";
    if (strides.Arrow > 0) await page.ready().then(() => session.act({ gesture: "key", key }, progress));
    let now: number = (await current()) ?? at;
    if (now === at) now = (await page.settle().then(current)) ?? at;
    if (now === at && !large) break;
    if (Math.abs(wanted - now) < gap) progress.renew();
    strides[large ? "Page" : "Arrow"] = Math.abs(now - at) || Infinity;
    at = now;
  }
  if (strides.Arrow === 0 && at !== wanted) at = await dragTo(context, found, wanted, current);
  if (at === wanted) return "done";
  throw new SurefootError("value_refused", `The ${nameOf(control)} got no nearer to ${wanted} than ${at}.`);
}
