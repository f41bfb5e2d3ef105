import type { AskedQuestion, StandInOptions } from "../support/system-one.js";
import { type Meaning, PARAPHRASES } from "./paraphrases.js";

// A stand-in that gives the right answer whenever it is offered, and "none" when it is not. A case that fails with it
// has a rule standing in the model's way. It says nothing of how often a real model is right.

const MEANINGS = new Map(Object.values(PARAPHRASES).map((meaning) => [meaning.say, meaning]));
const REFUSALS = /choose a size/i;
const WAYS_OUT = /'(No thanks|Only necessary cookies|Decline)'/;

function say(words: string): string {
  const meaning = PARAPHRASES[words];
  if (!meaning) throw new Error(`"${words}" has no entry in paraphrases.ts`);
  return meaning.say;
}

/** The steps with every sentence and every name of a field, a value or a table in other words. */
export function paraphrased(steps: unknown[]): unknown[] {
  const reword = (key: string, value: unknown): unknown => {
    if (["do", "what", "from", "next"].includes(key)) return say(value as string);
    if (["then", "else", "steps"].includes(key)) return paraphrased(value as unknown[]);
    if (typeof value !== "object" || Array.isArray(value)) return value;
    return Object.fromEntries(
      Object.entries(value as object).map(([name, inner]) =>
        key === "enter" ? [say(name), inner] : [name, reword(name, inner)],
      ),
    );
  };
  return steps.map((step) => (typeof step === "string" ? say(step) : reword("", step)));
}

/** An option is described as `role 'label', …` or `'value', …`. */
function isLabelled(description: string, label: string): boolean {
  const own = /'([^'].*?)'(?:,| of |$)/.exec(description.replace("'', ", ""))?.[1] ?? description;
  return own.includes(label) && !(/\d$/.test(label) && own.match(`${label}\\d`));
}

/** The options that are right, or else those that lead there. */
function rightOptions({ criteria, instructions }: AskedQuestion, { right, via, where }: Meaning) {
  const isFamily = /Choose the group/.test((instructions as { question: string }).question);
  const labelled = (label?: string) => {
    const ids = Object.keys(criteria).filter((id) => id !== "none" && label !== undefined);
    if (isFamily) return ids.filter((id) => criteria[id].includes(label));
    const fitting = ids.filter(
      (id) => isLabelled(criteria[id], label as string) && (where?.test(criteria[id]) ?? true),
    );
    const exact = fitting.filter((id) => criteria[id].match(/'(.*?)'(?:,|$)/)?.[1] === label);
    const open = (exact.length > 0 ? exact : fitting).filter((id) => !/behind something/.test(criteria[id]));
    return open.length > 0 ? open : exact.length > 0 ? exact : fitting;
  };
  const direct = labelled(right);
  return direct.length > 0 ? { ids: direct, partial: false } : { ids: labelled(via), partial: true };
}

export const oracle: StandInOptions["answer"] = (id, question, { questions }) => {
  const { question: asked, ...subject } = question.instructions as Record<string, string>;
  const words = subject.field ?? subject.step ?? subject.wanted ?? subject.sentence;
  const meaning = MEANINGS.get(words) ?? { say: words, right: words };
  const withText = (text = "\0") =>
    Object.keys(question.criteria).find((one) => question.criteria[one] === text) ?? "none";

  if (id.startsWith("went_through")) return REFUSALS.test(subject.notice) ? 0.02 : 0.98;
  if (id === "holds") return 0.5;
  if (/^(risky|left_to_next)/.test(id)) return 0.02;
  if (id.startsWith("partial_text")) return 0.02;
  if (question.type === "noul") {
    const { ids, partial } = rightOptions(questions[id.replace(/^[a-z]+/, "which")], meaning);
    return (id.startsWith("fits") ? ids.length > 0 : partial) ? 0.98 : 0.02;
  }
  if (asked.startsWith("What kind of action")) return new RegExp(`^${meaning.operation ?? "Clicking"}`);
  if (asked.startsWith("Which words")) return withText(meaning.value);
  if (asked.startsWith("Which option says what")) return /^(do|drag|scroll) (?!.*only after that)/;
  if (asked.startsWith("Must a person")) return "none";
  if (asked.includes("goes ahead")) return /'Yes/;
  if (asked.includes("pop-up")) return WAYS_OUT;
  const { ids } = rightOptions(question, meaning);
  return ids.length > 0 ? Object.fromEntries(ids.map((one) => [one, 1 / ids.length])) : "none";
};
