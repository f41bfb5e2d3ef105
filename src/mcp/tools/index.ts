import * as z from "zod";
import { forgetSites } from "../../known-sites.js";
import { awaitTask, cancelTask, confirmPending, continueTask } from "./live-tasks.js";
import { suggestTask, toolCall, toolSearch } from "./saved-tasks.js";
import { closeSession, lookSession, openSession, saveSession, stepSession } from "./sessions.js";
import { startTask } from "./start-task.js";
import { type Tool, tool } from "./tool.js";

const forget = tool({
  name: "forget_sites",
  title: "Forget what was learned",
  description:
    "Delete what Surefoot has learned about one site, or about all sites: where its controls are, plans for goals, and requests that the user marked harmless. Use it when the user asks. Saved tasks, logins and history stay. Replies with the number of sites forgotten.",
  annotations: { readOnlyHint: false, destructiveHint: true, idempotentHint: true, openWorldHint: false },
  input: z
    .strictObject({
      site: z.string().min(1).optional().describe("A host, or any address on it"),
      all: z.boolean().optional().describe("true forgets every site, in place of site"),
    })
    .refine(({ site, all = false }) => all === (site === undefined), "Give either a site or all: true"),
  // Which sites the user works on is stored too, so the reply is a count.
  run: async ({ site }, { service }) => ({ forgotten: (await forgetSites(service.surefoot, site)).length }),
});

/** The list depends on no setting, saved task or call, so that a client's prompt cache stays valid. */
export const TOOLS: readonly Tool[] = [
  startTask,
  awaitTask,
  continueTask,
  cancelTask,
  confirmPending,
  forget,
  toolSearch,
  toolCall,
  suggestTask,
  openSession,
  lookSession,
  stepSession,
  saveSession,
  closeSession,
];
