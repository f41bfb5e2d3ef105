import type { PageSnapshot, WireRequest } from "../../page/index.js";
import { MASK, Redactor } from "../../secrets/index.js";
import { isCardField } from "./body.js";
import { fieldsOf } from "./content.js";
import * as words from "./words.js";

/** A shorter value is a flag, such as `password_required=1`. */
const SHORTEST_PRIVATE_VALUE = 3;

/** A request as an approver may see it. A password that nobody declared as a secret is still not read out. */
export function shownRequest(request: WireRequest, page: PageSnapshot): { method: string; url: string; body?: string } {
  const redactor = new Redactor();
  const fields = fieldsOf(request).filter(({ value }) => value.length >= SHORTEST_PRIVATE_VALUE);
  for (const field of fields) {
    const { name, value } = field;
    if (isCardField(field) || words.PASSWORD_FIELDS.test(name) || words.TOKEN_FIELDS.test(name)) redactor.add(value);
  }
  // Which field a password box fills cannot be known from its name alone.
  const hasPassword = page.controls.some(({ inputType, filled }) => inputType === "password" && filled);
  const { method, url, body } = request;
  if (hasPassword) return { method, url: url.replace(/\?.*/s, `?${MASK}`), body: body && MASK };
  return { method, url: redactor.text(url), body: body && redactor.text(body.replaceAll("\u0000", "(binary data)")) };
}
