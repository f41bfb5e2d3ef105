import type { Answer, Approval } from "../../../store/index.js";
import type { StepPlace } from "../../../task/index.js";
import type { TaskSummary } from "../overview.js";
import { type Content, h, type Tag } from "../views/markup.js";
import { statusBadge } from "../views/status.js";
import { pairsView } from "../views/task.js";
import { asLabel, countdown, hostOf } from "../views/words.js";
import type { Inbox } from "./inbox.js";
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

/** `aria-disabled` keeps the focus where it is, which `disabled` would not. */
export function button(inbox: Inbox, style: string, label: Content, onclick: () => unknown): Tag {
  return h(`button.${style}`, { type: "button", "aria-disabled": String(!inbox.ready), onclick }, label);
}

function whereabouts(taskName: string, url: string, step: StepPlace | null | undefined): Tag {
  const place = step && ` · step ${step.index}: ${step.text}`;
  return h("p.hint", {}, h("bdi", {}, taskName), " on ", h("b", {}, hostOf(url)), place);
}

export function approvalCard(inbox: Inbox, approval: Approval): Tag {
  const { token, action, target, task_id, task_name, step, subject, changes, reason, url, fields, request } = approval;
  const left = Math.max(0, Date.parse(approval.expires_at) - inbox.now());
  const shot = inbox.screenshots.get(token);
  const read = Object.entries(inbox.records.get(task_id)?.view.values ?? {}).flatMap(
    ([name, value]): [string, string][] => (typeof value === "string" ? [[asLabel(name), value]] : []),
  );
  const headingId = `ask-${task_id}`;
  const answer = (style: string, label: string, given: Omit<Answer, "by">): Tag =>
    button(inbox, style, label, () => inbox.answer(approval, given));
  return h(
    "article.card.ask",
    { key: token, "aria-labelledby": headingId, "data-shot": Boolean(shot) },
    h(
      "header",
      {},
      h(
        "p.top",
        {},
        statusBadge("needs_approval"),
        h(
          "span.countdown",
          { role: "timer", "data-urgent": left < URGENT_MS },
          "Expires in ",
          h("b", {}, countdown(left)),
        ),
      ),
      h("h3", { id: headingId }, `${VERBS[action] ?? asLabel(action)} “`, h("bdi", {}, target), "”?"),
      subject && subjectView(subject),
      whereabouts(task_name, url, step),
      changesView(changes),
    ),
    shot && pictureView(shot, approval),
    h(
      "div.facts",
      {},
      h("p.reason", {}, h("b", {}, "Why it asks: "), reason),
      Object.keys(fields).length > 0 && [h("h4", {}, "In the form"), fieldsView(Object.entries(fields))],
      read.length > 0 && [h("h4", {}, "Read along the way"), pairsView(read)],
      !shot && !request && pairsView([["Page", url]]),
      request && [
        h("h4", {}, "Held before it leaves the browser"),
        h("pre", { tabindex: 0 }, `${request.method} ${request.url}`, request.body && `\n${request.body}`),
      ],
    ),
    h(
      "div.answers",
      {},
      answer("danger", "Deny", { approve: false }),
      answer("primary", "Approve", { approve: true }),
      approval.can_approve_remaining &&
        answer("wide", "Approve for the remaining rows", { approve: true, remaining: true }),
      approval.can_mark_harmless && answer("wide", "Harmless, don’t ask again", { approve: true, harmless: true }),
    ),
  );
}

/** A whole page cannot be read on a phone, so the picture closes in on the control when its place is known. */
function pictureView(src: string, { url, target, focus }: Approval): Tag {
  const closeUp = focus && {
    class: "close-up",
    srcset: `${src} 1280w`,
    sizes: "720px",
    style: `object-position: ${panTo(focus.x)}% ${panTo(focus.y)}%`,
  };
  return h(
    "figure",
    {},
    h("figcaption", {}, h("span", { title: url }, url), h("a", { href: src, target: "_blank" }, "Full size")),
    h("img", { src, alt: `The page as it waits, with ${target} outlined`, ...closeUp }),
  );
}

/** With half of the picture in view, this puts a point 70% of the way in, since what explains it comes before it. */
function panTo(point: number): number {
  return Math.round(Math.min(1, Math.max(0, 2 * point - 0.7)) * 100);
}

export function questionCard(inbox: Inbox, task: TaskSummary): Tag {
  const { id, name, status, step, needs } = task.view;
  const onsubmit = (event: Event): unknown => {
    event.preventDefault();
    const given = [...new FormData(event.target as HTMLFormElement)].filter(([, value]) => value !== "");
    return inbox.supply(task, Object.fromEntries(given) as Record<string, string>);
  };
  // A wall can also be dealt with in the browser's own window, which leaves nothing to type here.
  const required = status === "needs_input";
  const field = (fact: string): Tag => {
    const isCode = !required && fact.endsWith("code");
    const type = task.masked_facts.includes(fact) && !isCode ? "password" : "text";
    const autocomplete = isCode ? "one-time-code" : "off";
    return h(
      "label",
      {},
      asLabel(fact),
      h("input", { name: fact, type, required, autocomplete, autocapitalize: "off", spellcheck: "false" }),
    );
  };
  return h(
    "form.card.question",
    { key: `${id} ${needs?.facts}`, "aria-labelledby": `question-${id}`, onsubmit },
    h("p.top", {}, statusBadge(status)),
    h("h3", { id: `question-${id}` }, needs?.message),
    whereabouts(name, task.url, step),
    needs?.facts.map(field),
    h(
      "div.answers",
      {},
      button(inbox, "danger", "Cancel task", () => inbox.cancel(task)),
      h("button.primary", { "aria-disabled": String(!inbox.ready) }, "Continue"),
    ),
  );
}
