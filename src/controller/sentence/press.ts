import type { Control } from "../../page/index.js";
import { quotedList, SurefootError } from "../../util/index.js";
import type { Found } from "../turn/choose-control.js";
import { Finder } from "../turn/find.js";
import { mentions } from "../turn/labels.js";
import { click } from "../turn/press.js";
import type { Turn } from "../turn/turn.js";
import { nameOf } from "../turn/words.js";
import { chooseOption } from "../widgets/choose.js";
import { setTicked } from "../widgets/tick.js";
import { followConfirmation } from "./confirmation.js";

const MOST_TURNS = 6;
const LITERAL = /^(click|press|tap|toggle|hit)\b/i;
const REFUSES = /^(don't|do not|decline|refuse|opt out|stop)\b/i;

/** "Sort by price" on a select means its option. The longest one that the words mention wins. */
function optionMentioned(words: string, control: Control): string | undefined {
  const mentioned = control.options?.filter((option) => mentions(words, option));
  return mentioned?.sort((a, b) => b.length - a.length)[0];
}

function pressFound(turn: Turn, found: Found, words: string, stopBefore: boolean): Promise<boolean> {
  const { control } = found;
  if (control.options) {
    const option = optionMentioned(words, control);
    if (option) return chooseOption(turn, found, option);
    const message = `The ${nameOf(control)} offers ${quotedList(control.options)}, and the step names none of them.`;
    throw new SurefootError("no_match", message, `Write: choose: { what: ${control.label}, option: … }`);
  }
  if (control.checked === undefined || stopBefore)
    return click(turn, { ...found, stopBefore: stopBefore && !found.partial });
  const flips = LITERAL.test(words) && control.role === "checkbox";
  return setTicked(turn, found, flips ? !control.checked : !REFUSES.test(words) || REFUSES.test(control.label));
}

/** Presses what the words describe, in several turns when the first press only leads towards it. */
export async function pressDescribed(
  turn: Turn,
  text: string,
  options: { stopBefore?: boolean; last: boolean },
): Promise<void> {
  const finder = new Finder(turn);
  const { stopBefore = false, last } = options;
  for (let count = 0; count < MOST_TURNS; count++) {
    const target = { use: "press", text, turn: count } as const;
    const found = await finder.use(target, (chosen) => pressFound(turn, chosen, turn.fill(text), stopBefore));
    if (!found.partial || turn.run.guard.hasCommitted(turn))
      return last ? followConfirmation(turn, found.page, LITERAL.test(text)) : undefined;
    finder.passOver(found.control);
  }
  throw new SurefootError("no_effect", `After ${MOST_TURNS} turns the step is no nearer: ${turn.history.join("; ")}.`);
}
