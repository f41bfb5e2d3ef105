import type { Control } from "../../page/index.js";
import { Vocabulary } from "../vocabulary.js";
import { deedOf, nounDeedOf } from "./label.js";
import * as words from "./words.js";

const CROSS = /^\s*[×✕✖✗╳⨯]\uFE0F?\s*$/;
const LEAST_COMMITTAL_FIRST = [words.REFUSES, words.CLOSES, words.PUTS_OFF, words.RETREATS, words.ACKNOWLEDGES];
const DECLINES = new Vocabulary(words.REFUSES, words.CLOSES, words.PUTS_OFF, words.RETREATS);

function pressable(controls: Control[]): Control[] {
  return controls.filter(
    (control) => ["button", "link", "item"].includes(control.role) && !control.disabled && !control.hidden,
  );
}

/** The label says that and no more: "Close", but not "Close account". */
function saysOnly(list: Vocabulary, label: string): boolean {
  if (list === words.CLOSES && CROSS.test(label)) return true;
  return list.has(label) && words.FILLERS.without(list.without(label)) === "";
}

export function dismisses(label: string): boolean {
  return [words.CLOSES, words.PUTS_OFF, words.ACKNOWLEDGES].some((list) => saysOnly(list, label));
}

/** The way out of a banner or pop-up that agrees to least. */
export function leastCommittal(controls: Control[]): Control | undefined {
  const offered = pressable(controls);
  const aboutCookies = controls.some((control) =>
    [control.label, control.region, control.section, control.context].some((text) => words.COOKIES.has(text)),
  );
  // "Decline" beside "Close" may turn down an invitation, and "OK" beside other buttons answers a question.
  const lists = aboutCookies ? LEAST_COMMITTAL_FIRST : [words.CLOSES, words.PUTS_OFF, words.RETREATS, words.REFUSES];
  const alone = offered.filter((control) => control.role !== "link").length === 1;
  for (const list of alone ? [...lists, words.ACKNOWLEDGES] : lists) {
    const found = offered.find((control) => saysOnly(list, control.label));
    if (found) return found;
  }
  // "No thanks, I like paying full price"
  const declined = offered.find((control) => /^no,? thank/i.test(control.label) && !deedOf(control.label.slice(3)));
  return declined ?? (aboutCookies ? offered.find((control) => saysOnly(words.ACCEPTS, control.label)) : undefined);
}

/** The one button of a confirm dialog that goes ahead. Undefined when there is none, or more than one. */
export function affirmative(controls: Control[]): Control | undefined {
  const offered = pressable(controls).filter(
    ({ label }) => !words.ONLY_LOOKS.starts(label) && (!DECLINES.starts(label) || deedOf(label)),
  );
  const agreeing = offered.filter(({ label }) => words.AGREES.starts(label));
  const found = agreeing.length > 0 ? agreeing : offered.filter(({ label }) => deedOf(label) ?? nounDeedOf(label));
  return found.length === 1 ? found[0] : undefined;
}
