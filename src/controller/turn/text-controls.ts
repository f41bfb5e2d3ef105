import type { Control, PageContent, Passage } from "../../page/index.js";
import { clip } from "../../util/index.js";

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
  const isNew = ({ id, kind, text, context }: Passage): boolean =>
    kind !== "field" && !offered.has(id.split(".")[0] ?? id) && !offered.has(`${text}|${context}`);
  const { dialog } = page;
  const texts = page.passages.filter(isNew).map((passage) => ({
    ...asControl(passage),
    covered: (dialog?.modal && passage.region !== dialog.region) || undefined,
  }));
  return { ...page, controls: [...(pointing ? named : page.controls), ...texts] };
}
