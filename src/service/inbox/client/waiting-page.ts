import type { Row } from "../history.js";
import type { Snapshot } from "../overview.js";
import { type Content, h, type Tag } from "../views/markup.js";
import { statusBadge } from "../views/status.js";
import { counted } from "../views/words.js";
import { approvalCard } from "./approval-card.js";
import type { Inbox } from "./inbox.js";
import { batchLine, button, empty, factsView, section, taskRows, timeView, whereabouts } from "./parts.js";
import { questionCard } from "./question-card.js";
import { linkTo } from "./route.js";

/** Of the endings that never had a card here. */
const ENDINGS_SHOWN = 3;
const HEADINGS: Record<string, string> = {
  approval_expired: "The approval expired",
  denied: "It was denied",
  unanswered: "Nobody answered in time",
  missed_run: "A scheduled run was missed",
  cancelled: "Already sent",
  checkpoint: "It stopped at a checkpoint",
  outcome_unknown: "It may or may not have gone through",
  failed: "It failed",
};

/** The tasks that have had a card, in the order they came. A task keeps its place, so new cards push none aside. */
let order: string[] = [];
let showsAll = false;

export const waitingCount = ({ approvals, questions }: Snapshot): number => approvals.length + questions.length;

function endingCard(inbox: Inbox, row: Row): Tag {
  const { id, name, status, code = "", reason, url, step, batch, facts, updated_at } = row;
  const heading = HEADINGS[code] ?? (status === "cancelled" ? "It was stopped" : HEADINGS[status]);
  return h(
    "article.card.ending",
    { key: `${id} ended`, "aria-labelledby": `ending-${id}` },
    h("p.spread", {}, statusBadge(status), timeView(inbox, updated_at, "time.hint")),
    h("h3", { id: `ending-${id}` }, heading),
    h("p", {}, reason),
    whereabouts(id, name, url, step),
    batch && batchLine(batch),
    factsView(facts),
    h(
      "div.choices",
      {},
      h("a.button", { href: linkTo("tasks", id) }, "See what happened"),
      button(inbox, "quiet", "Dismiss", () => inbox.dismiss(id), { "data-guard": "on" }),
    ),
  );
}

function cardsOf(inbox: Inbox, { approvals, questions, stopped, active }: Snapshot): Content[] {
  const { dismissed } = inbox;
  const unread = stopped.filter(({ id }) => !dismissed.includes(id));
  const endings = unread.filter(
    ({ id, status }, at) => showsAll || order.includes(id) || status === "outcome_unknown" || at < ENDINGS_SHOWN,
  );
  const cards = new Map<string, Tag>([
    ...questions.map((task): [string, Tag] => [task.id, questionCard(inbox, task)]),
    ...approvals.map((approval): [string, Tag] => [approval.task_id, approvalCard(inbox, approval)]),
    ...endings.map((row): [string, Tag] => [row.id, endingCard(inbox, row)]),
  ]);
  const keepsPlace = (id: string): boolean => cards.has(id) || active.some((row) => row.id === id);
  const hadCards = endings.filter(({ id }) => order.includes(id)).map(({ id }) => id);
  const asking = [...cards.keys()].filter((id) => !endings.some((row) => row.id === id));
  order = [...new Set([...order.filter(keepsPlace), ...asking, ...hadCards])];
  const showAll = (): void => {
    showsAll = true;
    inbox.draw();
  };
  const hidden = unread.length - endings.length;
  const more = h(
    "div.choices",
    {},
    hidden > 0 && h("button.quiet", { type: "button", onclick: showAll }, `Show ${counted(hidden, "more ending")}`),
    button(inbox, "quiet", "Dismiss all endings", () => inbox.dismiss(...unread.map(({ id }) => id))),
  );
  return [
    ...[...new Set([...order, ...cards.keys()])].flatMap((id) => cards.get(id) ?? []),
    ...(unread.length > 1 ? [more] : []),
  ];
}

export function waitingPage(inbox: Inbox, snapshot: Snapshot): Content {
  const { active, more_queued, recent } = snapshot;
  const [waiting, cards] = [waitingCount(snapshot), cardsOf(inbox, snapshot)];
  const count = h("span.count", { "aria-live": "polite", "data-some": waiting > 0 }, waiting > 0 && String(waiting));
  const queue = h(
    "a.onward",
    { href: linkTo("history", undefined, { status: "queued" }) },
    `${counted(more_queued, "more task")} in the queue`,
  );
  return [
    section(
      "waiting",
      ["Waiting for you", count],
      cards.length > 0
        ? cards
        : empty("Nothing needs you.", "A task stops here before it does anything that cannot be undone."),
    ),
    h(
      "div.columns",
      {},
      section(
        "active",
        "Under way",
        active.length > 0
          ? taskRows(inbox, active)
          : empty("Nothing is running.", h("a", { href: linkTo("run") }, "Run a saved task")),
        more_queued > 0 && queue,
      ),
      section(
        "recent",
        "Just ended",
        recent.length > 0 ? taskRows(inbox, recent) : empty("No tasks yet.", "They appear here as soon as they end."),
        recent.length > 0 && h("a.onward", { href: linkTo("history") }, "All of the history"),
      ),
    ),
  ];
}
