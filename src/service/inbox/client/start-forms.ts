import type { TaskView } from "../../../task/index.js";
import type { Batch } from "../../batches.js";
import type { Chore } from "../chores.js";
import { type Content, h, type Tag } from "../views/markup.js";
import { tableView } from "../views/task.js";
import { asLabel, counted } from "../views/words.js";
import { ask, type Call, call, Refusal, storedKey, storeKey } from "./api.js";
import type { Inbox } from "./inbox.js";
import { button, field, problemOf, submitted } from "./parts.js";
import { linkTo } from "./route.js";

/** In Base64 it then fits a request. */
const MOST_BYTES = 750_000;
const ROWS_SHOWN = 50;

interface Upload {
  task: string;
  file: string;
  content: string;
  fresh: boolean;
}

let chosen: { upload: Upload; preview: Batch } | undefined;
/** The last request that got no answer, and its key. Sending it again cannot start a second task. */
let unanswered: { body: string; key: string } | undefined;

/** A key that has been changed since is asked for again. */
function askAsCaller<Reply>(path: string, options: Call): Promise<Reply> {
  return ask<Reply>(path, { ...options, key: storedKey("api") }).catch((error) => {
    if (error instanceof Refusal && error.isOfKey) storeKey("api", undefined);
    throw error;
  });
}

function keyForm(inbox: Inbox): Tag {
  const onsubmit = (event: Event): unknown => {
    const { key = "", stay } = submitted(event);
    const keep = (): undefined => void storeKey("api", key.trim(), Boolean(stay));
    return inbox.act(() => call("saved-tasks", { key: key.trim() }).then(keep), "api-key");
  };
  return h(
    "form.card.panel.narrow",
    { key: "key", onsubmit },
    h("h3", {}, "Starting a task takes a second key"),
    h(
      "p.hint",
      {},
      "The approver key cannot start tasks. The API key is in the file api_key in Surefoot’s home folder.",
    ),
    field("API key", { name: "key", type: "password", required: true }),
    h("label.tick", {}, h("input", { name: "stay", type: "checkbox" }), "Keep it on this device"),
    problemOf(inbox, "api-key"),
    button(inbox, "primary", "Use this key"),
  );
}

function onceForm(inbox: Inbox, { name, facts }: Chore): Tag {
  const start = async (given: Record<string, string>): Promise<undefined> => {
    const body = { task: name, facts: given, assist: true };
    if (unanswered?.body !== JSON.stringify(body))
      unanswered = { body: JSON.stringify(body), key: crypto.getRandomValues(new Uint32Array(4)).join("-") };
    const { id } = await askAsCaller<TaskView>("tasks", { body, headers: { "idempotency-key": unanswered.key } });
    unanswered = undefined;
    location.hash = linkTo("tasks", id);
  };
  const onsubmit = (event: Event): unknown => {
    const typed = submitted(event);
    const filled = facts.filter((fact) => typed[fact.name]?.trim());
    const blank = facts.find((fact) => fact.required && !filled.includes(fact));
    const given = filled.map((fact) => [fact.name, fact.masked ? typed[fact.name] : typed[fact.name]?.trim()]);
    if (!blank) return inbox.act(() => start(Object.fromEntries(given)), `once ${name}`);
    inbox.problems.set(`once ${name}`, `Fill in “${asLabel(blank.name)}” first.`);
    return inbox.draw();
  };
  const fields = facts.map((fact) =>
    field(
      asLabel(fact.name),
      {
        name: fact.name,
        type: fact.masked ? "password" : "text",
        placeholder: fact.usual,
        "aria-required": String(fact.required),
      },
      !fact.required && "Leave it empty for the task’s own value.",
    ),
  );
  return h(
    "form.card.panel",
    { key: name, onsubmit },
    h("h3", {}, "Run it once"),
    fields,
    problemOf(inbox, `once ${name}`),
    button(inbox, "primary", "Start"),
  );
}

async function contentOf(file: File): Promise<string> {
  const message = `${file.name} is over the limit of ${MOST_BYTES / 1000} kB. Split it.`;
  if (file.size > MOST_BYTES) throw new Refusal(413, { code: "too_large", message });
  return btoa(Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""));
}

/** A row that will run is still pointed out if it has a gap or a twin, since either is more often a slip than meant. */
function fateView({ line, cells, skipped }: Batch["rows"][number], { columns, rows }: Batch): Content {
  const gaps = columns.filter((_, at) => !cells[at]?.trim());
  const twin = rows.find((row) => row.line < line && row.cells.every((cell, at) => cell === cells[at]));
  const remark = [
    gaps.length > 0 && `with ${gaps.join(", ")} empty`,
    twin && `though it is the same as row ${twin.line}`,
  ].filter(Boolean);
  if (skipped) return h("span.skipped", {}, `Left out. ${skipped}`);
  return remark.length > 0 ? h("span.skipped", {}, `Will run, ${remark.join(", ")}`) : "Will run";
}

function previewView(inbox: Inbox, form: string, look: (upload: Upload) => Promise<undefined>): Content {
  if (!chosen) return undefined;
  const { upload, preview } = chosen;
  const skipped = preview.rows.filter((row) => row.skipped);
  const toRun = preview.rows.length - skipped.length;
  const listed = [...skipped.slice(0, ROWS_SHOWN / 2), ...preview.rows.filter((row) => !row.skipped)]
    .slice(0, ROWS_SHOWN)
    .sort((a, b) => a.line - b.line);
  const lines = listed.map((row) => [String(row.line), ...row.cells, fateView(row, preview)]);
  const start = async (): Promise<string> => {
    const { id, rows } = await askAsCaller<Batch>("batches", { body: { ...upload, assist: true } });
    chosen = undefined;
    if (id) location.hash = linkTo("history", undefined, { batch: id });
    return `Started ${counted(rows.filter((row) => row.task_id).length, "row")}.`;
  };
  const onchange = (): unknown => inbox.act(() => look({ ...upload, fresh: !upload.fresh }), form);
  return [
    h(
      "p",
      { role: "status" },
      h("b", {}, `${counted(toRun, "row")} to run`),
      skipped.length > 0 && `, and ${skipped.length} left out`,
      ".",
    ),
    preview.left_out.map((note) => h("p.hint", {}, note)),
    tableView("The rows", ["Row", ...preview.columns, "What happens"], lines),
    listed.length < preview.rows.length &&
      h("p.hint", {}, `${listed.length} of ${counted(preview.rows.length, "row")} are shown.`),
    (upload.fresh || skipped.some((row) => row.has_run)) &&
      h(
        "label.tick",
        {},
        h("input", { type: "checkbox", key: String(upload.fresh), checked: upload.fresh, onchange }),
        "Send the rows that have gone through once more",
      ),
    toRun > 0 && button(inbox, "primary", `Start ${counted(toRun, "row")}`, () => inbox.act(start, form)),
  ];
}

function sheetForm(inbox: Inbox, { name, facts }: Chore): Tag {
  const form = `sheet ${name}`;
  const look = async (upload: Upload): Promise<undefined> => {
    chosen = { upload, preview: await askAsCaller<Batch>("batches", { body: { ...upload, preview: true } }) };
  };
  const onchange = ({ target }: Event): unknown => {
    const [file] = (target as HTMLInputElement).files ?? [];
    chosen = undefined;
    return file
      ? inbox.act(async () => look({ task: name, file: file.name, content: await contentOf(file), fresh: false }), form)
      : inbox.draw();
  };
  // A file that has been mended must count as a new choice.
  const onclick = ({ target }: Event): void => void Object.assign(target as object, { value: "" });
  const columns = `Its header names the columns: ${facts.map((fact) => fact.name).join(", ")}.`;
  return h(
    "div.card.panel",
    { key: form },
    h("h3", {}, "Run it for each row of a spreadsheet"),
    field(
      "A workbook or CSV file",
      {
        name: "file",
        type: "file",
        accept: ".xlsx,.csv,.tsv,.txt,text/csv",
        onchange,
        onclick,
        autocomplete: undefined,
      },
      columns,
    ),
    problemOf(inbox, form),
    chosen?.upload.task === name && previewView(inbox, form, look),
  );
}

export function startForms(inbox: Inbox, chore: Chore): Content {
  if (!storedKey("api")) return keyForm(inbox);
  return h("div.columns", {}, onceForm(inbox, chore), chore.facts.length > 0 && sheetForm(inbox, chore));
}

/** A file that was chosen is not offered again on coming back to its page. */
export function forgetUpload(): void {
  chosen = undefined;
}
