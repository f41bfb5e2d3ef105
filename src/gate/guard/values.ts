import { LABELS } from "../../language/index.js";
import type { Control } from "../../page/index.js";
import { isSecretFact, MASK } from "../../secrets/index.js";

/** All that a field holds. A password tells only that it is filled. */
export const heldIn = ({ whole, value, filled }: Control): string | undefined =>
  whole ?? value ?? (filled ? MASK : undefined);

/** It is a box for a password, a card or a key, whether or not the task declared what it holds as a secret. */
export function isPrivate({ role, inputType, label, value, filled }: Control): boolean {
  if (role !== "textbox") return false;
  const hidesText = inputType === "password" || inputType === "code" || (filled === true && value === undefined);
  return hidesText || isSecretFact(label, value) || (LABELS.CARD_FIELDS.has(label) && !LABELS.OTHER_CARDS.has(label));
}
