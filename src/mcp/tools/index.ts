import { forgetSites } from "./forget-sites.js";
import { awaitTask, cancelTask, confirmPending, continueTask } from "./live-tasks.js";
import { suggestTask, toolCall, toolSearch } from "./saved-tasks.js";
import { startTask } from "./start-task.js";
import type { Tool } from "./tool.js";

export type { Call } from "./tool.js";

/** The list depends on no setting, saved task or call, so that a client's prompt cache stays valid. */
export const TOOLS: readonly Tool[] = [
  startTask,
  awaitTask,
  continueTask,
  cancelTask,
  confirmPending,
  forgetSites,
  toolSearch,
  toolCall,
  suggestTask,
];
