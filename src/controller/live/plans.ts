import type { PlannedAction } from "../../gate/index.js";
import { type Control, nameOf } from "../../page/index.js";
import type { HandInput } from "../../task/index.js";

// A person's input as the gate and the timeline see it.

const EDITING_KEYS = ["Backspace", "Delete", "ArrowLeft", "ArrowRight", "Home", "End", "ControlOrMeta+a"];

export function isTyping(input: HandInput, control: Control | undefined): boolean {
  return (
    input.kind === "text" || (input.kind === "key" && control?.role === "textbox" && EDITING_KEYS.includes(input.key))
  );
}

export function planOf(
  input: Exclude<HandInput, { kind: "dialog" | "toolbar" }>,
  { page, control, value }: Pick<PlannedAction, "page" | "control" | "value">,
): PlannedAction {
  switch (input.kind) {
    case "key":
      return { gesture: "key", page, control, key: input.key };
    case "text":
      // A space presses the button that has the focus.
      return control?.role !== "textbox" && input.text.includes(" ")
        ? { gesture: "key", page, control, key: "Space" }
        : { gesture: "type", page, control, value };
    case "click":
      return { gesture: control?.checked === undefined ? "click" : "tick", page, control };
    case "drag_on":
      return { gesture: "drag", page };
    default:
      return { gesture: input.kind === "back" ? "browse" : input.kind, page, control };
  }
}

export function describe({ gesture, control, key }: PlannedAction, types: boolean): string {
  const name = control ? nameOf(control) : "the page";
  if (types) return `type into ${name}`;
  if (gesture === "browse") return "go back";
  return key ? `press ${key}` : `${gesture === "tick" ? "click" : gesture} ${name}`;
}
