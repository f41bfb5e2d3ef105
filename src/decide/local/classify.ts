import {
  BARE_CODE,
  CAPTCHA_QUESTION,
  fold,
  hasPhrase,
  LABELS,
  means,
  REGION_NOUNS,
  SIGN_IN_CODE,
  saysAllOf,
  tellingWords,
  type Word,
  wordsOf,
} from "../../language/index.js";
import {
  affirmative,
  type Challenge,
  type Confirmation,
  type Control,
  isEmptyBox,
  isSparse,
  leastCommittal,
  loginOn,
  namesOf,
  type PageSnapshot,
  titleOf,
} from "../../page/index.js";
import type { Classifications, Classifiers, Topic } from "../decider.js";
import { reportIn } from "./report.js";

/** A notice that a site is protected asks nothing of anyone. */
const CAPTCHA_BADGE = /protected by|privacy|terms/;
/** Words for an answer to a question, whatever its buttons are called. */
const ANSWERS = new Set(["confirm", "yes", "ok", "okay", "accept", "dialog", "sure", "modal", "popup", "prompt"]);

function asksCaptcha(page: PageSnapshot): boolean {
  // A setting that switches captchas on names one, and asks no question.
  const isWidget = (control: Control): boolean => {
    const names = fold(namesOf(control));
    const isNamed =
      names.includes("captcha") &&
      (control.frame !== undefined || (control.role === "textbox" && !/\b(key|secret|token)\b/.test(names)));
    return (
      !control.hidden &&
      control.role !== "link" &&
      (isNamed || CAPTCHA_QUESTION.test(names)) &&
      !CAPTCHA_BADGE.test(names)
    );
  };
  const widgets = page.controls.filter(isWidget);
  if (widgets.length > 0) return !widgets.some(({ checked, value }) => checked || value);
  const isSetting = page.controls.some((control) => fold(control.label).includes("captcha") && control.role !== "link");
  return isSparse(page) && !isSetting && (titleOf(page).includes("captcha") || CAPTCHA_QUESTION.test(titleOf(page)));
}

export function challengeOn(page: PageSnapshot): Challenge | undefined {
  if (asksCaptcha(page)) return { kind: "captcha" };
  const boxes = page.controls.filter(isEmptyBox);
  const codePage = SIGN_IN_CODE.test(titleOf(page));
  const code = boxes.find(
    (box) =>
      SIGN_IN_CODE.test(fold(namesOf(box))) ||
      (box.inputType === "code" && boxes.length === 1) ||
      (codePage && (boxes.length === 1 || BARE_CODE.test(fold(box.label)))),
  );
  if (code) return { kind: "code", field: code };
  const login = loginOn(page);
  const signsIn = (one: Control): boolean =>
    one.role === "button" && one.form === login?.field.form && LABELS.SIGNS_IN.has(one.label);
  return LABELS.SIGNS_IN.has(titleOf(page)) || (isSparse(page) && page.controls.some(signsIn)) ? login : undefined;
}

/** It names one of the question's controls and nothing beyond the question: "click Cancel", but not "cancel the order". */
function answers(next: string, { text, controls }: Confirmation, step: string): boolean {
  const said = tellingWords(next);
  if (
    [said[0], said.at(-1)].some((word) => word && ANSWERS.has(word.text) && (word === said[0] || said.length === 2)) ||
    said.some((word) => REGION_NOUNS.get(word.text)?.includes("dialog"))
  )
    return true;
  const spare = (label: string): Word[] => said.filter((word) => !wordsOf(label).includes(word));
  return controls.some(({ label }) => {
    if (!hasPhrase(next, label) && !saysAllOf(label, next)) return false;
    // After "delete invoice 7", "delete invoice 8" is about the next row.
    return (
      spare(label).length === 0 ||
      (fold(next) !== fold(step) &&
        affirmative(controls, step)?.label === label &&
        spare(label).every((word) => hasPhrase(text, word.text) || means(word, "confirm")))
    );
  });
}

export const CLASSIFIERS: Classifiers<{ [About in Topic]: Classifications[About]["answer"] }> = {
  failure: ({ messages, action, names }) => messages.map((message) => reportIn(message, action, names)),
  challenge: ({ page }) => challengeOn(page),
  confirmation: ({ next, step, ...question }) => ({
    control: affirmative(question.controls, step),
    leftToNext: next !== undefined && answers(next, question, step),
  }),
  dismissal: ({ controls }) => leastCommittal(controls),
};
