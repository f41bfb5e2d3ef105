import { type Condition, containsText, isConfirmationQuestion } from "../../language/index.js";
import { type PageContent, redact } from "../../page/index.js";
import { commandsOf, type Step } from "../../task/index.js";
import type { OutcomeContext } from "./ports.js";

// A script can take a message over by asking for that very message, straight after the action that brings it up.

const SURE = 0.7;

/** The conditions of the `if` and `wait_for` steps that come first, and of each `else if`. */
function askedBy([step, ...rest]: Step[]): Condition[] {
  if (step?.kind === "if") return [step.condition, ...askedBy(step.whenFalse), ...askedBy(rest)];
  return step?.kind === "wait_for" || step?.kind === "repeat_until" ? [step.condition] : [];
}

function checkedBy([step]: Step[]): Condition[] {
  return (step ? commandsOf(step) : []).flatMap((command) => (command.kind === "verify" ? command.condition : []));
}

const textsOf = ({ values }: OutcomeContext, conditions: Condition[]): string[] =>
  conditions.flatMap((one) => (one.kind === "text" || one.kind === "no_text" ? values.show(one.text) : []));

export async function expectsRefusal(context: OutcomeContext, words: string): Promise<boolean> {
  const { decisions, values, origin } = context;
  const conditions = askedBy(origin.upcoming ?? []);
  const page: PageContent = {
    url: "",
    title: "",
    controls: [],
    notices: [words],
    busy: false,
    passages: [],
    collections: [],
  };
  // "Saved" is a part of "could not be saved", and does not ask for it.
  const messages = textsOf(context, conditions).flatMap((text) => (containsText(words, text) ? { text } : []));
  const reports =
    messages.length > 0 ? await decisions.classify("failure", page, { messages, action: context.page.shown }) : [];
  if (reports.some((report) => report !== "success")) return true;
  for (const condition of conditions) {
    if (condition.kind !== "sentence") continue;
    const passages = [
      { id: "", kind: "notice" as const, text: words, region: "main", box: [0, 0, 0, 0] as [0, 0, 0, 0] },
    ];
    const question = { statement: values.show(condition.text), page: redact({ ...page, passages }, values.redactor) };
    if ((await decisions.ask("judge", question)).answer >= SURE) return true;
  }
  return false;
}

/** A message that cannot be understood is settled by any check that names it, since the script's writer knows the site. */
export function expectsMessage(context: OutcomeContext, words: string): boolean {
  const upcoming = context.origin.upcoming ?? [];
  const conditions = [...askedBy(upcoming), ...checkedBy(upcoming)].filter(({ kind }) => kind === "text");
  return textsOf(context, conditions).some((text) => containsText(words, text));
}

/** The script's last words are that the page asks this. */
export function expectsQuestion(context: OutcomeContext, question: string): boolean {
  const upcoming = context.origin.upcoming ?? [];
  const texts = textsOf(
    context,
    checkedBy(upcoming).filter(({ kind }) => kind === "text"),
  );
  return texts.some((text) => isConfirmationQuestion(text) && containsText(question, text));
}
