import type { TargetQuery } from "../../../language/index.js";
import { type Control, type PageSnapshot, type Role, regionKind } from "../../../page/index.js";
import { memoize } from "../../../util/index.js";

/** How well a role serves each use, from 0 to 1. A role that is not listed cannot serve it. */
const ROLE_FIT: Record<TargetQuery["use"], Partial<Record<Role, number>>> = {
  press: {
    ...{ button: 1, link: 1, tab: 1, menuitem: 1, option: 0.9, item: 0.8, radio: 0.7, checkbox: 0.6, select: 0.6 },
    ...{ text: 0.5, file: 0.5, textbox: 0.2 },
  },
  point: {
    ...{ button: 1, link: 1, tab: 1, menuitem: 1, option: 1, item: 1, text: 0.9, slider: 0.8, select: 0.7 },
    ...{ textbox: 0.6, radio: 0.5, checkbox: 0.5, file: 0.5 },
  },
  type: { textbox: 1, select: 0.6, slider: 0.6 },
  choose: { select: 1, slider: 1, textbox: 0.7, button: 0.6, menuitem: 0.4, link: 0.2 },
  tick: { checkbox: 1, radio: 0.9, option: 0.5, menuitem: 0.4, button: 0.2 },
  attach: { file: 1, button: 0.4, item: 0.3, link: 0.1 },
};

/** What a kind of input is for, in the words that a step might use. */
const INPUT_WORDS: Record<string, string> = {
  email: "email",
  password: "password",
  search: "search",
  tel: "phone",
  url: "url",
  number: "number",
  date: "date",
  "datetime-local": "date time",
  time: "time",
  textarea: "text content description editor",
  editor: "text content description editor",
  code: "code",
};

const FILE_TYPES = "pdf|csv|xlsx?|docx?|pptx?|zip|gz|ics|epub";
const NAMES_FILE = new RegExp(`[.(](${FILE_TYPES})\\b`, "i");

export function roleFit(use: TargetQuery["use"], control: Control): number {
  const fit = ROLE_FIT[use][control.role] ?? 0;
  if (use === "tick" && control.pressed !== undefined) return Math.max(fit, 0.9);
  if (use !== "choose" || fit === 0) return fit;
  const offersChoices = control.suggests || control.expanded !== undefined || /date|time/.test(control.inputType ?? "");
  return offersChoices ? Math.max(fit, 0.9) : fit;
}

/** Counts, numbering, access keys and notes for screen readers: "Issues 2", "3 Drafts", "1. Cart", "Edit [e]", "Help (opens in a new tab)". */
const TRIMMINGS =
  /(?<=\p{L})\s*\(\s*\d{1,3}\s*\)$|(?<=\p{L}{3}s)(?<![sui]s)\s+\d{1,3}(?: (?:\d|unread|new|pending).*)?$|^\d{1,3} (?=\p{Lu}\p{Ll}+$)(?!Jan|Feb|Mar|Apr|May|Ju[nl]|Aug|Sep|Oct|Nov|Dec)|^(?:\{\d+\}|\[\d+\]|\d+[.)]) |\s\[\S\]$|\s\(opens in [^)]*\)$/u;

export const bareLabel: (label: string) => string = memoize((label) => label.replace(TRIMMINGS, ""));

/** The end of an address, which tends to say what is there. */
export const addressWords: (href: string) => string = memoize((href) => href.replace(/^\w+:\/\/[^/]*/, "").slice(-120));

/** What an address says that following it does: /orders/7/edit, ?action=trash, or fetching a file. */
export const addressVerb: (href: string) => string = memoize((href) => {
  const [path = "", query = ""] = href.split(/[?#]/);
  if (new RegExp(`\\.(${FILE_TYPES})$`, "i").test(path)) return "download";
  return /(?:^|&)(?:action|do|op)=([a-z_-]+)/i.exec(query)?.[1] ?? /\/\w*\d\w*\/([a-z]+)\/?$/i.exec(path)?.[1] ?? "";
});

/** A list's "Select all" box is not one of its items. In a table it may have no name, but is in the header. */
export function isMasterBox({ role, label, hint, column, context, row, region }: Control): boolean {
  if (role !== "checkbox") return false;
  const inHeader = !row && regionKind(region) === "table" && (column !== undefined || context !== undefined);
  return inHeader || /\b(select|check|toggle|mark)\b.*\ball\b/i.test(`${label} ${hint}`);
}

/** What a control is for by its kind, whatever it is called. */
export function impliedWords(control: Control): string | undefined {
  const { role } = control;
  if (isMasterBox(control)) return "select all header";
  if (control.column && !control.row && role !== "checkbox") return "sort";
  if (role === "checkbox") return control.row || control.guessed ? "select done complete" : undefined;
  if (role === "file") return "file upload";
  if (regionKind(control.region) === "search" && (control.submits || role === "textbox")) return "search";
  if (control.hasExpander) return "expand collapse arrow";
  if (control.expanded !== undefined && role !== "textbox") return control.expanded ? "menu collapse" : "menu expand";
  if (role === "menuitem") return "menu";
  if (role === "link" && NAMES_FILE.test(control.label)) return "download";
  return control.inputType && INPUT_WORDS[control.inputType];
}

/** A results page repeats the search in its address, yet it is one of its rows that those words name. */
export function withoutSearch({ url, controls }: PageSnapshot): string {
  const address = url.includes("?") ? URL.parse(url) : null;
  if (!address) return url;
  const typed = new Set(controls.filter(({ role }) => role === "textbox").map(({ value }) => value));
  for (const [name, value] of [...address.searchParams]) if (typed.has(value)) address.searchParams.delete(name);
  return address.href;
}
