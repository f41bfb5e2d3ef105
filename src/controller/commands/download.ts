import { asksForFile, onlyLooks } from "../../language/index.js";
import { SurefootError } from "../../util/index.js";
import type { CommandContext } from "../resolver/resolver.js";

/** A page with nothing under way is given this long to begin a download by some path that cannot be watched. */
const QUIET_MS = 3000;

/** Makes the presses of a step that says "download", which has taken effect only once a file is saved. */
export async function download(context: CommandContext, press: () => Promise<void>): Promise<void> {
  const { page } = context;
  const { driver, session, progress } = page;
  driver.checkDownloads();
  driver.awaitFile(page.shown);
  await press().catch((error) => {
    driver.awaitFile(undefined);
    throw error;
  });
  let effect = await page.settle("response");
  // A press that opens a choice of formats leaves the file to a later step.
  const isLeftOn = effect.changed;
  if (driver.awaitsFile && isLeftOn && context.following().some((next) => !onlyLooks(next) && !asksForFile(next)))
    return;
  while (driver.awaitsFile && !progress.expired) {
    const isAtWork =
      effect.requests.some(({ status }) => status === undefined) || effect.timers.length > 0 || effect.busy;
    if (!(await session.saveOpenedFile()) && !isAtWork && progress.allowedMs - progress.leftMs > QUIET_MS) break;
    await page.waitOn();
    await driver.review.check(page, { patient: false });
    effect = await page.settle("response");
  }
  if (!driver.awaitsFile) return;
  driver.awaitFile(undefined);
  throw new SurefootError(
    "no_effect",
    "No file was saved.",
    "If the file takes long to prepare, raise timeout_seconds on the step.",
  );
}
