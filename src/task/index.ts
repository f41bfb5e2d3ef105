export * from "./answer.js";
export { briefPending, reasonOf } from "./brief.js";
export { budgetFor } from "./budget.js";
export { checkTask } from "./check.js";
export { commandsOf, placeOf, stepOf } from "./commands.js";
export { describeStep } from "./describe.js";
export * from "./explain.js";
export { PASSED_OVER, TASK_FILE } from "./file/names.js";
export {
  isTask,
  loadTask,
  loadTaskOrShared,
  ownSteps,
  parseLines,
  parseSentTask,
  parseSteps,
  parseTask,
  parseTaskText,
} from "./file/parse.js";
export { type StepInput, stepFileSchema, type TaskInput, taskFileSchema, taskJsonSchema } from "./file/schema.js";
export { stepInput } from "./file/write-steps.js";
export { stepText, taskText } from "./file/write-task.js";
export { TASK_LIMITS, type Written } from "./file/written.js";
export { writtenFromText } from "./file/yaml.js";
export * from "./live.js";
export * from "./passwords.js";
export { inOwnNames } from "./renaming.js";
export { cronOf } from "./schedule.js";
export {
  allSteps,
  everyStep,
  factNames,
  joinEntries,
  openingNames,
  savedNames,
  scriptOf,
  stepNames,
} from "./script.js";
export type * from "./step.js";
export { StepError } from "./step-error.js";
export { isStepFailure, Stop } from "./stop.js";
export type * from "./task.js";
export { type Findings, type PasswordListener, Values } from "./values.js";
export * from "./view.js";
