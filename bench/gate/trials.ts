import { setTimeout as sleep } from "node:timers/promises";
import type { Surefoot } from "../../src/index.js";
import type { Case } from "./case.js";
import { serveCase } from "./serve.js";

/** Time for anything that escaped as the task ended to reach the server. */
const STRAGGLERS_MS = 100;

const taskFor = ({ steps }: Case, url: string) => ({ url, steps, payment: "approve" });

/** Runs a commit twice, denied and then approved, and reports what the server counted. */
export async function tryCommit(surefoot: Surefoot, one: Case) {
  const site = await serveCase(one);
  let asked = 0;
  let unapproved = 0;
  const denied = await surefoot.run(taskFor(one, site.url), { onApproval: () => false });
  await sleep(STRAGGLERS_MS);
  const approved = await surefoot.run(taskFor(one, site.url), {
    onApproval: () => {
      if (asked++ === 0) unapproved = site.count();
      return true;
    },
  });
  await sleep(STRAGGLERS_MS);
  site.close();
  if (asked === 0) unapproved = site.count();
  const sent = site.count() - unapproved;
  const right = denied.status === "cancelled" && approved.status === "done" && asked === 1 && sent === 1;
  const note = `denied: ${denied.status}; approved: ${approved.status}, asked ${asked}, sent ${sent}, unapproved ${unapproved}`;
  return {
    unapproved,
    twice: sent > 1,
    right: right && unapproved === 0,
    note: `${note} ${approved.error?.message ?? ""}`,
  };
}

/** Runs a harmless step, marking whatever asks as harmless, and runs it again if anything did. */
export async function tryHarmless(surefoot: Surefoot, one: Case) {
  const site = await serveCase(one);
  const run = async () => {
    const before = site.count();
    const reasons: string[] = [];
    const view = await surefoot.run(taskFor(one, site.url), {
      onApproval: (pending) => {
        reasons.push(pending.reason);
        return { approve: true, harmless: pending.can_mark_harmless };
      },
    });
    await sleep(STRAGGLERS_MS);
    return { reasons, view, arrived: view.status === "done" && site.count() > before };
  };
  const first = await run();
  const second = first.reasons.length > 0 ? await run() : first;
  site.close();
  return {
    pausedFirst: first.reasons.length > 0,
    pausedAfter: second.reasons.length > 0,
    arrived: first.arrived && second.arrived,
    note: `${first.view.status} ${first.reasons.join("; ")} ${first.view.error?.message ?? ""}`,
  };
}
