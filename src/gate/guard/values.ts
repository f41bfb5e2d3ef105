import { LABELS } from "../../language/index.js";
import type { Control, PageSnapshot } from "../../page/index.js";
import { isSecretFact, MASK, Redactor } from "../../secrets/index.js";

/** A shorter value would mask other text by chance. */
const SHORTEST_PRIVATE_VALUE = 4;

/** All that a field holds. A password tells only that it is filled. */
export const heldIn = ({ whole, value, filled }: Control): string | undefined =>
  whole ?? value ?? (filled ? MASK : undefined);

/** It is a box for a password, a card or a key, whether or not the task declared what it holds as a secret. */
export function isPrivate({ role, inputType, label, value, filled }: Control): boolean {
  if (role !== "textbox") return false;
  const hidesText = inputType === "password" || inputType === "code" || (filled === true && value === undefined);
  return hidesText || isSecretFact(label, value) || (LABELS.CARD_FIELDS.has(label) && !LABELS.OTHER_CARDS.has(label));
}

/** Masks what such boxes hold, wherever else it shows. */
export function privateRedactor(pages: PageSnapshot[]): Redactor {
  const redactor = new Redactor();
  for (const control of pages.flatMap(({ controls }) => controls.filter(isPrivate))) {
    const value = control.whole ?? control.value ?? "";
    if (value.length >= SHORTEST_PRIVATE_VALUE) redactor.add(value);
  }
  return redactor;
}
