import type { RunOptions } from "../../controller/index.js";
import { isSecretFact } from "../../secrets/index.js";
import type { Answer, Approvals } from "../../store/index.js";
import { type Needs, type Pending, type StepAnswer, Stop } from "../../task/index.js";
import { bold, dim } from "../terminal/index.js";
import { askingScreen, type Prompt } from "../terminal/prompt.js";
import { isShortened, showApproval } from "./cards.js";

const INDENT = "    ";
const by = "terminal";

/** For a callback whose pause is answered another way. */
function never(): Promise<never> {
  return new Promise(() => {});
}

/** Spends the token through the store, like any other door, so that the audit log names who answered. */
export async function spend(approvals: Approvals, { token }: Pending, answer: Answer | undefined): Promise<never> {
  if (answer) await approvals.answer(token, answer);
  return never();
}

export async function askApproval(prompt: Prompt, pending: Pending, inBatch = false): Promise<Answer> {
  const replies: [word: string, shown: string, answer?: Answer][] = [
    ["yes", "y", { approve: true, by }],
    ["no", "N", { approve: false, by }],
  ];
  if (inBatch) replies.push(["all", "a: all remaining rows", { approve: true, remaining: true, by }]);
  // In a batch it would read as the way to stop being asked, and a request marked harmless may be sent again.
  else if (pending.can_mark_harmless)
    replies.push(["harmless", "h: harmless, stop asking", { approve: true, harmless: true, by }]);
  if (isShortened(pending)) replies.push(["full", "f: show in full"]);
  const question = [INDENT, bold("Approve? "), dim(`[${replies.map(([, shown]) => shown).join(" / ")}] `)];
  for (;;) {
    const typed = (await prompt.ask(question)).trim().toLowerCase() || "no";
    const found = replies.find(([word]) => word.startsWith(typed));
    if (found?.[2]) return found[2];
    if (found) showApproval(askingScreen(), pending, "in full", { commands: false, full: true });
  }
}

async function askInput(prompt: Prompt, needs: Needs): Promise<Record<string, string>> {
  if (needs.plan) {
    const reply = await prompt.ask([INDENT, bold("Run these steps? "), dim("[Y / n] ")]);
    if (!"yes".startsWith(reply.trim().toLowerCase()))
      throw new Stop("cancelled", "cancelled", "The plan was turned down.");
  } else if (needs.facts.length === 0) await prompt.ask([INDENT, bold("Press Enter once it is dealt with. ")]);
  const facts: Record<string, string> = {};
  for (const name of needs.facts) {
    const value = await prompt.ask([INDENT, bold(`${name}: `)], { hidden: isSecretFact(name) });
    if (value !== "") facts[name] = value;
  }
  return facts;
}

const WORDS_OF_ANSWERS: [word: string, answer?: StepAnswer][] = [
  ["skip", { skip: true }],
  ["retry", { retry: true }],
  ["quit"],
];

/** Resolves with no answer inside when the person gives up. */
async function askAboutStep(prompt: Prompt, { candidates = [] }: Needs): Promise<{ answer?: StepAnswer }> {
  const ways = [candidates.length > 0 && "a number", "the step in other words", "s: skip", "r: retry", "q: quit"];
  const question = [INDENT, bold("Answer "), dim(`[${ways.filter(Boolean).join(" / ")}] `)];
  for (;;) {
    const typed = (await prompt.ask(question)).trim();
    const said = WORDS_OF_ANSWERS.find(([word]) => [word, word[0]].includes(typed.toLowerCase()));
    if (said) return { answer: said[1] };
    if (/\D/.test(typed)) return { answer: { steps: [typed] } };
    if (candidates.some(({ number }) => number === Number(typed))) return { answer: { pick: Number(typed) } };
    if (typed !== "") askingScreen().line(INDENT, `There is no candidate ${typed}.`);
  }
}

/** Gives a question its turn at the terminal. Resolves with nothing when the question is called off. */
type Converse = <T>(answered: AbortSignal, ask: (prompt: Prompt) => Promise<T>) => Promise<T | undefined>;

/** Asks for facts and about stuck steps. Each question gives way when its pause is answered from elsewhere. */
export function helpFrom(converse: Converse): Pick<RunOptions, "onInput" | "onStuck"> {
  return {
    onInput: async (needs, answered) => (await converse(answered, (prompt) => askInput(prompt, needs))) ?? never(),
    onStuck: async (needs, answered) =>
      ((await converse(answered, (prompt) => askAboutStep(prompt, needs))) ?? (await never())).answer,
  };
}
