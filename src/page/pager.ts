import { hasPhrase, keyOf, LABELS } from "../language/index.js";
import { isUsable } from "./queries.js";
import type { Control, PageSnapshot } from "./snapshot.js";

/** It says "next" and no more, in any language of the lexicon, or shows an arrow. */
export function isNextPage({ label }: Control): boolean {
  const rest = LABELS.NEXT.without(label);
  return LABELS.NEXT.has(label)
    ? /^(page|pages|seite|pagina|results|posts|entries|items|)$/.test(rest)
    : keyOf(label) === "›";
}

/** Beside a single arrow, a double one leads to the last page. */
export function singleArrowFor(control: Control, { controls }: PageSnapshot): Control | undefined {
  if (!/^(»|>>|››|>\|)$/.test(control.label)) return undefined;
  const before = controls[controls.findIndex(({ id }) => id === control.id) - 1];
  return before && before.label !== control.label && isNextPage(before) ? before : undefined;
}

/** A sign that a list goes on: the way to its next page, or to its second. */
export function pagerOn({ controls }: PageSnapshot): Control | undefined {
  const offered = controls.filter((control) => isUsable(control) && !control.current);
  const isNext = (control: Control): boolean =>
    isNextPage(control) ||
    (LABELS.NEXT.has(control.label) && hasPhrase(control.label, "page")) ||
    (control.role === "link" && /\bnext\b/.test(control.hint ?? ""));
  return offered.find(isNext) ?? offered.find(({ label }) => label === "2");
}
