import type { Snapshot } from "../overview.js";
import { type Content, h, type Tag } from "../views/markup.js";
import { STATUSES, statusBadge } from "../views/status.js";
import { type Attachments, problemView, resultsView, stepsView } from "../views/task.js";
import { dateAndTime, hostOf } from "../views/words.js";
import { save, taskPath } from "./api.js";
import { approvalCard } from "./approval-card.js";
import type { Inbox, TaskDetail } from "./inbox.js";
import { Live } from "./live.js";
import { liveView, toolbarView } from "./live-view.js";
import { batchLine, button, empty, factsView } from "./parts.js";
import { pictureView } from "./picture.js";
import { questionCard } from "./question-card.js";
import { linkTo, type Route } from "./route.js";

const EVERY_MS = 600;

let live: Live | undefined;
/** The task that has been seen to end, and so need not be fetched again. */
let ended = "";

function attachmentsOf(inbox: Inbox, { id, error }: TaskDetail["view"]): Attachments {
  const saver = (label: string, path: string, name: string): Tag =>
    h(
      "button.plain",
      { type: "button", onclick: () => inbox.act(() => save(`${taskPath(id)}/${path}`, name).then(() => undefined)) },
      label,
    );
  return {
    picture:
      error?.screenshot &&
      pictureView(inbox, {
        path: `${taskPath(id)}/screenshot`,
        url: "The page as it was",
        alt: "The page on which it stopped",
      }),
    file(path, index): Content {
      const name = path.split(/[/\\]/).at(-1) ?? path;
      return saver(`Download ${name}`, `downloads/${index}`, name);
    },
    table: (name) => saver("Download as CSV", `table?${new URLSearchParams({ name })}`, `${name}.csv`),
  };
}

function headView(inbox: Inbox, { row }: TaskDetail): Tag {
  const { id, name, status, url, created_at, scheduled_for, batch, facts, sent } = row;
  const about = [
    hostOf(url),
    `${scheduled_for ? "scheduled for" : "started"} ${dateAndTime(scheduled_for ?? created_at)}`,
    id,
  ];
  return h(
    "header.task-head",
    {},
    h(
      "div.spread",
      {},
      h(
        "h2",
        { tabindex: -1 },
        h("bdi", {}, name),
        statusBadge(status),
        sent && status !== "done" && h("span.badge.waiting", {}, "Already sent"),
      ),
      !STATUSES[status].ended && button(inbox, "quiet", "Cancel task", () => inbox.cancel(row)),
    ),
    h("p.hint", {}, about.join(" · ")),
    batch && batchLine(batch),
    factsView(facts),
  );
}

/** The person keeps the page through an approval that their own press has raised, and gives it up when the task goes on. */
function liveFor(inbox: Inbox, { row }: TaskDetail, { query }: Route): Live | undefined {
  const { id, status, needs } = row;
  if (STATUSES[status].ended || status === "queued" || (status === "needs_input" && !row.step)) return undefined;
  if (live?.id !== id) live = new Live(inbox, id);
  if (query.has("drive")) history.replaceState(null, "", linkTo("tasks", id));
  if (status === "needs_human" && (query.has("drive") || needs?.by_hand)) live.isDriving = true;
  if (status !== "needs_human" && status !== "needs_approval") live.isDriving = false;
  return live;
}

export function taskPage(inbox: Inbox, { approvals, questions }: Snapshot, route: Route): Content {
  const id = route.item ?? "";
  const { value: task, refusal } = inbox.resources.json<TaskDetail>(
    taskPath(id),
    ended === id ? Number.POSITIVE_INFINITY : EVERY_MS,
  );
  if (!task) return refusal && empty(refusal.message, h("a", { href: linkTo("history") }, "Look in the history"));
  const { view, row, timeline } = task;
  if (STATUSES[view.status].ended) ended = id;
  const watched = liveFor(inbox, task, route);
  const [approval, question] = [
    approvals.find(({ task_id }) => task_id === id),
    questions.find((one) => one.id === id),
  ];
  const toolbar = watched?.frame?.toolbar;
  const attached = attachmentsOf(inbox, view);
  const [problem, results] = [problemView(view, attached), resultsView(view, attached)];
  const panel = (name: string, title: string, body: Content): Content =>
    body && h("section.card.panel", { key: name, "aria-labelledby": name }, h("h3", { id: name }, title), body);
  const card = approval
    ? approvalCard(inbox, approval)
    : question && !watched?.isDriving && questionCard(inbox, question, { besideLive: Boolean(watched) });
  return [
    headView(inbox, task),
    watched?.isDriving && row.needs && h("p.reason", {}, row.reason),
    h(
      "div.task-body",
      { "data-driving": watched?.isDriving },
      h(
        "div.task-main",
        {},
        watched && liveView(inbox, watched, row),
        panel("problem", "Why it stopped", problem),
        panel("results", "Results", results),
      ),
      h("div.task-card", {}, card),
      h(
        "div.task-side",
        {},
        watched && toolbar && toolbarView(watched, toolbar),
        !row.needs?.by_hand &&
          panel(
            "steps",
            "Steps",
            timeline.length > 0 || view.step ? stepsView(view, timeline) : !problem && h("p", {}, view.summary),
          ),
      ),
    ),
  ];
}
