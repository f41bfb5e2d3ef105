import type { Control, PageSnapshot } from "../../../task/index.js";
import type { Term } from "../language/terms.js";
import { means, wordsOf } from "../language/words.js";
import { destination, inRow } from "./traits.js";

/** What holds of a page as a whole, worked out once for all of a step's aims. */
export interface Scene {
  page: PageSnapshot;
  /** For each form that has been typed in: 2 if it holds the focus, otherwise 1. */
  typedForms: Map<string, number>;
  /** For each row, by its text, the control that opens it. */
  openers: Map<string, Control>;
  /** The text of the one row that is ticked or has its menu open, to which controls outside the list then apply. */
  activeRow?: string;
  isCommand(term: Term): boolean;
}

/** How plainly a control opens its row: a View link, then the row's title, then the row itself. */
function openingRank(control: Control): number {
  if (control.role === "item") return 2;
  if (control.role !== "link" && control.role !== "button") return 0;
  const [first, ...rest] = wordsOf(control.label);
  if (!first) return 0;
  if (means(first, "view") && rest.length < 2 && !control.hidden) return 4;
  if (control.hidden || control.role === "button" || (first.action && rest.length === 0)) return 0;
  return destination(control) ? 3 : 1;
}

function findOpeners(controls: Control[]): Map<string, Control> {
  const openers = new Map<string, Control>();
  const ranks = new Map<string, number>();
  for (const control of controls) {
    const row = rowKey(control);
    if (row === undefined) continue;
    const rank = openingRank(control);
    if (rank <= (ranks.get(row) ?? 0)) continue;
    ranks.set(row, rank);
    openers.set(row, control);
  }
  return openers;
}

export const rowKey = (control: Control): string | undefined =>
  control.context ?? (control.row || control.role === "item" ? control.label : undefined);

function findTypedForms(controls: Control[]): Map<string, number> {
  const forms = new Map<string, number>();
  for (const { form, role, filled, value, focused } of controls) {
    if (form === undefined || role !== "textbox" || !(filled || value)) continue;
    forms.set(form, Math.max(forms.get(form) ?? 1, focused ? 2 : 1));
  }
  return forms;
}

/** A one-word label that rows repeat, or that a row's button has, is something done to a row. */
function findCommands(controls: Control[]): Set<string> {
  const seen = new Set<string>();
  const commands = new Set<string>();
  for (const control of controls) {
    if (!inRow(control) || !["button", "link", "menuitem"].includes(control.role)) continue;
    const [word, ...rest] = wordsOf(control.label);
    if (!word || rest.length > 0) continue;
    if (control.role !== "link" || seen.has(word.text)) commands.add(word.text);
    seen.add(word.text);
  }
  return commands;
}

function findActiveRow(controls: Control[]): string | undefined {
  const active = controls.filter(({ row, expanded, checked }) => row && (expanded || checked));
  const opened = active.filter(({ expanded }) => expanded);
  const [row, another] = new Set((opened.length > 0 ? opened : active).map(({ context }) => context));
  return another === undefined ? row : undefined;
}

export function sceneOf(page: PageSnapshot): Scene {
  let commands: Set<string> | undefined;
  return {
    page,
    typedForms: findTypedForms(page.controls),
    openers: findOpeners(page.controls),
    activeRow: findActiveRow(page.controls),
    isCommand(term): boolean {
      commands ??= findCommands(page.controls);
      return commands.has(term.word.text);
    },
  };
}
