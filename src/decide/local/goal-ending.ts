import {
  DEAD_END,
  fillKnown,
  fold,
  form,
  LABELS,
  matcherFor,
  riskOfWords,
  SUCCESS,
  termsOf,
  VAGUE_NOUNS,
  Vocabulary,
} from "../../language/index.js";
import { confirmationOn, defaultButton, isSearchBox, type PageContent, titlesOf } from "../../page/index.js";
import { quoted } from "../../util/index.js";
import type { GoalQuestion, HistoryEntry, Move } from "../decider.js";
import { reportIn } from "./report.js";

// Each command of the goal has taken effect. That makes it done only if the page also shows what the last one was for.

const LONGEST = 120;
const ONLY_LEADS_ON = new Vocabulary(LABELS.SEARCHES, LABELS.NEXT, LABELS.PREVIEWS, "continue");

/** A page may say in quite a neutral voice that nothing happened. */
function objection({ page, past, values }: GoalQuestion, last: HistoryEntry): string | undefined {
  const objects = (text: string): boolean =>
    reportIn({ text }, last.act.command.said, Object.values(values)) === "failure";
  const complaint = page.notices.find((text) => objects(text) && !past[0]?.page.notices.includes(text));
  const said = complaint ?? [page.heading, page.title].find((text) => DEAD_END.test(fold(text ?? "")));
  return said && `The page says ${quoted(said, LONGEST)}.`;
}

function arrival(target: string, page: PageContent, { page: before, used }: HistoryEntry): string | undefined {
  const terms = termsOf(target)
    .slice(1)
    .filter(({ word }) => word.weight === 1 && !VAGUE_NOUNS.has(word.text));
  const match = matcherFor(terms);
  const names = (text: string): boolean =>
    match(text).found.some(Boolean) && terms.every(({ exact }, at) => !exact || match(text).found[at]);
  const fresh = page.url === before.url ? page.passages.filter((one) => one.fresh).map(({ text }) => text) : [];
  const title = [...titlesOf(page), ...fresh].find(names);
  if (title) return `The page shows ${quoted(title, LONGEST)}`;
  const followed = used && (used.href === page.url || used.expanded === false);
  return followed ? `${quoted(used.label, LONGEST)} led here` : undefined;
}

/** An action that only led to another page, or brought up a form or a question, has not been done. */
function outcome(page: PageContent, { act, page: before, used, sent }: HistoryEntry): string | undefined {
  const question = confirmationOn(page, before);
  const messages = [
    ...page.notices.filter((text) => !before.notices.includes(text)),
    ...(page.dialog && !question ? [page.dialog.text] : []),
  ];
  const success = messages.find((text) => SUCCESS.test(fold(text)));
  if (success) return `The page says ${quoted(success, LONGEST)}`;
  if (sent) return question ? undefined : "The site took what was sent";
  // What cannot be undone goes through the gate, so with nothing sent it has not happened.
  if (riskOfWords(act.command.said)) return undefined;
  const onlyMoved = ONLY_LEADS_ON.starts(used?.label) || (used?.href === page.url && page.url !== before.url);
  const known = new Set(before.controls.filter(({ hidden }) => !hidden).map(({ role, label }) => role + label));
  const asksMore = page.controls.some(
    (one) => one.role === "textbox" && !one.hidden && !isSearchBox(one) && !known.has(one.role + one.label),
  );
  const justOpened = page.dialog !== undefined && page.dialog.text !== before.dialog?.text;
  return onlyMoved || asksMore || justOpened || question
    ? undefined
    : "The page took the action, and asks for nothing more";
}

function evidenceFor({ page, values }: GoalQuestion, last: HistoryEntry): string | undefined {
  const { command } = last.act;
  if (command.kind === "form" && command.verb === "sign in")
    return page.controls.some(({ inputType, hidden }) => inputType === "password" && !hidden)
      ? undefined
      : "The sign-in form has gone";
  if (command.optional || (command.kind !== "form" && (command.kind !== "click" || command.manner === "literal")))
    return "Every part of the goal took effect";
  return command.kind === "click" && command.manner === "visit"
    ? arrival(fillKnown(command.target, values), page, last)
    : outcome(page, last);
}

/** "Change the title to X" is not reached while the form that holds X has yet to be posted. */
function unsaved({ page }: GoalQuestion, { act: { command }, used, sent }: HistoryEntry): string | undefined {
  const button = !sent && used && form("(?:set|change) .+")(command.said) ? defaultButton(used, page) : undefined;
  return button?.submits === "post"
    ? `The form has not been saved. Add to the goal: and click "${button.label}"`
    : undefined;
}

export function endingOf(question: GoalQuestion, last: HistoryEntry): Move {
  const reason = objection(question, last) ?? unsaved(question, last);
  const evidence = reason ? undefined : evidenceFor(question, last);
  if (evidence) return { kind: "done", evidence };
  return {
    kind: "blocked",
    reason: reason ?? "Each part of the goal was tried, and the page does not show that it worked.",
  };
}
