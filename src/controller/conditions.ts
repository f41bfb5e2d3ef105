import { fold } from "../language/index.js";
import { type Condition, describeCondition } from "../task/index.js";
import { quotedList, SurefootError } from "../util/index.js";
import { measure } from "./ranking.js";
import type { Decision } from "./turn/choose-control.js";
import { containsText } from "./turn/labels.js";
import type { Turn } from "./turn/turn.js";

/** `holds` is absent when the decider cannot tell. */
interface Verdict extends Decision {
  holds?: boolean;
}

const SURE = { yes: 0.7, no: 0.3 };

async function compare(turn: Turn, condition: Condition & { kind: "value" }): Promise<boolean> {
  const texts = [turn.fill(condition.value), turn.fill(condition.other)];
  const [text = "", otherText = ""] = texts;
  const equals = condition.comparison === "equals";
  if (equals && fold(text) === fold(otherText)) return true;
  // "INV-7" and "PO-7" hold the same number, and are not equal.
  const measurable = texts.every((side) => /\d/.test(side) && !/\p{L}-?\d/u.test(side.replace(/\dT\d/, "")));
  const [value, other] = measurable ? await measure(texts) : [];
  if (value !== undefined && other !== undefined)
    return equals ? value === other : condition.comparison === "below" ? value < other : value > other;
  if (equals) return false;
  throw new SurefootError(
    "condition_unknown",
    `${quotedList(texts)} are not two numbers or two dates, so they cannot be compared.`,
  );
}

/** Gives a function that judges the condition as the page now stands, asking the decider only when it has changed. */
function judgeOf(turn: Turn, condition: Condition): () => Promise<Verdict> {
  const { run, session, progress } = turn;
  let last: { page: string; verdict: Verdict } | undefined;
  return async () => {
    if (condition.kind === "value") return { holds: await compare(turn, condition) };
    await run.guard.ready(progress);
    const text = turn.fill(condition.text);
    if (condition.kind === "url") return { holds: [text, encodeURI(text)].some((part) => session.url.includes(part)) };
    if (condition.kind !== "sentence") {
      const shown = [await session.snapshotter.text(progress), ...run.said].join("\n");
      // A page that has yet to draw anything proves nothing absent.
      return shown.trim() === "" ? {} : { holds: containsText(shown, text) === (condition.kind === "text") };
    }
    const page = run.values.redactor.deep(await turn.read());
    page.notices.push(...run.values.redactor.deep(run.said));
    const signature = JSON.stringify([
      page.url,
      page.passages.map((passage) => passage.text),
      page.controls.map(({ checked, disabled }) => [checked, disabled]),
    ]);
    if (signature !== last?.page) {
      const { answer, by } = await run.decide((decider, signal) => decider.judge({ statement: text, page, signal }));
      const holds = answer >= SURE.yes ? true : answer <= SURE.no ? false : undefined;
      last = { page: signature, verdict: { holds, decided_by: by, probability: answer } };
    }
    return last.verdict;
  };
}

function unknown(words: string): SurefootError {
  return new SurefootError(
    "condition_unknown",
    `It cannot be told from the page whether ${words}.`,
    "Give the page's own words: { text: … } or { no_text: … }",
  );
}

/** Whether a condition holds once the page is calm. One that cannot be judged is never taken either way. */
export async function testCondition(turn: Turn, condition: Condition): Promise<boolean> {
  const words = turn.run.values.show(describeCondition(condition));
  const judge = judgeOf(turn, condition);
  await turn.calm();
  const verdict = await turn.until(async () => {
    const now = await judge();
    return now.holds === undefined ? undefined : now;
  });
  if (!verdict) throw unknown(words);
  const { holds = false, ...decision } = verdict;
  turn.run.report.log({ kind: "check", text: `${words}: ${holds ? "yes" : "no"}`, ...decision });
  return holds;
}

/** Waits, within the step's time, for a condition to hold. */
export async function expectCondition(turn: Turn, condition: Condition): Promise<void> {
  const words = turn.run.values.show(describeCondition(condition));
  const judge = judgeOf(turn, condition);
  // Absence, and a judgement, can be true only for now on a page that is still at work.
  if (condition.kind === "no_text" || condition.kind === "sentence") await turn.calm();
  let verdict: Verdict = {};
  await turn.until(async () => {
    verdict = await judge();
    return verdict.holds || condition.kind === "value" || undefined;
  });
  const { holds, ...decision } = verdict;
  if (holds) return turn.run.report.log({ kind: "check", text: words, ...decision });
  if (holds === undefined && condition.kind !== "text") throw unknown(words);
  const notices = condition.kind === "value" ? [] : [...turn.run.said, ...(await turn.see()).notices];
  throw new SurefootError(
    "condition_failed",
    `It is not so that ${words}.${notices.length > 0 ? ` The page says ${quotedList(notices)}.` : ""}`,
  );
}
