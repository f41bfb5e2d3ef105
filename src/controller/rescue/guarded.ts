import { scoreControls } from "../../decide/index.js";
import type { PlannedAction } from "../../gate/index.js";
import type { Step, Values } from "../../task/index.js";

/** A rescuer could press, in other words, the control that one of the script's `stop_before` steps guards. */
export function guardedPresses(script: Step[], failed: Step, values: Values): (press: PlannedAction) => boolean {
  const guards = script.flatMap((step) => (step.kind === "stop_before" ? values.show(step.text) : []));
  return ({ gesture, control, key, page }) => {
    if (gesture === "hover" || gesture === "scroll" || gesture === "type" || !control) return false;
    // The guarded control could not be found, so it may be any.
    if (failed.kind === "stop_before" && gesture === "click" && control.role === "button") return true;
    const guarded = guards.flatMap((text) =>
      scoreControls({ use: "press", text }, page).filter(({ score }) => score > 0),
    );
    const submits = (form?: string): boolean => key?.endsWith("Enter") === true && form === control.form;
    return guarded.some((one) => one.control.id === control.id || submits(one.control.form));
  };
}
