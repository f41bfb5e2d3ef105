import { LIKENESS, means, verbPlace, type Word, wordsOf } from "../../../language/index.js";
import { type Control, inDialog, isChrome, regionKind } from "../../../page/index.js";
import type { TermMatcher } from "./evidence.js";
import type { PageIndex } from "./page-index.js";
import type { Request } from "./request.js";

/** The verbs that a form's or dialog's main button answers to, whatever it is called. */
const COMPLETING = ["submit", "confirm", "save", "continue", "finish", "apply"];
/** "Save" is answered only by a button that does no more than store. */
const STORING = ["add", "submit", "apply", "save"];
const DECLINING = ["cancel", "close", "reject", "back", "previous", "reset"];
/** Buttons that share a form with its main one. */
const SIDELINES = ["delete", "preview", "add another", "draft", "upload", "search"];

const saying = (control: Control): Word[] => wordsOf(control.label).filter((word) => word.weight > 0);

const declines = (control: Control): boolean =>
  saying(control).some((word) => means(word, ...DECLINING) || word.text === "no" || word.text === "not");

/** Of a form's submit buttons, the plainest: "Save" before "Save and add another", and either before "Delete". */
function mainButtonOf(form: string | undefined, { page }: PageIndex): Control | undefined {
  const buttons = page.controls.filter((one) => one.submits && one.form === form && !one.hidden && !declines(one));
  const isSideline = (one: Control): boolean =>
    saying(one).some((word) => means(word, ...SIDELINES) || SIDELINES.includes(word.text));
  if (buttons.every(({ label }) => label === buttons[0]?.label)) return buttons[0];
  const [best, next] = buttons.filter((one) => !isSideline(one)).sort((a, b) => saying(a).length - saying(b).length);
  const isClear = best && (!next || next.label === best.label || next.label.startsWith(best.label));
  return isClear ? best : undefined;
}

/** Tells whether a control finishes the form or dialog that the request's verb is about, whatever its label says. */
export function completerFor({ terms, pageIndex }: Request, matcher: TermMatcher): (control: Control) => boolean {
  const place = verbPlace(terms);
  const verb = terms[place]?.word;
  if (!verb) return () => false;
  const mainButtons = new Map<string | undefined, Control | undefined>();

  function isMain({ form, label, submits }: Control): boolean {
    if (submits && !mainButtons.has(form)) mainButtons.set(form, mainButtonOf(form, pageIndex));
    return submits !== undefined && mainButtons.get(form)?.label === label;
  }

  /** The verb is what the form is for, by its region or the page's heading, and its button says only "Go" or "Save". */
  function servesPurpose(control: Control): boolean {
    const [only, more] = saying(control);
    if (!only || more || !(only.text === "go" || means(only, ...COMPLETING))) return false;
    if (regionKind(control.region) === "search") return verb !== undefined && means(verb, "search") && isMain(control);
    if (!pageIndex.typedForms.has(control.form ?? "")) return false;
    const purposes = [control.region, control.section, pageIndex.page.heading].map(matcher.match);
    return purposes.some(({ found }) => (found[place] as number) >= LIKENESS.synonym) && isMain(control);
  }

  /** "Post the comment" on a button that says only Comment. "A new comment" asks for the form instead. */
  function namesWhatIsSent(control: Control): boolean {
    const handsIn = verb?.senses?.has("submit") || verb?.senses?.has("add");
    if (!handsIn || !control.submits || terms.some(({ word }) => word.text === "new")) return false;
    return matcher.match(control.label).cover === 1 && !saying(control).some((word) => means(word, "delete"));
  }

  /** It is in a form that was typed in. With none, it is in any form of the page's own content. */
  function isInPlay(control: Control): boolean {
    if (pageIndex.typedForms.size > 0) return pageIndex.typedForms.has(control.form ?? "");
    return !isChrome(control) && pageIndex.recordOf(control) === undefined && regionKind(control.region) !== "search";
  }

  return (control) => {
    if (control.role !== "button" || declines(control)) return false;
    if (namesWhatIsSent(control)) return true;
    if (!means(verb, ...COMPLETING)) return servesPurpose(control);
    const [first] = saying(control);
    if (means(verb, "save") && !(first && (means(first, ...STORING) || first.text === "update"))) return false;
    if (inDialog(control, pageIndex.page))
      return isMain(control) || (means(verb, "confirm") && control.expanded === undefined);
    return isInPlay(control) && isMain(control);
  };
}
