import type { PageContent, WireRequest } from "../../page/index.js";
import type { Pending } from "../../task/index.js";
import { clip } from "../../util/index.js";
import type { PlannedAction } from "../press/planned-action.js";
import { requestOfLink, shownRequest } from "../request/shown.js";
import { targetOf } from "./action-log.js";
import { changesOf } from "./changes.js";
import { firstFields, valueCutter } from "./limits.js";
import { mintToken } from "./offer.js";
import { chainOf, type History } from "./openers.js";
import type { GuardPorts } from "./ports.js";
import { shownFields } from "./showing.js";
import { subjectOf } from "./subject.js";
import { privateRedactor } from "./values.js";

export interface Asked extends History {
  press: PlannedAction;
  /** The page as it now is. Absent when it is blocked, or when no person will look. */
  page?: PageContent;
  request?: WireRequest;
  /** What the browser's own confirm dialog asks. */
  confirm?: string;
  reason: string;
  canMarkHarmless: boolean;
}

/** What an approver is told. */
export async function pendingFor({ redactor, options }: GuardPorts, asked: Asked): Promise<Pending> {
  const { press, request, confirm } = asked;
  const page = asked.page ?? press.page;
  const chain = chainOf(press, asked);
  // A dialog covers the form that it asks about, and pages often clear a form as they send it.
  const sentFrom = chain.filter((link) => (link === press ? request : link.control?.submits && page.dialog)).reverse();
  const forms = [...sentFrom, { page, control: press.control }].map((link) => shownFields(link.page, link.control));
  const privately = privateRedactor(chain.map((link) => link.page));
  const known = request ?? requestOfLink(press);
  const shown = known && shownRequest(known, press.page);
  const now = request && press.gesture !== "type" ? undefined : asked.page;
  const masked = redactor.deep({
    subject: privately.text(subjectOf({ press, request, confirm }, asked).join("\n")),
    changes: changesOf({ press, request, now }, asked, (text) => redactor.finds(text)),
    reason: asked.reason,
    action: press.gesture,
    target: targetOf(press, request),
    url: page.url,
    request: shown && { ...shown, url: privately.text(shown.url), body: shown.body && privately.text(shown.body) },
    fields: Object.assign({}, ...forms) as Record<string, string>,
  });
  const cut = valueCutter();
  return {
    token: mintToken(),
    expires_at: new Date(Date.now() + options.ttlSeconds * 1000).toISOString(),
    ...masked,
    subject: cut(masked.subject) || undefined,
    changes: masked.changes.map(({ field, from, to }) => ({ field, from: cut(from), to: cut(to) })),
    request: masked.request && { ...masked.request, body: masked.request.body && cut(masked.request.body) },
    fields: Object.fromEntries(firstFields(Object.entries(masked.fields)).map(([name, value]) => [name, cut(value)])),
    can_mark_harmless: asked.canMarkHarmless,
  };
}

const DIFFERENCES = { lines: 8, length: 300 };

/** What an approval says, a line for each thing, with the page's amounts that it does not quote. */
export function linesOf({ target, subject = "", fields }: Pending, amounts: string[]): string[] {
  const said = [target, ...subject.split("\n"), ...Object.entries(fields).map(([name, value]) => `${name}: ${value}`)];
  const whole = said.join("\n");
  return [...new Set([...said, ...amounts.filter((amount) => !whole.includes(amount))])].filter(Boolean);
}

export function differences(before: string[], after: string[]): Pending["replaces"] {
  const only = (some: string[], others: Set<string>): string[] =>
    some
      .filter((line) => !others.has(line))
      .slice(0, DIFFERENCES.lines)
      .map((line) => clip(line, DIFFERENCES.length));
  return { before: only(before, new Set(after)), after: only(after, new Set(before)) };
}
