import { type Condition, compareTexts, containsText, describeCondition, sameValue } from "../../language/index.js";
import { redact } from "../../page/index.js";
import { quotedList, SurefootError } from "../../util/index.js";
import type { ActionContext, Decision } from "../context.js";
import { awaitData } from "../outcome/data.js";
import { noticesOf } from "../outcome/gather.js";

/** `holds` is absent when the decider cannot tell. */
interface Verdict extends Decision {
  holds?: boolean;
  /** It rests on text that the last action brought up. */
  isNew?: boolean;
  /** It rests on text being absent. */
  isEmpty?: boolean;
}

const SURE = { yes: 0.7, no: 0.3 };

async function compare({ values }: ActionContext, condition: Condition & { kind: "value" }): Promise<boolean> {
  const [value, other] = [values.fill(condition.value), values.fill(condition.other)];
  if (condition.comparison === "equals") return sameValue(value, other);
  const order = await compareTexts(value, other);
  if (order !== undefined) return order === (condition.comparison === "below" ? -1 : 1);
  const message = `${quotedList([value, other])} are not two numbers or two dates of one kind, so they cannot be compared.`;
  throw new SurefootError("condition_unknown", message);
}

/** Gives a function that judges the condition as the page now stands, asking the decider only when it has changed. */
function judgeOf(context: ActionContext, condition: Condition): () => Promise<Verdict> {
  const { values, decisions } = context;
  const { session, progress, driver } = context.page;
  let last: { page: string; verdict: Verdict } | undefined;
  return async () => {
    if (condition.kind === "value") return { holds: await compare(context, condition) };
    await context.page.ready();
    const text = context.values.fill(condition.text);
    if (condition.kind === "url") return { holds: [text, encodeURI(text)].some((part) => session.url.includes(part)) };
    if (condition.kind !== "sentence") {
      const shown = [await session.snapshotter.text(progress), ...driver.alerts].join("\n");
      const isShown = containsText(shown, text);
      if (
        condition.kind === "text" &&
        (await noticesOf(driver.review.last)).some((one) => containsText(one.text, text))
      )
        return { holds: true, isNew: true };
      // A page that has yet to draw anything proves nothing absent.
      return shown.trim() === "" ? {} : { holds: isShown === (condition.kind === "text"), isEmpty: !isShown };
    }
    const seen = await context.page.snapshotWithText();
    const raised = (await noticesOf(driver.review.last)).flatMap((one) => (one.raised ? one.text : []));
    const page = redact(
      {
        ...seen,
        notices: [...new Set([...seen.notices, ...driver.alerts, ...raised])],
      },
      values.redactor,
    );
    const signature = JSON.stringify([
      page.url,
      page.notices,
      page.passages.map((passage) => passage.text),
      page.controls.map(({ checked, disabled }) => [checked, disabled]),
    ]);
    if (signature !== last?.page) {
      const { answer, by } = await decisions.ask("judge", { statement: text, page });
      const holds = answer >= SURE.yes ? true : answer <= SURE.no ? false : undefined;
      last = { page: signature, verdict: { holds, decided_by: by, probability: answer } };
    }
    return last.verdict;
  };
}

/** The verdict that `isWanted`, once it is not one on a page that is still loading or is being left. */
async function settledVerdict(
  context: ActionContext,
  condition: Condition,
  isWanted: (verdict: Verdict) => boolean,
): Promise<Verdict> {
  const { page } = context;
  const judge = judgeOf(context, condition);
  let verdict: Verdict = {};
  await page.until(async function look(): Promise<true | undefined> {
    verdict = await judge();
    if (condition.kind === "value") return true;
    if (!isWanted(verdict)) {
      // What is waited for may never come, because the action has been refused meanwhile.
      await page.driver.review.check(page, { patient: false });
      return undefined;
    }
    if (condition.kind === "url" || verdict.isNew) return true;
    const isOneValue = condition.kind === "text";
    return (await awaitData(page, { ...verdict, isOneValue, reads: !(isOneValue && verdict.holds) })) === "arrived"
      ? true
      : look();
  });
  return verdict;
}

const decisionOf = ({ decided_by, probability }: Verdict): Decision => ({ decided_by, probability });

function unknown(words: string): SurefootError {
  return new SurefootError(
    "condition_unknown",
    `It cannot be told from the page whether ${words}.`,
    "Give the page's own words: { text: … } or { no_text: … }",
  );
}

/** Whether a condition holds once the page is calm. One that cannot be judged is never taken either way. */
export async function testCondition(context: ActionContext, condition: Condition): Promise<"holds" | "fails"> {
  const words = context.values.show(describeCondition(condition));
  await context.page.settle();
  const verdict = await settledVerdict(context, condition, ({ holds }) => holds !== undefined);
  const { holds } = verdict;
  if (holds === undefined) throw unknown(words);
  context.report.log({ kind: "check", text: `${words}: ${holds ? "yes" : "no"}`, ...decisionOf(verdict) });
  return holds ? "holds" : "fails";
}

function denial({ kind }: Condition, words: string): string {
  if (kind === "text") return `${words.replace("the page shows", "The page shows no text")}.`;
  return kind === "no_text"
    ? `${words.replace("the page does not show", "The page still shows")}.`
    : `This does not hold: ${words}.`;
}

/** Waits, within the step's time, for a condition to hold. */
export async function expectCondition(context: ActionContext, condition: Condition): Promise<void> {
  const words = context.values.show(describeCondition(condition));
  // Absence, and a judgement, can be true only for now on a page that is still at work.
  if (condition.kind === "no_text" || condition.kind === "sentence") await context.page.settle();
  const verdict = await settledVerdict(context, condition, ({ holds }) => holds === true);
  const { holds } = verdict;
  if (holds) return context.report.log({ kind: "check", text: words, ...decisionOf(verdict) });
  if (holds === undefined && condition.kind !== "text") throw unknown(words);
  const notices =
    condition.kind === "value" ? [] : [...context.page.driver.alerts, ...(await context.page.snapshot()).notices];
  throw new SurefootError(
    "condition_failed",
    `${denial(condition, words)}${notices.length > 0 ? ` The page says ${quotedList(notices)}.` : ""}`,
  );
}
