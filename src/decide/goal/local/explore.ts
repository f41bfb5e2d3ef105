import type { Control } from "../../../page/index.js";
import type { Act } from "../move.js";
import { isUsable, only, type Situation } from "./situation.js";

const MOST_LOOKS = 12;
const NEXT_PAGE = /^(next( page)?\W*|older\b.*|(load|show) more\b.*|[>›»→])$/i;

const isFolded = ({ role, expanded, current }: Control): boolean =>
  role === "tab" ? !current && !expanded : expanded === false && role !== "select" && role !== "textbox";

/** Where a person would look next for something that is not in sight: a tab, a folded section, the next page. */
export function lookFurther(situation: Situation): Act | undefined {
  const { controls, tried } = situation;
  if (tried.length >= MOST_LOOKS) return undefined;
  const wasOpen = (control: Control): boolean =>
    tried.some(({ page }) => page.controls.some((old) => old.id === control.id && !isFolded(old)));
  const folded = controls.filter((one) => isUsable(one) && isFolded(one) && !situation.hasTried(one) && !wasOpen(one));
  // In a wizard, Next sends a form. Only in a list does it just turn the page.
  const turner = only(
    controls.filter((one) => isUsable(one) && !one.form && one.role !== "menuitem" && NEXT_PAGE.test(one.label)),
  );
  const next = folded.find(({ fresh }) => fresh) ?? folded[0] ?? turner;
  return next && situation.click(next, true);
}
