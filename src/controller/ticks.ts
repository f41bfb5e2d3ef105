import { type CommandOf, clickCommand } from "../language/index.js";
import type { Control } from "../page/index.js";

/** Whether a click's words leave a box ticked. To decline is to tick one that itself declines, such as "Do not call me". */
export function leavesTicked({ manner }: CommandOf<"click">, { role, checked, label }: Control): boolean {
  if (manner === "literal" && role === "checkbox") return !checked;
  return manner !== "decline" || clickCommand(label).manner === "decline";
}
