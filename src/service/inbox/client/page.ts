import type { Site } from "../../../known-sites.js";
import type { Snapshot, TaskSummary } from "../overview.js";
import { logo } from "../views/brand.js";
import { type Content, h, type Tag } from "../views/markup.js";
import { STATUSES, statusBadge } from "../views/status.js";
import { taskDetail } from "../views/task.js";
import { counted, relative } from "../views/words.js";
import { storedKey } from "./api.js";
import { approvalCard, button, questionCard } from "./cards.js";
import type { Inbox } from "./inbox.js";

export function waitingCount(snapshot: Snapshot | undefined): number {
  return snapshot ? snapshot.approvals.length + snapshot.tasks.filter(({ view }) => view.needs).length : 0;
}

export function pageView(inbox: Inbox): Content {
  const { snapshot, online, notice } = inbox;
  if (!storedKey()) return signInView(inbox);
  return [
    h(
      "header.bar",
      {},
      h("h1.brand", {}, logo(), "Surefoot"),
      h("p.link", { role: "status", "data-online": online }, online ? "Live" : "Reconnecting…"),
      h("button.quiet", { type: "button", onclick: () => inbox.signOut() }, "Sign out"),
    ),
    h("main.inbox", {}, snapshot && sections(inbox, snapshot)),
    h("div.notices", { role: "status" }, notice && h("p", { "data-bad": notice.bad }, notice.text)),
  ];
}

function sections(inbox: Inbox, snapshot: Snapshot): Content {
  const { approvals, tasks } = snapshot;
  const waiting = waitingCount(snapshot);
  const questions = tasks.filter(({ view }) => view.needs).reverse();
  const section = (id: string, title: Content, body: Content): Tag =>
    h(`section.${id}-section`, { "aria-labelledby": id }, h("h2", { id, tabindex: -1 }, title), body);
  const empty = (title: string, text: string): Tag =>
    h("div.empty", {}, h("p", {}, h("b", {}, title)), h("p.hint", {}, text));
  const rowsOr = (rows: Tag[], title: string, text: string): Tag =>
    rows.length > 0 ? h("ul.card.rows", {}, rows) : empty(title, text);
  const taskRows = tasks.map((task) => taskRow(inbox, task));
  const siteRows = inbox.sites.map((site) => siteRow(inbox, site));
  return [
    section(
      "waiting",
      ["Waiting for you", h("span.count", { "aria-live": "polite", "data-some": waiting > 0 }, String(waiting))],
      [
        approvals.map((approval) => approvalCard(inbox, approval)),
        questions.map((task) => questionCard(inbox, task)),
        waiting === 0 &&
          empty("Nothing needs you.", "A task stops here before it does anything that cannot be undone."),
      ],
    ),
    section("tasks", "Tasks", rowsOr(taskRows, "No tasks yet.", "They appear here as soon as they start.")),
    section(
      "sites",
      "Learned sites",
      rowsOr(siteRows, "Nothing learned yet.", "A finished task teaches Surefoot its site."),
    ),
  ];
}

function timeView(tag: string, datetime: string, now: number): Tag {
  return h(tag, { datetime }, relative(datetime, now));
}

function taskRow(inbox: Inbox, task: TaskSummary): Tag {
  const { id, name, status, summary } = task.view;
  const record = inbox.isOpen(id) ? inbox.records.get(id) : undefined;
  return h(
    "li.task",
    { key: id },
    h(
      "button.task-head",
      { type: "button", "aria-expanded": String(Boolean(record)), onclick: () => inbox.toggle(id) },
      h("b", {}, name),
      statusBadge(status),
      h("span.hint.summary", {}, summary),
      timeView("time.hint", task.created_at, Math.max(inbox.now(), Date.parse(task.created_at))),
    ),
    record &&
      h(
        "div.task-body",
        {},
        taskDetail(record.view, record.timeline),
        h(
          "p.task-foot",
          {},
          h("code.hint", {}, id),
          !STATUSES[status].ended && button(inbox, "quiet", "Cancel task", () => inbox.cancel(task)),
        ),
      ),
  );
}

function siteRow(inbox: Inbox, site: Site): Tag {
  const known = [
    site.elements > 0 && counted(site.elements, "control"),
    site.flows + site.plans > 0 && counted(site.flows + site.plans, "task"),
    site.harmless > 0 && `${site.harmless} marked harmless`,
  ];
  return h(
    "li.site",
    { key: site.site },
    h(
      "div",
      {},
      h("b", {}, site.site),
      h("p.hint", {}, known.filter(Boolean).join(" · ")),
      h("p.hint", {}, "Expires ", timeView("time", site.expires_at, inbox.now()), " if unused"),
    ),
    button(inbox, "quiet", ["Forget", h("span.unseen", {}, ` ${site.site}`)], () => inbox.forget(site)),
  );
}

function signInView(inbox: Inbox): Tag {
  const onsubmit = (event: Event): unknown => {
    event.preventDefault();
    const form = new FormData(event.target as HTMLFormElement);
    return inbox.signIn(String(form.get("key")).trim(), form.has("stay"));
  };
  return h(
    "main.sign-in",
    {},
    h("h1.brand", {}, logo(), "Surefoot"),
    h(
      "form.card.question",
      { onsubmit },
      h(
        "p.hint",
        {},
        "Whoever runs Surefoot can give you the key. It is in the file approver_key in Surefoot’s home folder.",
      ),
      h(
        "label",
        {},
        "Approver key",
        h("input", {
          name: "key",
          type: "password",
          required: true,
          autofocus: true,
          autocomplete: "current-password",
        }),
      ),
      h("label.tick", {}, h("input", { name: "stay", type: "checkbox" }), "Stay signed in on this device"),
      inbox.signInProblem && h("p.problem", { role: "alert" }, inbox.signInProblem),
      h("button.primary", {}, "Sign in"),
    ),
  );
}
