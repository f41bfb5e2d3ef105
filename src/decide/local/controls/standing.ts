import { TICKING } from "../../../language/index.js";
import { type Control, destination, inDialog, inMenu, isChrome } from "../../../page/index.js";
import type { Features } from "./model.js";
import type { PageIndex } from "./page-index.js";
import type { Request } from "./request.js";

/** How many leading parts a link's address shares with the page's: a project's own Issues tab against the site's. */
function kinship(href: string | undefined, url: string): number {
  const here = url.split(/[/?#]/);
  const apart = href?.split(/[/?#]/).findIndex((part, at) => part !== here[at]) ?? 0;
  // The first three parts are the scheme, a gap and the host.
  return apart < 0 ? 0 : Math.min(Math.max(apart - 3, 0), 2) / 2;
}

/** The field after it is called by its words. */
function labelsField(control: Control, { page, placeOf }: PageIndex): boolean {
  const at = placeOf(control);
  return page.controls
    .slice(at + 1, at + 3)
    .some(({ role, label, aliases = [] }) => role !== "button" && [label, ...aliases].includes(control.label));
}

/** A control's layer and state. They choose between controls that fit the words, and make none fit or unfit. */
export function standingOf(control: Control, { aim, terms, visits, pageIndex }: Request): Features {
  const { page, typedForms } = pageIndex;
  const inRecord = pageIndex.recordOf(control) !== undefined;
  const typed = typedForms.get(control.form ?? "") ?? 0;
  return {
    "-covered": control.covered,
    "-hidden": control.hidden && !inRecord,
    "-shown on hover": control.hidden && inRecord,
    "-disabled": control.disabled || (control.readonly && aim.use === "type"),
    "-named by its value": aim.use === "press" && control.role === "select" && control.label === control.value,
    "-only the label":
      aim.use !== "press" && aim.use !== "point" && control.role === "button" && labelsField(control, pageIndex),
    "-borrowed name": aim.use === "press" && control.guessed === "position" && !TICKING.has(terms[0]?.word.text ?? ""),
    "+selects its row":
      control.role === "checkbox" && inRecord && (control.guessed !== undefined || /select/i.test(control.label)),
    "+in dialog": inDialog(control, page),
    "+in open menu": inMenu(control) && !control.hidden,
    "+just opened": control.fresh && !pageIndex.isRedrawn,
    "+in quoted case": /\p{Lu}/u.test(control.label) && aim.text.includes(control.label),
    [`${terms[0]?.word.text}: ${control.role}`]: aim.use === "press",
    "+sends what was typed": control.submits && !visits && typed / 2,
    "+in typed form": aim.use !== "press" && typed > 0,
    "+same project": kinship(destination(control), page.url),
    "-leads here": destination(control) === page.url && !isChrome(control),
    [`${aim.use === "point" ? "press" : aim.use} a ${control.role}`]: true,
    "in record": inRecord,
    "leads away": destination(control) !== undefined,
    submits: control.submits !== undefined,
    "opens more": control.expanded !== undefined,
    chrome: isChrome(control),
  };
}
