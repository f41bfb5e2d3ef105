import { destination, type PageSnapshot, type WireRequest } from "../../page/index.js";
import { MASK, Redactor } from "../../secrets/index.js";
import { activated, type PlannedAction } from "../press/planned-action.js";
import { commandIn } from "./address.js";
import { formFields, isCardField } from "./body.js";
import { requestFields } from "./content.js";
import { type Part, partsOf } from "./multipart.js";
import { parseRequest } from "./parse.js";
import * as words from "./words.js";

/** A shorter value is a flag, such as `password_required=1`. */
const SHORTEST_PRIVATE_VALUE = 3;
const BINARY = "(binary data)";
/** Text has no control characters but white space, escapes and the separators of socket protocols, and decodes whole. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
const NOT_TEXT = /[\u0000-\u0008]|\ufffd[\s\S]{0,40}\ufffd/;

const textOrBinary = (text: string): string => (NOT_TEXT.test(text) ? BINARY : text);

function lineOf({ name = "part", file, content }: Part): string {
  if (file === undefined) return `${name}: ${textOrBinary(content)}`;
  return `${name}: ${file ? `file "${file}"` : "no file"}`;
}

function readable({ body, headers }: WireRequest): string | undefined {
  if (!body) return body;
  const parts = partsOf(body, headers["content-type"] ?? "");
  return parts?.length ? parts.map(lineOf).join("\n") : textOrBinary(body);
}

/** The request that a link will make, when its address is itself the command. */
export function requestOfLink(press: PlannedAction): WireRequest | undefined {
  const url = URL.parse(destination(activated(press) ?? {}) ?? "");
  const request: WireRequest = { channel: "navigation", method: "GET", url: url?.href ?? "", headers: {} };
  return url?.search && commandIn(parseRequest(request)) ? request : undefined;
}

/** A request as an approver may see it. A password that nobody declared as a secret is still not read out. */
export function shownRequest(request: WireRequest, page: PageSnapshot): { method: string; url: string; body?: string } {
  const { method, url } = request;
  const hidden = [...requestFields(request), ...formFields(URL.parse(url)?.searchParams ?? [])].filter(
    (field) => isCardField(field) || words.PASSWORD_FIELDS.test(field.name) || words.TOKEN_FIELDS.test(field.name),
  );
  const redactor = new Redactor();
  for (const { value } of hidden) if (value.length >= SHORTEST_PRIVATE_VALUE) redactor.add(value);
  // Which field a password box fills cannot be known from its name alone.
  const hasPassword = page.controls.some(({ inputType, filled }) => inputType === "password" && filled);
  const body = readable(request);
  if (hasPassword) return { method, url: url.replace(/\?.*/s, `?${MASK}`), body: body && MASK };
  return { method, url: redactor.text(url), body: body && redactor.text(body) };
}
