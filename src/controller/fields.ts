import { saysAllOf } from "../language/index.js";
import type { Control } from "../page/index.js";

/** It holds a value that is typed or chosen. */
export const isField = ({ role }: Control): boolean => role === "textbox" || role === "select";

/** The label says all that the name says, and no more. */
export const isVeryName = (label: string, name: string): boolean => saysAllOf(label, name) && saysAllOf(name, label);
