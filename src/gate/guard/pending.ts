import type { PageContent, WireRequest } from "../../page/index.js";
import type { Pending } from "../../task/index.js";
import { clip } from "../../util/index.js";
import type { PlannedAction } from "../press/planned-action.js";
import { shownRequest } from "../request/shown.js";
import { targetOf } from "./action-log.js";
import { mintToken } from "./offer.js";
import type { GuardPorts } from "./ports.js";
import { fieldsOf } from "./showing.js";

export interface Asked {
  press: PlannedAction;
  /** The page as it now is. Absent when it is blocked, or when no person will look. */
  page?: PageContent;
  request?: WireRequest;
  /** What the browser's own confirm dialog asks. */
  confirm?: string;
  /** The run's latest actions, oldest first, each with the page as it was just before. */
  earlier: readonly PlannedAction[];
  /** Those of them that have sent something that was not turned down. */
  senders: readonly PlannedAction[];
  reason: string;
  canMarkHarmless: boolean;
}

const MOST_FIELDS = 40;
const LONGEST_BODY = 2000;

/** What an approver is told. */
export async function pendingFor({ redactor, options }: GuardPorts, asked: Asked): Promise<Pending> {
  const { press, request } = asked;
  const page = asked.page ?? press.page;
  // Pages often clear a form as they send it.
  const sentFrom = request ? fieldsOf(press.page, press.control) : {};
  const fields = Object.entries({ ...sentFrom, ...fieldsOf(page, press.control) });
  const shown = request && shownRequest(request, press.page);
  return redactor.deep({
    token: mintToken(),
    expires_at: new Date(Date.now() + options.ttlSeconds * 1000).toISOString(),
    reason: asked.reason,
    action: press.gesture,
    target: targetOf(press, request),
    url: page.url,
    fields: Object.fromEntries(fields.slice(0, MOST_FIELDS)),
    request: shown && { ...shown, body: shown.body && clip(redactor.text(shown.body), LONGEST_BODY) },
    can_mark_harmless: asked.canMarkHarmless,
  });
}
