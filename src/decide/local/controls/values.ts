import type { Control } from "../../../task/index.js";
import type { Aim } from "../../decider.js";
import { folded } from "../language/words.js";

/** What a value looks like when it suits each type of input. */
const SHAPES: Record<string, RegExp> = {
  email: /^\S+@\S+$/,
  url: /^\w+:\/\/|^www\./,
  tel: /^\+?[\d\s().-]{6,}$/,
  number: /^\D{0,4}[\d.,\s]+\D{0,4}$/,
};

/** From -1, where the control cannot take the aim's value, to 1, where it plainly does. */
export function valueFit({ value, use }: Aim, control: Control): number {
  if (!value || (use !== "type" && use !== "choose")) return 0;
  const wanted = folded(value);
  if (control.options) {
    if (control.options.some((option) => folded(option) === wanted)) return 1;
    return control.options.some((option) => folded(option).includes(wanted)) ? 0.7 : -0.5;
  }
  const shape = SHAPES[control.inputType ?? ""];
  if (shape) return shape.test(wanted) ? 0.4 : -1;
  if (value.includes("\n")) return control.inputType === "textarea" || control.inputType === "editor" ? 0.4 : -0.5;
  return 0;
}
