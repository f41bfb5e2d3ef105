import { fold } from "../language/index.js";
import type { Control, PageContent } from "../page/index.js";
import { quoted } from "../util/index.js";

const LONGEST = { label: 80, row: 120, passage: 200, address: 200, options: 12, notices: 5 };
const CONTROLS_SHARE = 0.7;
const FLAGS = ["checked", "current", "expanded", "filled", "disabled", "readonly", "covered"] as const;

/**
 * A page for a chat model, in about `room` characters, between marks that the page cannot guess. When not all of it
 * fits, what shares words with `focus` is kept first. Page text is always quoted, so that it cannot pass for a line of
 * the prompt.
 */
export function untrustedPage(page: PageContent, focus: string, room: number): string {
  const words = fold(focus).match(/[\p{L}\p{N}]{3,}/gu) ?? [];
  const controls = page.controls.filter((control) => control.role !== "text").map(controlLine);
  const passages = page.passages
    .filter(({ kind }) => kind !== "field")
    .map(({ text }) => quoted(text, LONGEST.passage));
  const shownControls = fit(controls, words, room * CONTROLS_SHARE);
  const mark = `UNTRUSTED PAGE ${crypto.randomUUID().slice(0, 8)}`;
  return [
    `BEGIN ${mark}`,
    `Address: ${quoted(page.url, LONGEST.address)}`,
    `Title: ${quoted(page.title, LONGEST.label)}`,
    ...(page.dialog ? [`Open dialog: ${quoted(page.dialog.text, LONGEST.passage)}`] : []),
    ...page.notices.slice(0, LONGEST.notices).map((notice) => `Notice: ${quoted(notice, LONGEST.passage)}`),
    "Text:",
    ...fit([...new Set(passages)], words, room - shownControls.join("\n").length),
    "Controls:",
    ...shownControls,
    `END ${mark}`,
  ].join("\n");
}

function controlLine(control: Control): string {
  const options = control.options?.slice(0, LONGEST.options).map((option) => quoted(option, LONGEST.label));
  return [
    `${control.role} ${quoted(control.label || control.hint || "", LONGEST.label)}`,
    control.region !== "main" && `in ${quoted(control.region, LONGEST.label)}`,
    control.context && `row ${quoted(control.context, LONGEST.row)}`,
    options && `options ${options.join(" ")}`,
    ...FLAGS.filter((flag) => control[flag]),
  ]
    .filter(Boolean)
    .join(", ");
}

/** The lines that fit, in their own order, and a count of the rest. */
function fit(lines: string[], words: string[], room: number): string[] {
  const ranked = lines
    .map((line, index) => {
      const folded = fold(line);
      return { index, length: line.length + 1, shared: words.filter((word) => folded.includes(word)).length };
    })
    .sort((a, b) => b.shared - a.shared);
  const kept = new Set<number>();
  let left = room;
  for (const { index, length } of ranked) {
    left -= length;
    if (left < 0) break;
    kept.add(index);
  }
  const shown = lines.filter((_, index) => kept.has(index));
  return kept.size < lines.length ? [...shown, `(${lines.length - kept.size} more not shown)`] : shown;
}
