import { setTimeout as sleep } from "node:timers/promises";
import type { StopPage } from "../../task/index.js";
import type { StepContext } from "../context.js";
import type { PageDriver } from "../run/driver.js";
import type { Report } from "../run/report.js";
import { Candidates } from "./candidates.js";

/** A page that has stopped answering must not hold up the news of that. */
const LONGEST_LOOK_MS = 3000;

export function addressOf({ session }: PageDriver): string | undefined {
  return session.isOpen && session.url.startsWith("http") ? session.url : undefined;
}

/** The page on which a run has stopped, with what its `failed` step may have meant there. */
export async function lookAtStop(
  { driver, report }: { driver: PageDriver; report: Report },
  failed?: StepContext,
  ruledOut?: string[],
): Promise<{ shown: StopPage; candidates?: Candidates }> {
  const url = addressOf(driver);
  const over = new AbortController();
  sleep(LONGEST_LOOK_MS, undefined, { signal: over.signal }).then(
    () => over.abort(),
    () => {},
  );
  try {
    const page = url ? await driver.glance(over.signal) : undefined;
    if (!page) return { shown: { url } };
    const candidates = failed && new Candidates(failed, page, ruledOut);
    const shot = await driver.picture(page, candidates?.marks ?? [], over.signal);
    const screenshot = shot && (await report.keepScreenshot(shot.image));
    return {
      shown: { url, screenshot, ...(candidates?.listed.length && { candidates: candidates.shown }) },
      candidates,
    };
  } finally {
    over.abort();
  }
}
