export type { Inspection, LiveSession, Recording, RecordOptions, RunOptions } from "./controller/index.js";
export { createRankers, type Rankers } from "./decide/index.js";
export type { ApprovalReply } from "./gate/index.js";
export type { Repair } from "./rescue/index.js";
export { loadSettings, type Settings } from "./settings/index.js";
export { type OpenOptions, type SessionOptions, Surefoot } from "./surefoot.js";
export {
  type Candidate,
  type Change,
  loadTask,
  type Needs,
  type Pending,
  parseTask,
  parseTaskText,
  type Status,
  type Step,
  type StepAnswer,
  StepError,
  type StepInput,
  type Task,
  type TaskInput,
  type TaskView,
  type TimelineEntry,
  taskText,
} from "./task/index.js";
export { SurefootError } from "./util/index.js";
