import { type ErrorCode, SurefootError } from "../util/index.js";
import type { TaskView } from "./view.js";

/** A session's step did not work. `view.error` has its page, picture and candidates. */
export class StepError extends SurefootError {
  readonly view: TaskView;

  constructor(view: TaskView) {
    const { code = view.status, hint } = view.error ?? {};
    super(code as ErrorCode, view.summary, hint ?? undefined);
    this.view = view;
  }
}
