import { type CommandOf, clickCommand, saysAllOf } from "../language/index.js";
import type { Control } from "../page/index.js";

/** It holds a value that is typed or chosen. */
export const isField = ({ role }: Control): boolean => role === "textbox" || role === "select";

/** The label says all that the name says, and no more. */
export const isVeryName = (label: string, name: string): boolean => saysAllOf(label, name) && saysAllOf(name, label);

/** Whether a click's words leave a box ticked. To decline is to tick one that itself declines, such as "Do not call me". */
export function leavesTicked({ manner }: CommandOf<"click">, { role, checked, label }: Control): boolean {
  if (manner === "literal" && role === "checkbox") return !checked;
  return manner !== "decline" || clickCommand(label).manner === "decline";
}
