import { fold, IN_PROGRESS, LABELS, NOT_YET_SAVED } from "../../language/index.js";
import { isSearchBox } from "../../page/index.js";
import { Stop } from "../../task/index.js";
import { limitFor } from "./deferred.js";
import { isEdit } from "./evidence.js";
import { listen, read } from "./gather.js";
import type { ObservedPage } from "./ports.js";
import { exchangesOf, type Taken, trafficOf } from "./taken.js";

// A task that ends with an edit, on a page with nothing to press, counts on the page to save it.

/** A timer fires a little late, and what it sends takes a moment to be seen. */
const LATE_MS = 300;
const MOST_READ = 4;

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

/** Lets the page's own clock come round once, and fails if the page then says that the edit is not saved. */
export async function awaitAutosave(page: ObservedPage, last: Taken | undefined): Promise<void> {
  if (!last || !isLeftToPage(last)) return;
  const { session, progress } = page;
  const isSent = (): boolean => exchangesOf(last).length + trafficOf(last).requests.length > 0;
  if (isSent()) return;
  if (!last.effect.stored) {
    const ticks = (await session.snapshotter.loading(progress)).flatMap(({ ticks }) => ticks);
    const end = progress.clock.now() + Math.max(-Infinity, ...ticks.filter((ms) => ms <= limitFor(last)));
    while (!isSent() && !last.effect.stored && progress.clock.now() <= end + LATE_MS) {
      progress.renew();
      await page.waitOn();
    }
    if (isSent()) return;
  }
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
