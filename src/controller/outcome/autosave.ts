import { actsAtOnce, intentOf } from "../../gate/index.js";
import { fold, IN_PROGRESS, LABELS, NOT_YET_SAVED } from "../../language/index.js";
import { isSearchBox, type Loading, mergeEffects } from "../../page/index.js";
import { Stop } from "../../task/index.js";
import { limitFor } from "./deferred.js";
import { controlOf, isEdit, writesOf } from "./evidence.js";
import { listen, read } from "./gather.js";
import type { ObservedPage } from "./ports.js";
import { exchangesOf, type Taken, trafficOf } from "./taken.js";

// A page may keep what was done to it until a timer of its own comes round: an autosave, or an outbox.

/** A timer fires a little late, and what it sends takes a moment to be seen. */
const LATE_MS = 300;
/** A press whose words promise no change is not worth a longer wait. */
const UNCLEAR_MS = 5000;
const MAY_QUEUE = ["change", "edit", "unclear"];
const MOST_READ = 4;

type Tick = Loading["ticks"][number];

function isLeftToPage(taken: Taken): boolean {
  const { record, effect, context } = taken;
  const { control, page } = record.action;
  if (!control || !isEdit(record) || isSearchBox(control) || effect.navigated) return false;
  const saves = page.controls.some(
    ({ role, label, form, submits }) =>
      role === "button" && form === control.form && (submits || LABELS.GOES_ON.starts(label)),
  );
  return !saves && !context.origin.upcoming?.some(({ kind }) => kind === "read" || kind === "extract");
}

const isSent = (taken: Taken): boolean => exchangesOf(taken).length + trafficOf(taken).requests.length > 0;

/** Waits for each of the page's own timers that `isDue`, unless `isOver` first. */
async function outlastTicks(page: ObservedPage, isDue: (tick: Tick) => boolean, isOver: () => boolean): Promise<void> {
  const { session, progress } = page;
  const ticks = (await session.snapshotter.loading(progress)).flatMap(({ ticks }) => ticks);
  const end = progress.clock.now() + Math.max(-Infinity, ...ticks.filter(isDue).map(({ dueInMs }) => dueInMs));
  while (!isOver() && progress.clock.now() <= end + LATE_MS) {
    progress.renew();
    await page.waitOn();
  }
}

/** Before a page is left or the run ends, gives its outbox the time to send what the latest actions have put there. */
export async function awaitQueue(page: ObservedPage, actions: Taken[]): Promise<void> {
  const since = actions.slice(
    actions.findLastIndex((one) => one.effect.navigated || writesOf(trafficOf(one)).length > 0) + 1,
  );
  const owes = (one: Taken): boolean =>
    MAY_QUEUE.includes(intentOf(one.record.action)) &&
    !one.isFlushed &&
    !one.isClosed &&
    one.effect.downloads.length === 0 &&
    (promisesChange(one) || !isSent(one));
  const debtors = since.filter(owes);
  if (debtors.length === 0) return;
  for (const debtor of debtors) debtor.isFlushed = true;
  const limit = Math.max(
    ...debtors.map((one) =>
      promisesChange(one) || (isEdit(one.record) && !one.effect.drew) ? limitFor(one) : UNCLEAR_MS,
    ),
  );
  // A long timer that has never come round is some limit of the page's, and no outbox.
  const isDue = ({ dueInMs, repeats }: Tick): boolean => dueInMs <= (repeats ? limit : UNCLEAR_MS);
  await outlastTicks(page, isDue, () => since.some((one) => writesOf(trafficOf(one)).length > 0));
}

function promisesChange({ record }: Taken): boolean {
  const control = controlOf(record);
  return !isEdit(record) && (record.declared === true || (control !== undefined && actsAtOnce(control)));
}

/** Lets the page's own clock come round once, and fails if the page then says that the edit is not saved. */
export async function awaitAutosave(page: ObservedPage, last: Taken | undefined): Promise<void> {
  if (!last || !isLeftToPage(last)) return;
  const { gesture, control } = last.record.action;
  // Many pages take a value only when its field is left.
  if (gesture === "type" && control?.role === "textbox" && !control.suggests && !isSent(last)) {
    last.effect = mergeEffects(last.effect, await page.seeThrough(await page.session.blur(control, page.progress)));
  }
  if (!isSent(last) && !last.effect.stored)
    await outlastTicks(
      page,
      ({ dueInMs }) => dueInMs <= limitFor(last),
      () => isSent(last) || last.effect.stored,
    );
  last.isFlushed = true;
  if (isSent(last)) return;
  await listen(last);
  const standing = await read(last, last.messages.filter(({ gone }) => !gone).slice(0, MOST_READ));
  const unsaved = standing.find(
    ({ text, report, tone, raised }) =>
      NOT_YET_SAVED.test(fold(text)) ||
      (IN_PROGRESS.test(fold(text)) && !last.effect.stored) ||
      (report !== "success" && tone === "error" && (raised || report !== "unclear")),
  );
  if (unsaved)
    throw new Stop(
      "failed",
      "page_refused",
      `What "${last.context.page.shown}" entered was not sent. The page says "${unsaved.text}".`,
    );
}
