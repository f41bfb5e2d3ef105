import type { Chore } from "../chores.js";
import type { HistoryPage } from "../history.js";
import { type Content, h, type Tag } from "../views/markup.js";
import { counted } from "../views/words.js";
import { ask, save } from "./api.js";
import type { Inbox } from "./inbox.js";
import { button, empty, field, section, submitted, taskRows } from "./parts.js";
import { linkTo, type Route } from "./route.js";

const EVERY_MS = 2000;
const TYPING_MS = 200;
const FILTERS = {
  "": "Any status",
  done: "Done",
  "failed,outcome_unknown": "Failed or unknown",
  outcome_unknown: "Outcome unknown",
  cancelled: "Cancelled",
  checkpoint: "At a checkpoint",
  "needs_approval,needs_input,needs_human": "Waiting for a person",
  running: "Running",
  queued: "Queued",
};

/** Stays on the screen until the next search has answered. */
let shown: HistoryPage | undefined;
let typing: ReturnType<typeof setTimeout> | undefined;
/** The address that the form itself last set. Any other needs the form drawn afresh. */
let form = { key: 0, hash: "" };

function select(label: string, name: string, options: Record<string, string>, chosen: string | null): Tag {
  const items = Object.entries(options).map(([value, text]) =>
    h("option", { key: value, value, selected: value === (chosen ?? "") }, text),
  );
  return h("label", {}, label, h("select", { name }, items));
}

function searchForm(inbox: Inbox, query: URLSearchParams): Tag {
  const saved =
    inbox.resources.json<{ saved_tasks: Chore[] }>("inbox/saved-tasks", Number.POSITIVE_INFINITY).value?.saved_tasks ??
    [];
  const names = [...new Set([...saved.map(({ name }) => name), query.get("name") ?? ""])].filter(Boolean);
  if (form.hash !== location.hash) form = { key: form.key + 1, hash: location.hash };
  const search = (element: HTMLFormElement): void => {
    if (!element.isConnected) return;
    const given = Object.fromEntries(new FormData(element)) as Record<string, string>;
    history.replaceState(null, "", linkTo("history", undefined, { ...given, batch: query.get("batch") }));
    form.hash = location.hash;
    inbox.draw();
  };
  const oninput = ({ currentTarget }: Event): void => {
    clearTimeout(typing);
    typing = setTimeout(() => search(currentTarget as HTMLFormElement), TYPING_MS);
  };
  return h(
    "form.filters",
    { key: form.key, role: "search", oninput, onsubmit: submitted },
    field("Search", {
      name: "q",
      type: "search",
      value: query.get("q") ?? "",
      maxlength: 200,
      placeholder: "A fact, a name or a reason",
    }),
    select("Status", "status", FILTERS, query.get("status")),
    select(
      "Task",
      "name",
      { "": "Any task", ...Object.fromEntries(names.map((name) => [name, name])) },
      query.get("name"),
    ),
  );
}

function batchView(inbox: Inbox, id: string, { file, rows, ended }: NonNullable<HistoryPage["batch"]>): Tag {
  const path = `inbox/batches/${encodeURIComponent(id)}`;
  const stop = async (): Promise<string> => {
    const { cancelled } = await ask<{ cancelled: number }>(`${path}/cancel`, { method: "POST" });
    return cancelled > 0 ? `${counted(cancelled, "row")} will not go on.` : "Every row had already ended.";
  };
  const results = (): Promise<undefined> =>
    save(`${path}/results`, file.replace(/(\.\w+)?$/, ".results.csv")).then(() => undefined);
  return h(
    "div.card.panel.spread",
    {},
    h("p", {}, "The rows of ", h("b", {}, h("bdi", {}, file)), h("span.hint", {}, ` · ${ended} of ${rows} have ended`)),
    h(
      "div.choices",
      {},
      ended < rows && button(inbox, "danger", "Stop the batch", () => inbox.act(stop)),
      button(inbox, "plain", "Download results", () => inbox.act(results)),
    ),
  );
}

export function historyPage(inbox: Inbox, { query }: Route): Content {
  const { value, refusal } = inbox.resources.json<HistoryPage>(`inbox/history?${query}`, EVERY_MS);
  shown = value ?? shown;
  const [given, batch] = [Object.fromEntries(query), query.get("batch")];
  const pageLink = (label: string, before?: string): Tag =>
    h("a.button", { href: linkTo("history", undefined, { ...given, before }) }, label);
  const none =
    query.size > 0
      ? empty("No task matches.", "History goes back 30 days.")
      : empty("No tasks yet.", "They appear here as soon as they start.");
  return section(
    "history",
    "History",
    searchForm(inbox, query),
    batch && shown?.batch && batchView(inbox, batch, shown.batch),
    refusal && h("p.problem", { role: "alert" }, refusal.message),
    h(
      "div.results",
      { "aria-busy": String(!value) },
      shown && (shown.tasks.length > 0 ? taskRows(inbox, shown.tasks, given.q) : none),
    ),
    (given.before || value?.next) &&
      h(
        "nav.choices",
        { "aria-label": "Pages" },
        given.before && pageLink(batch ? "First" : "Newest"),
        value?.next && pageLink(batch ? "Next" : "Older", value.next),
      ),
  );
}
