import { spansIn, splitLabel } from "../language/index.js";
import { clip } from "../util/index.js";
import type { Control, PageContent, Passage } from "./snapshot.js";

/** A value on the page: the whole of a passage's text, or a span of it. */
export interface Excerpt {
  passage: Passage;
  value: string;
}

/** The label in a passage's own text, as in "Total: $5", or else the one beside it. */
export const labelOf = ({ text, label }: Passage): string => splitLabel(text)?.label ?? label ?? "";

/** Every value that could be read from a passage: the whole of it, what follows its label, and each span. */
export function excerptsOf(passage: Passage): Excerpt[] {
  if (passage.values || !passage.text) return (passage.values ?? [""]).map((value) => ({ passage, value }));
  const values = [passage.text, splitLabel(passage.text)?.value, ...spansIn(passage.text).map((span) => span.value)];
  return [...new Set(values)].flatMap((value) => (value ? [{ passage, value }] : []));
}

const LONGEST_LABEL = 160;

export function asControl({ id, text, hint, region, section, context, row, fresh, frame, box }: Passage): Control {
  return {
    id,
    role: "text",
    label: clip(text, LONGEST_LABEL),
    hint,
    region,
    section,
    context,
    row,
    fresh,
    frame,
    box,
  };
}

/** Offers the page's text as well, for what is pointed at, or reacts to clicks without showing it. */
export function withText(page: PageContent, pointing = false): PageContent {
  // A box that borrows its name from the text beside it does not stand for that text, and is not what is pointed at.
  const named = page.controls.filter(({ checked, guessed }) => checked === undefined || guessed !== "position");
  const offered = new Set(named.flatMap(({ id, label, context }) => [id, `${label}|${context}`]));
  // A tooltip stands for its icon.
  const tips = new Set(named.flatMap(({ guessed, aliases = [] }) => (guessed === "icon" ? aliases : [])));
  const isNew = ({ id, kind, text, context }: Passage): boolean =>
    kind !== "field" &&
    text !== "" &&
    !tips.has(text) &&
    !offered.has(id.split(".")[0] ?? id) &&
    !offered.has(`${text}|${context}`);
  const { dialog } = page;
  const texts = page.passages.filter(isNew).map((passage) => ({
    ...asControl(passage),
    covered: (dialog?.modal && passage.region !== dialog.region) || undefined,
  }));
  return { ...page, controls: [...(pointing ? named : page.controls), ...texts] };
}

export function nameOf({ role, label }: Control): string {
  return label ? `${role} "${clip(label)}"` : `unnamed ${role}`;
}

export function describeControl(control: Control): string {
  const place = control.context ?? control.section;
  return place ? `${nameOf(control)} in "${clip(place)}"` : nameOf(control);
}

/** What the page calls itself, and what it has open. */
export function titlesOf(page: PageContent): string[] {
  const open = page.controls.filter(({ current, expanded }) => current || expanded).map(({ label }) => label);
  const headings = page.passages.filter(({ kind }) => kind === "heading").map(({ text }) => text);
  return [page.heading ?? "", page.dialog?.text ?? "", ...open, page.title, ...headings].filter(Boolean);
}
