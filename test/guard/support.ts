import { onTestFinished } from "vitest";
import type { Case } from "../../bench/gate/case.js";
import { serveCase } from "../../bench/gate/serve.js";
import type { ApprovalReply } from "../../src/gate/index.js";
import type { OpenOptions, Pending, RunOptions, TimelineEntry } from "../../src/index.js";
import { sharedSurefoot } from "../support/surefoot.js";

export interface Trial extends RunOptions {
  /** More of the task, or other steps. */
  task?: object;
  /** Answers each approval, given its number from 0. The default approves. */
  answer?(pending: Pending, turn: number): ApprovalReply | Promise<ApprovalReply>;
}

export const never = () => new Promise<never>(() => {});

/** One browser for the file. `open` serves a case, and its `run` reports what was asked and what arrived. */
export function guardedPages(settings: OpenOptions = {}) {
  const surefoot = sharedSurefoot({ learn_from_tasks: false, ...settings });

  async function open(one: Case) {
    const site = await serveCase(one);
    onTestFinished(site.close);
    async function run({ task, answer = () => true, ...options }: Trial = {}) {
      const asked: (Pending & { sentBefore: number })[] = [];
      const timeline: TimelineEntry[] = [];
      const view = await surefoot().run(
        { url: site.url, steps: one.steps, ...task },
        {
          onApproval: (pending) => answer(pending, asked.push({ ...pending, sentBefore: site.count() }) - 1),
          onTimeline: (entry) => timeline.push(entry),
          ...options,
        },
      );
      return { view, status: view.status, asked, timeline, sent: site.count() };
    }
    return { site, run };
  }

  return { surefoot, open, attempt: async (one: Case, trial?: Trial) => (await open(one)).run(trial) };
}
