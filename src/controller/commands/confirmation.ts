import { type CommandOf, hasPhrase, LABELS, onlyLooks, riskOfWords } from "../../language/index.js";
import { type Control, confirmationOn, type PageSnapshot, withText } from "../../page/index.js";
import { click } from "../actions/press.js";
import { expectsQuestion } from "../outcome/expected.js";
import type { CommandContext } from "../resolver/resolver.js";
import type { StepPage } from "../step-page.js";

/** A new dialog with no buttons may have its answers as bare text, which only a listener further up hears. */
async function plainAnswers(stepPage: StepPage, page: PageSnapshot, before: PageSnapshot): Promise<Control[]> {
  if (!page.dialog || page.dialog.text === before.dialog?.text || confirmationOn(page, before)) return [];
  const isAnswer = ({ role, region, label }: Control): boolean =>
    role === "text" &&
    region === page.dialog?.region &&
    (LABELS.AGREES.covers(label) || LABELS.RETREATS.covers(label) || LABELS.DESTROYS.covers(label));
  return withText(await stepPage.snapshotWithText(), true).controls.filter(isAnswer);
}

/** A press that only raised "Are you sure?" has not yet done what its step says, whether or not it needed approval. */
export async function followConfirmation(
  context: CommandContext,
  command: CommandOf<"click">,
  before: PageSnapshot,
): Promise<void> {
  const { page: stepPage, values, decisions } = context;
  const { guard } = stepPage.driver;
  const { manner, target } = command;
  const deed = manner === "act" ? target : manner === "literal" ? stepPage.driver.lastUsed?.label : undefined;
  // The lexicon cannot know every deed. A question that repeats the pressed word is about the press.
  const { outcome, messages = [] } = stepPage.driver.review.last ?? {};
  const questions =
    outcome?.kind === "question_open" ? [outcome.question] : messages.filter(({ text }) => /[?？]$/.test(text));
  const isAsked = questions.some(({ text }) => hasPhrase(text, stepPage.driver.lastUsed?.label ?? ""));
  const owesCommit = deed && (riskOfWords(deed) || isAsked) && guard.mayOnlyHaveAsked(stepPage);
  if (!owesCommit && !guard.awaitsCommit(stepPage)) return;
  await stepPage.settle();
  const seen = await stepPage.snapshot();
  const plain = await plainAnswers(stepPage, seen, before);
  const page = { ...seen, controls: [...seen.controls, ...plain.map((one): Control => ({ ...one, role: "button" }))] };
  const question = confirmationOn(page, before);
  // Whoever says just what to click, or where to go, takes a site's own screens one step at a time.
  if (!question || (["literal", "visit", "path"].includes(manner) && !question.inDialog)) return;

  // A step that only looks decides nothing, so it is the next one that acts which may hold the answer.
  const next = context.following().find((one) => !onlyLooks(one));
  if (!next && expectsQuestion(context, question.text)) return;
  const hasFields = question.controls.some(({ role }) => role === "textbox" || role === "checkbox");
  const fillsIt =
    next !== undefined && (next.kind === "key" || (hasFields && (next.kind === "type" || next.kind === "tick")));
  const given = {
    ...question,
    step: values.show(command.said),
    next: next?.kind === "click" ? values.show(next.target) : undefined,
  };
  const { control: chosen, leftToNext } = fillsIt
    ? { control: undefined, leftToNext: true }
    : await decisions.classify("confirmation", page, given);
  const control = [...plain, ...page.controls].find(({ id }) => id === chosen?.id);
  if (control && !guard.mayOnlyHaveAsked(stepPage, { control, page })) return;
  if (leftToNext || !control || (await click(context, { control, page })) === "stale")
    stepPage.driver.review.openQuestion = question;
}
