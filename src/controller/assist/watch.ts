import { setTimeout as sleep } from "node:timers/promises";
import { type PageContent, pointedAt } from "../../page/index.js";
import type { StepContext } from "../context.js";
import { signatureOf } from "../resolver/view.js";
import { Candidates, type Option } from "./candidates.js";

const LOOK_EVERY_MS = 200;
/** A page that never rests is put to the decider less and less often. */
const BACKOFF = 1.15;

const stateOf = (page: PageContent): string =>
  signatureOf(page) + page.passages.map(({ text }) => text.replace(/\d+/g, ""));

/** What the page itself answers while a question is open. */
export type Sighting = { pointed: Option; among: Candidates } | { withdrawn: string };

/**
 * Keeps looking while a question about a step is open, and resolves when the person clicks something in the window,
 * or the question no longer stands. `isAnswered` tells whether an answer has come from elsewhere.
 */
export async function watchPage(
  failed: StepContext,
  signal: AbortSignal,
  isAnswered: () => boolean,
): Promise<Sighting> {
  const { page, meter, report } = failed;
  const { driver, session } = page;
  const first = await driver.glance(signal);
  let state = first && stateOf(first);
  let [waitMs, dueAt] = [LOOK_EVERY_MS, 0];
  for (; ; await sleep(LOOK_EVERY_MS, undefined, { signal })) {
    signal.throwIfAborted();
    const ids = await session.snapshotter.pointing(true);
    if (isAnswered()) return { withdrawn: "Another row's answer serves this one too" };
    if (!ids && performance.now() < dueAt) continue;
    const now = await driver.glance(signal);
    if (!now) continue;
    if (ids) {
      const among = new Candidates(failed, now);
      const pointed = pointedAt(ids, among.all);
      if (pointed) return { pointed, among };
      report.note("The step cannot use what was clicked");
    }
    if (first && now.url !== first.url) return { withdrawn: "The page has moved on, so the step is taken again" };
    if (stateOf(now) !== state && meter.hasLeft("decisions")) {
      state = stateOf(now);
      waitMs *= BACKOFF;
      if (await page.part.search?.isThere()) return { withdrawn: "What the step was looking for has arrived" };
    }
    dueAt = performance.now() + waitMs;
  }
}
