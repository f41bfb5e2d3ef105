import type { Action } from "../../browser/index.js";
import { nameOf } from "../../page/index.js";
import { clip } from "../../util/index.js";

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
        ? `${[...(("modifiers" in action && action.modifiers) || []), action.gesture.replace("_", "-")].join("+")} ${nameOf(action.control)}`
        : action.gesture.replace("_", " ");
  }
}
