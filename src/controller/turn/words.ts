import type { Action } from "../../browser/index.js";
import type { Control } from "../../task/index.js";

/** How controls and actions are put into words for people. */

const LONGEST = 60;
const MOST_LISTED = 5;

export function brief(text: string, length = LONGEST): string {
  const line = text.replace(/\s+/g, " ");
  return line.length > length ? `${line.slice(0, length - 1).toWellFormed()}…` : line;
}

export function nameOf({ role, label }: Control): string {
  return label ? `${role} "${brief(label)}"` : `an unnamed ${role}`;
}

export function describeControl(control: Control): string {
  const place = control.context ?? control.section;
  return place ? `${nameOf(control)} in "${brief(place)}"` : nameOf(control);
}

export function listed(items: string[]): string {
  const more = items.length > MOST_LISTED ? `, and ${items.length - MOST_LISTED} more` : "";
  return `${items.slice(0, MOST_LISTED).join(", ")}${more}`;
}

export function quotedList(items: string[]): string {
  return listed(items.map((item) => `"${brief(item)}"`));
}

export function describeAction(action: Action): string {
  switch (action.gesture) {
    case "type":
      return `type into ${nameOf(action.control)}`;
    case "choose": {
      const { control, option } = action;
      return `set ${nameOf(control)} to "${brief(typeof option === "number" ? (control.options?.[option] ?? "") : option)}"`;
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
