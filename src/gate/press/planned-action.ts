import type { RiskKind } from "../../language/index.js";
import {
  type Backdrop,
  type Control,
  defaultButton,
  destination,
  isMultiline,
  type PageSnapshot,
} from "../../page/index.js";

export type Gesture =
  | "click"
  | "double_click"
  | "right_click"
  | "hover"
  | "drag"
  | "type"
  | "choose"
  | "tick"
  | "key"
  | "attach"
  | "scroll"
  | "browse";

/** Something that a step is about to do to a page. For a key, `control` is the focused one. */
export interface PlannedAction {
  gesture: Gesture;
  control?: Control;
  key?: string;
  value?: string;
  /** It presses a branch's arrow, which is no control of its own. */
  expands?: boolean;
  page: PageSnapshot;
  /** What stood around the control when it was last looked at before the action. */
  backdrop?: Backdrop;
}

/** What a write does. Plain `changes` is the mildest. */
export type WriteEffect = RiskKind | "changes";

export interface Risk {
  reason: string;
  effect: WriteEffect;
  /** Nothing shows it but what the control did on an earlier run. */
  isFromMemory?: boolean;
}

export function gravest(effects: (WriteEffect | undefined)[]): WriteEffect {
  return (["pays", "destroys", "commits"] as const).find((effect) => effects.includes(effect)) ?? "changes";
}

export const isField = (control: Control | undefined): boolean =>
  ["textbox", "select", "slider", "file", "checkbox", "radio"].includes(control?.role ?? "");

export const leavesPage = ({ gesture, control }: PlannedAction): boolean =>
  gesture === "browse" || (gesture === "click" && control !== undefined && destination(control) !== undefined);

export function isEnter(press: PlannedAction): boolean {
  return press.gesture === "key" && /(^|\+)(Numpad)?Enter$/i.test(press.key ?? "");
}

/** The control that a press sets off: itself, or for Enter in a field, its form's default button. */
export function activated(press: PlannedAction): Control | undefined {
  const { gesture, control, key, page } = press;
  // Plain text that is double-clicked is being opened or edited: "Buy milk" is a note, and not a command.
  if (gesture === "double_click") return control?.role === "text" ? undefined : control;
  if (gesture === "click") return control;
  if (gesture !== "key" || !control) return undefined;
  if (!isField(control) || control.role === "file")
    return isEnter(press) || /^(Space| )$/i.test(key ?? "") ? control : undefined;
  const breaksLine = isMultiline(control) && !/Control|Meta/i.test(key ?? "");
  return isEnter(press) && !breaksLine ? defaultButton(control, page) : undefined;
}
