import { fold, words } from "../language/index.js";
import { type Control, destination, type PageContent } from "../page/index.js";
import { quoted } from "../util/index.js";

const LONGEST = { label: 80, row: 120, passage: 200, address: 200, options: 12, notices: 5 };
const CONTROLS_SHARE = 0.7;
const FLAGS = [
  "required",
  "checked",
  "current",
  "expanded",
  "filled",
  "disabled",
  "readonly",
  "covered",
  "hidden",
] as const;

/**
 * A page for a chat model, in about `room` characters, between marks that the page cannot guess. When not all of it
 * fits, what shares words with `focus` is kept first. Page text is always quoted, so that it cannot pass for a line of
 * the prompt.
 */
export function untrustedPage(page: PageContent, focus: string, room: number): string {
  const wanted = words(focus).filter((word) => word.length >= 3);
  // What is in a closed menu comes last, so that it cannot crowd out what a person sees.
  const offered = page.controls.filter(({ role }) => role !== "text");
  const linesOf = (hidden: boolean): string[] =>
    offered.filter((one) => Boolean(one.hidden) === hidden).map((one) => controlLine(one, page.url));
  const passages = page.passages
    .filter(({ kind }) => kind !== "field")
    .map(({ text }) => quoted(text, LONGEST.passage));
  const shown = fit(linesOf(false), wanted, room * CONTROLS_SHARE);
  const shownControls = [...shown, ...fit(linesOf(true), wanted, room * CONTROLS_SHARE - shown.join("\n").length)];
  const mark = `UNTRUSTED PAGE ${crypto.randomUUID().slice(0, 8)}`;
  return [
    `BEGIN ${mark}`,
    `Address: ${quoted(page.url, LONGEST.address)}`,
    `Title: ${quoted(page.title, LONGEST.label)}`,
    ...(page.dialog ? [`Open dialog: ${quoted(page.dialog.text, LONGEST.passage)}`] : []),
    ...page.notices.slice(0, LONGEST.notices).map((notice) => `Notice: ${quoted(notice, LONGEST.passage)}`),
    "Text:",
    ...fit([...new Set(passages)], wanted, room - shownControls.join("\n").length),
    "Controls:",
    ...shownControls,
    `END ${mark}`,
  ].join("\n");
}

function controlLine(control: Control, pageUrl: string): string {
  const options = control.options?.slice(0, LONGEST.options).map((option) => quoted(option, LONGEST.label));
  return [
    `${control.role} ${quoted(control.label || control.hint || "", LONGEST.label)}`,
    control.region !== "main" && `in ${quoted(control.region, LONGEST.label)}`,
    control.context && `row ${quoted(control.context, LONGEST.row)}`,
    control.value && `holds ${quoted(control.value, LONGEST.label)}`,
    // A query is where tokens are.
    destination(control) &&
      `leads to ${quoted((control.href ?? "").replace(new URL(pageUrl).origin, "").split("?")[0] ?? "", LONGEST.label)}`,
    options && `options ${options.join(" ")}`,
    ...FLAGS.filter((flag) => control[flag]),
  ]
    .filter(Boolean)
    .join(", ");
}

/** The lines that fit, in their own order, and a count of the rest. */
function fit(lines: string[], wanted: string[], room: number): string[] {
  const shared = lines.map(fold).map((line) => wanted.filter((word) => line.includes(word)).length);
  const ranked = [...lines.entries()].sort(([a], [b]) => (shared[b] as number) - (shared[a] as number));
  const kept = new Set<number>();
  let left = room;
  for (const [index, line] of ranked) {
    left -= line.length + 1;
    if (left < 0) break;
    kept.add(index);
  }
  const shown = lines.filter((_, index) => kept.has(index));
  return kept.size < lines.length ? [...shown, `(${lines.length - kept.size} more not shown)`] : shown;
}
