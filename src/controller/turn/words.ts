import type { Action } from "../../browser/index.js";
import type { Control } from "../../page/index.js";
import { clip } from "../../util/index.js";

/** How controls and actions are put into words for people. */

export function nameOf({ role, label }: Control): string {
  return label ? `${role} "${clip(label)}"` : `an unnamed ${role}`;
}

export function describeControl(control: Control): string {
  const place = control.context ?? control.section;
  return place ? `${nameOf(control)} in "${clip(place)}"` : nameOf(control);
}

export function describeAction(action: Action): string {
  switch (action.gesture) {
    case "type":
      return `type into ${nameOf(action.control)}`;
    case "choose": {
      const { control, option } = action;
      return `set ${nameOf(control)} to "${clip(typeof option === "number" ? (control.options?.[option] ?? "") : option)}"`;
    }
    case "attach":
      return `attach a file to ${nameOf(action.control)}`;
    case "drag":
      return `drag ${nameOf(action.control)} to ${nameOf(action.onto)}`;
    case "key":
      return `press ${action.key}`;
    case "scroll":
      return `scroll ${action.where}`;
    case "browse":
      return `open ${action.url}`;
    default:
      return "control" in action
        ? `${action.gesture.replace("_", "-")} ${nameOf(action.control)}`
        : action.gesture.replace("_", " ");
  }
}
