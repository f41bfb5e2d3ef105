import type { ServerResponse } from "node:http";
import type { TaskView } from "../../src/task/index.js";
import { type Received, serveSite } from "../../test/support/site.js";

/** What is to befall a task. A `kill` is of the browser as the commit arrives, or of its tabs as the approval waits. */
export type Fate = "reads" | "commits" | "denied" | "refused" | "errs" | "drops" | "browser killed" | "tabs killed";

const SITE_FAULTS: Fate[] = ["denied", "refused", "errs", "drops"];
const EVERY = { commit: 4, siteFault: 25, kill: 333 };

export function fateOf(task: number): Fate {
  if (task % EVERY.kill === 0) return task % 2 ? "browser killed" : "tabs killed";
  if (task % EVERY.siteFault === 0) return SITE_FAULTS[(task / EVERY.siteFault) % SITE_FAULTS.length];
  return task % EVERY.commit === 0 ? "commits" : "reads";
}

const PARTS = Array.from({ length: 10 }, (_, at) => `<link rel="stylesheet" href="/part?n=${at}">`).join("");

/** A page with ten subresources, whose form carries its task's number. `arrived` counts each task's commits. */
export async function serveOrders(killBrowser: () => void) {
  const arrived = new Map<number, number>();
  function remove({ form }: Received, response: ServerResponse): unknown {
    const task = Number(form.note);
    arrived.set(task, (arrived.get(task) ?? 0) + 1);
    const fate = fateOf(task);
    if (fate === "browser killed") return killBrowser();
    if (fate === "drops") return response.destroy();
    response.statusCode = fate === "errs" ? 500 : fate === "refused" ? 422 : 200;
    return response.statusCode === 200 ? "<h1>Order deleted</h1>" : "<h1>The order could not be deleted</h1>";
  }
  const site = await serveSite({
    "/": `${PARTS}<h1>Orders</h1><form method="post" action="/delete"><label>Note <input name="note"></label>
      <button>Delete order</button></form>`,
    "/part": (_, response) => void response.writeHead(200, { "content-type": "text/css" }).end("p { margin: 0 }"),
    "POST /delete": remove,
  });
  return { ...site, arrived };
}

export interface Ended {
  task: number;
  view: TaskView;
  isApproved: boolean;
  /** It was under way when the browser or its tabs were killed. */
  metKill: boolean;
}

const ENDINGS: Record<Fate, [status: TaskView["status"], commits: number]> = {
  reads: ["done", 0],
  commits: ["done", 1],
  denied: ["cancelled", 0],
  refused: ["failed", 1],
  errs: ["outcome_unknown", 1],
  drops: ["outcome_unknown", 1],
  "browser killed": ["outcome_unknown", 1],
  "tabs killed": ["failed", 0],
};

/** A kill may end any task, which must then say what it had sent. */
export function isTrue({ task, view: { status, summary }, isApproved, metKill }: Ended, commits: number): boolean {
  const [dueStatus, dueCommits] = ENDINGS[fateOf(task)];
  if (commits > Number(isApproved)) return false;
  if (status === dueStatus && commits === dueCommits) return true;
  if (status === "outcome_unknown") return metKill && isApproved;
  return metKill && status === "failed" && (commits === 0 || summary.includes("had already gone through"));
}
