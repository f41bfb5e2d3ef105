import {
  ASKS_TO_CONFIRM,
  fold,
  hasPhrase,
  keyOf,
  LABELS,
  riskOfNoun,
  riskOfWords,
  Vocabulary,
  words,
} from "../language/index.js";
import { destination, dialogControls, isUsable } from "./queries.js";
import type { Control, PageSnapshot } from "./snapshot.js";

const LEAST_COMMITTAL_FIRST = [LABELS.REFUSES, LABELS.CLOSES, LABELS.PUTS_OFF, LABELS.RETREATS, LABELS.ACKNOWLEDGES];
const DECLINES = new Vocabulary(LABELS.REFUSES, LABELS.CLOSES, LABELS.PUTS_OFF, LABELS.RETREATS);

export function pressable(controls: Control[]): Control[] {
  return controls.filter(
    (control) => ["button", "link", "item"].includes(control.role) && !control.disabled && !control.hidden,
  );
}

/** The label says that and no more: "Close", but not "Close account". */
function saysOnly(list: Vocabulary, label: string): boolean {
  if (list === LABELS.CLOSES && keyOf(label) === "×") return true;
  return list.has(label) && LABELS.POP_UP_WORDS.without(list.without(label)) === "";
}

export function dismisses(label: string): boolean {
  return [LABELS.CLOSES, LABELS.PUTS_OFF, LABELS.ACKNOWLEDGES].some((list) => saysOnly(list, label));
}

/** The way out of a banner or pop-up that agrees to least. */
export function leastCommittal(controls: Control[]): Control | undefined {
  const offered = pressable(controls);
  const aboutCookies = controls.some((control) =>
    [control.label, control.region, control.section, control.context].some((text) => LABELS.COOKIES.has(text)),
  );
  // "Decline" beside "Close" may turn down an invitation, and "OK" beside other buttons answers a question.
  const lists = aboutCookies
    ? LEAST_COMMITTAL_FIRST
    : [LABELS.CLOSES, LABELS.PUTS_OFF, LABELS.RETREATS, LABELS.REFUSES];
  const alone = offered.filter((control) => control.role !== "link").length === 1;
  for (const list of alone ? [...lists, LABELS.ACKNOWLEDGES] : lists) {
    const found = offered.find((control) => saysOnly(list, control.label));
    if (found) return found;
  }
  // "No thanks, I like paying full price"
  const declined = offered.find(
    (control) => /^no,? thank/i.test(control.label) && !riskOfWords(control.label.slice(3)),
  );
  return declined ?? (aboutCookies ? offered.find((control) => saysOnly(LABELS.ACCEPTS, control.label)) : undefined);
}

/**
 * The one button of a confirm dialog that goes ahead. Undefined when there is none, or more than one. A deed that
 * the lexicon lacks is known by repeating the `step`.
 */
export function affirmative(controls: Control[], step = ""): Control | undefined {
  const offered = pressable(controls).filter(
    ({ label }) => !LABELS.ONLY_LOOKS.starts(label) && (!DECLINES.starts(label) || riskOfWords(label)),
  );
  const found = [
    offered.filter(({ label }) => LABELS.AGREES.starts(label)),
    offered.filter(({ label }) => riskOfWords(label) ?? riskOfNoun(label)),
    offered.filter(({ label, role }) => role === "button" && label !== "" && hasPhrase(step, label)),
  ].find(({ length }) => length > 0);
  return found?.length === 1 ? found[0] : undefined;
}

/** What a page asks before it goes ahead, and the controls that could answer. */
export interface Confirmation {
  text: string;
  controls: Control[];
}

/** A question that has just come up: in a dialog, in place of the control, or on a page of its own. */
export function confirmationOn(
  page: PageSnapshot,
  before: PageSnapshot,
): (Confirmation & { inDialog: boolean }) | undefined {
  const { dialog, controls } = page;
  if (dialog && dialog.text !== before.dialog?.text) {
    const within = dialogControls(page);
    // A lone button only acknowledges a message.
    const answers = pressable(within).filter((one) => one.role === "button" || !destination(one));
    return answers.length > 1 ? { text: dialog.text, controls: within, inDialog: true } : undefined;
  }
  const fresh = controls.filter((control) => control.fresh);
  if (fresh.length === 2 && fresh.some(({ label }) => LABELS.RETREATS.starts(label) || /^keep\b/i.test(label)))
    return { text: fresh[0]?.context ?? "", controls: fresh, inDialog: false };
  const heading = page.heading ?? page.title;
  const posting = page.url === before.url ? [] : controls.filter(({ submits }) => submits === "post");
  // With nothing to fill in, "Yes, delete it" is an answer, and so is Delete under the heading "Delete order".
  const goesAhead = ({ label, form, row }: Control): boolean =>
    !row &&
    (riskOfWords(label)
      ? LABELS.AGREES.starts(label) || words(heading)[0] === words(label)[0]
      : LABELS.AGREES.covers(label) && ASKS_TO_CONFIRM.test(fold(heading))) &&
    !controls.some((one) => one.form === form && one.role === "textbox" && !one.hidden);
  // "Order confirmation" is a receipt, and its Cancel order button answers nothing.
  const asks = page.url !== before.url && ASKS_TO_CONFIRM.test(fold(heading).replace("confirmation", ""));
  const forms = new Set((asks ? posting : posting.filter(goesAhead)).map(({ form }) => form));
  return asks || forms.size > 0
    ? { text: heading, controls: controls.filter(({ form }) => forms.has(form)), inDialog: false }
    : undefined;
}

const isField = ({ role, hidden }: Control): boolean => !hidden && ["textbox", "select", "radio"].includes(role);

/**
 * A question that an action has raised and waits on, as against a form, a view or an offer that it has opened. `isGrave`
 * when the action said that it changes something, so that any question is likely to be about that.
 */
export function openQuestionOn(page: PageSnapshot, before: PageSnapshot, isGrave: boolean): Confirmation | undefined {
  const question = confirmationOn(page, before);
  const answers = pressable(question?.controls ?? []);
  const known = new Set(before.controls.filter(isUsable).map(({ id }) => id));
  if (!question || answers.every(({ id }) => known.has(id))) return undefined;
  const warns = LABELS.WARNINGS.has(question.text);
  const goesAhead = affirmative(answers) !== undefined;
  if (question.controls.some(isField)) return warns && isGrave ? question : undefined;
  if (!question.inDialog) return goesAhead ? question : undefined;
  const isOffer = LABELS.COOKIES.has(question.text) || answers.some(({ label }) => LABELS.PUTS_OFF.has(label));
  if (isOffer && !warns) return undefined;
  const retreats = answers.some(({ label }) => LABELS.RETREATS.covers(label));
  const hasChoices = question.controls.some(({ role }) => role === "checkbox");
  const asks = /[?？]/.test(question.text);
  const isChoice = answers.filter(({ label, role }) => role === "button" && !dismisses(label)).length > 1;
  const waits = asks ? isGrave || retreats || isChoice : retreats && (isGrave || (goesAhead && !hasChoices));
  return warns || waits ? question : undefined;
}
