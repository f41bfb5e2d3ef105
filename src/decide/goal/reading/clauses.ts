import { form, splitAt, veiled } from "./text.js";
import { COMMAND } from "./verbs.js";

const JOINT = new RegExp(
  [
    String.raw`(?<!\b(?:mrs?|ms|dr|st|no|[a-z]))[.!?](?:\s+|$)|[.!?]$|[;\n]\s*`,
    String.raw`,?\s+(?:and\s+)?(?:then|after that|finally),?\s+`,
    // "First name" and "to find" go on a clause; a verb after "and" or a comma begins one.
    String.raw`(?:,\s*(?:and\s+)?|\s+and\s+)(?=(?:please\s+)?${COMMAND}(?:\s|[.!]?$))`,
    String.raw`,?\s+to\s+(?=find\b)`,
  ].join("|"),
  "gi",
);
const COURTESY =
  /^(?:(?:please|now|first|next|then|finally|just|kindly),?\s+|(?:can|could|would|will) you\s+|i(?: want| need| would like|'d like)(?: you)? to\s+)+|(?:,?\s+(?:please|for me|(?:when|once) (?:you are |you're )?(?:done|finished)))+$/gi;
/** Where on the page: it adds nothing that looking at the page does not. */
const WHEREABOUTS = /\s+(?:below|above)(?=$|,|\s+(?:and|into|to)\b)/gi;
/** How to look for something. Looking is done anyway when a target is not in sight. */
const isMeans = form(
  String.raw`(?:navigate|browse|look|search|switch|go|page|click|dig) (?:through|between|around|among)\b.*|find|(?:expand|open) (?:the|all|all the|each) \w+s`,
);
const CONDITIONAL =
  /\b(if|unless|until|when|whenever|while|except|without|but not|do not|don't|never|otherwise|or else)\b/i;

/** A goal's clauses in order, without courtesies. */
export function clausesOf(goal: string): string[] {
  const clauses = splitAt(goal.replace(/[“”„]/g, '"').replace(/[‘’]/g, "'"), JOINT)
    .map((clause) => splitAt(clause.replace(COURTESY, ""), WHEREABOUTS).join(" "))
    .filter(Boolean);
  return clauses.filter((clause, at) => at === clauses.length - 1 || !isMeans(clause) || !leadsToFinding(clauses, at));
}

function leadsToFinding(clauses: string[], at: number): boolean {
  return clauses.slice(at, at + 2).some((clause) => /^find\b/i.test(clause));
}

/** The word that makes a clause conditional. Matching words cannot weigh a condition, and must not act past one. */
export function conditionIn(clause: string): string | undefined {
  return /^wait\b/i.test(clause) ? undefined : CONDITIONAL.exec(veiled(clause))?.[0];
}
