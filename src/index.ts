export type { ApprovalReply, Inspection, Repair, RunOptions } from "./controller/index.js";
export { createRankers, type Rankers } from "./decide/index.js";
export { type OpenOptions, Surefoot } from "./surefoot.js";
export {
  loadSettings,
  loadTask,
  type Pending,
  parseTask,
  parseTaskText,
  type Settings,
  type Status,
  type Step,
  type StepInput,
  SurefootError,
  type Task,
  type TaskInput,
  type TaskView,
  type TimelineEntry,
} from "./task/index.js";
