import type { Answer } from "../../../store/index.js";
import type { Pending } from "../../../task/index.js";
import type { Asking } from "../overview.js";
import { type Content, h, type Tag } from "../views/markup.js";
import { statusBadge } from "../views/status.js";
import { pairsView } from "../views/task.js";
import { asLabel, countdown } from "../views/words.js";
import type { Inbox } from "./inbox.js";
import { batchLine, button, whereabouts } from "./parts.js";
import { pictureView } from "./picture.js";
import { changesView, fieldsView, subjectView } from "./values.js";

const URGENT_MS = 60_000;
const VERBS: Record<string, string> = {
  click: "Press",
  key: "Press",
  double_click: "Double-click",
  right_click: "Right-click",
  type: "Type into",
  choose: "Change",
  attach: "Attach a file to",
  browse: "Open",
};

/** A key's target is the key itself only when nothing has the focus. */
function verbFor({ action, target }: Asking): string {
  if (action === "key" && !/^(\w+\+)*(Enter|Delete|Space)$/.test(target)) return "Press a key in";
  return VERBS[action] ?? asLabel(action);
}

function replacedView({ before, after }: NonNullable<Pending["replaces"]>): Tag {
  const wordsOf = (text: string): string[] => text.split(/(\s+)/);
  const lines = (label: string, tag: string, texts: string[], others: string[]): Content => {
    const shared = new Set([" ", ...others.flatMap(wordsOf)]);
    const marked = (text: string): Content => wordsOf(text).map((word) => (shared.has(word) ? word : h(tag, {}, word)));
    return texts.map((text) => h("p", {}, h("span.hint", {}, `${label} `), h("bdi", {}, marked(text))));
  };
  return h(
    "div.replaced",
    { role: "alert" },
    h("p", {}, h("b", {}, "The page changed while this waited.")),
    before.length + after.length === 0 && h("p", {}, "What changed is not listed here, so look at the picture."),
    lines("Was", "del", before, after),
    lines("Now", "ins", after, before),
  );
}

function answersView(inbox: Inbox, approval: Asking, isExpired: boolean): Tag {
  const { token, batch, can_approve_remaining, can_mark_harmless } = approval;
  const answer = (style: string, label: string, given: Omit<Answer, "by">): Tag =>
    button(inbox, style, label, () => inbox.answer(approval, given), isExpired ? { "data-guard": "off" } : {});
  return h(
    "div.answers",
    { key: token },
    answer("danger", "Deny", { approve: false }),
    answer("primary", "Approve", { approve: true }),
    can_approve_remaining &&
      batch?.left !== 0 &&
      answer("wide", "Approve for the remaining rows", { approve: true, remaining: true }),
    // In a batch it would be taken for the button above, and it lasts beyond the batch.
    can_mark_harmless && !batch && answer("wide", "Harmless, don’t ask again", { approve: true, harmless: true }),
  );
}

export function approvalCard(inbox: Inbox, approval: Asking): Tag {
  const { token, target, task_id, task_name, step, subject, changes, reason, url, fields, request } = approval;
  const { batch, replaces, focus, has_screenshot } = approval;
  const left = Math.max(0, Date.parse(approval.expires_at) - inbox.now());
  const read = Object.entries(approval.read).map(([name, value]): [string, string] => [asLabel(name), value]);
  const path = `approvals/${token}/screenshot`;
  const picture =
    has_screenshot && pictureView(inbox, { path, url, focus, alt: `The page as it waits, with ${target} outlined` });
  const time = left > 0 ? ["Expires in ", h("b", {}, countdown(left))] : h("b", {}, "Expired");
  return h(
    "article.card.ask",
    { key: token, "aria-labelledby": `ask-${task_id}`, "data-shot": Boolean(picture) },
    h(
      "header",
      {},
      h(
        "p.spread",
        {},
        statusBadge("needs_approval"),
        h("span.countdown", { role: "timer", "data-urgent": left < URGENT_MS }, time),
      ),
      h("h3", { id: `ask-${task_id}` }, `${verbFor(approval)} “`, h("bdi", {}, target), "”?"),
      replaces && replacedView(replaces),
      subject && subjectView(subject),
      whereabouts(task_id, task_name, url, step),
      batch && batchLine(batch),
      changesView(changes),
    ),
    picture,
    h(
      "div.facts",
      {},
      h("p.reason", {}, h("b", {}, "Why it asks: "), reason),
      Object.keys(fields).length > 0 && [h("h4", {}, "In the form"), fieldsView(Object.entries(fields))],
      read.length > 0 && [
        h("h4", {}, replaces ? "Read before the page changed" : "Read along the way"),
        fieldsView(read),
      ],
      !picture && !request && pairsView([["Page", url]]),
      request && [
        h("h4", {}, "Held before it leaves the browser"),
        h("pre", { tabindex: 0 }, `${request.method} ${request.url}`, request.body && `\n${request.body}`),
      ],
    ),
    answersView(inbox, approval, left === 0),
  );
}
