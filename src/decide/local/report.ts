import {
  CONSEQUENCE,
  EVENT,
  FAILURE,
  fold,
  GONE,
  LABELS,
  NO_FAILURE,
  NO_SUCCESS,
  NOT_YET,
  NOT_YET_SAVED,
  OBJECTION,
  OTHERS_DOING,
  opensWithDeed,
  SHARE_DONE,
  SHORTFALL,
  SIGN_IN_CODE,
  STEP_OF,
  SUCCESS,
  SUPPOSING,
  THROWN_AWAY,
  TURNED_DOWN,
  veiled,
  type Word,
  wordsOf,
} from "../../language/index.js";
import type { Message } from "../../page/index.js";
import { escapeRegExp } from "../../util/index.js";
import type { Report } from "../decider.js";

const SHORTEST_NAME = 3;
/** In "We have sent you a one-time code", it is not the task's work that was sent. */
const CODE_SENT = new RegExp(`[^.!]*(${SIGN_IN_CODE.source})[^.!]*`, "g");
const DENIED = String.raw`(?:\b(?:not|never|nothing|no)|n't)(?: \w+){0,3} `;

/** What a message quotes or repeats is a record's name, and says nothing of the action. */
function withoutNames(text: string, names: string[]): string {
  const plain = fold(veiled(text)).replaceAll("\0", "");
  return names
    .map(fold)
    .filter(({ length }) => length >= SHORTEST_NAME)
    .sort((a, b) => b.length - a.length)
    .reduce((left, name) => left.replace(new RegExp(`(?<!\\w)${escapeRegExp(name)}(?!\\w)`), '""'), plain);
}

/** The words that tell of the action's own verb as done: "rejected", after `reject the expense`. */
function echoesOf(action: string, text: string): Word[] {
  const asked = wordsOf(action);
  const senses = new Set(
    asked.flatMap((word) =>
      word.action ? [...(word.senses ?? [])].flatMap(([sense, exactly]) => (exactly ? `${sense} (past)` : [])) : [],
    ),
  );
  return wordsOf(text).filter(
    (word) =>
      [...(word.senses?.keys() ?? [])].some((sense) => senses.has(sense)) ||
      (word.text.endsWith("ed") &&
        asked.some(({ stem, text }) => stem === word.stem || (text.length > 3 && word.text.startsWith(text)))),
  );
}

/** By its counts, or by what it says was left aside. `rest` is without the words that repeat the action. */
function fallsShort(told: string, rest: string): boolean {
  const [done = 0, all = 0] = SHARE_DONE.exec(told)?.slice(1).filter(Boolean).map(Number) ?? [];
  const isAsked = rest !== told && !THROWN_AWAY.test(rest) && THROWN_AWAY.test(told);
  return (done < all && !STEP_OF.test(told)) || (SHORTFALL.test(told) && !isAsked);
}

export function reportIn({ text, tone }: Message, action = "", names: string[] = []): Report {
  const plain = withoutNames(text, names).replace(NO_FAILURE, "");
  const steps = action.split("; ");
  const isOfAction = (sentence: string): boolean =>
    NOT_YET_SAVED.test(sentence) || steps.some(opensWithDeed) || echoesOf(action, sentence).length > 0;
  // What it supposes or asks has not happened.
  const told = plain
    .replace(SUPPOSING, "")
    .replace(CODE_SENT, "")
    .replace(NOT_YET, (sentence) => (isOfAction(sentence) || tone === "error" ? sentence : ""));
  const turnsDown = steps.some((step) => LABELS.REFUSES.starts(step));
  const echoes = [
    ...echoesOf(action, told).map((word) => word.text),
    ...((turnsDown && told.match(TURNED_DOWN)) || []),
  ];
  if (NO_SUCCESS.test(told) || echoes.some((echo) => new RegExp(DENIED + echo).test(told))) return "failure";
  const [first = ""] = told.split(/[.!,;] /);
  const leads = SUCCESS.test(first) || echoes.some((echo) => first.includes(echo));
  const kept = leads ? first + told.slice(first.length).replace(CONSEQUENCE, "") : told;
  const withoutEchoes = (words: string): string => echoes.reduce((left, echo) => left.replaceAll(echo, ""), words);
  const rest = withoutEchoes(kept);
  // In "Error report sent" the error is what was sent.
  const [, subject = "", verb = ""] = /^(\w+(?: \w+){1,3}) (\w+)\W*$/.exec(told) ?? [];
  const isAboutIt = (echoes.includes(verb) || /^(saved|created|deleted)$/.test(verb)) && !OBJECTION.test(subject);
  if (fallsShort(told, rest) || (tone === "warning" && THROWN_AWAY.test(rest))) return "failure";
  // "You cannot edit it until…" may follow from a success as well as refuse one.
  if (FAILURE.test(rest) && !isAboutIt) return FAILURE.test(rest.replace(CONSEQUENCE, "")) ? "failure" : "objection";
  // "Saved. You must verify your email" goes on to something else.
  const objects = (words: string): boolean => OBJECTION.test(words) || THROWN_AWAY.test(withoutEchoes(words));
  if (leads && !objects(first)) return "success";
  if (objects(rest)) return "objection";
  // Any past event would pass for the action's own, so it counts only in a calm message, and with no other doer.
  const isEvent =
    EVENT.test(told) &&
    (tone === "success" || (LABELS.DESTROYS.has(action) && GONE.test(first)) || (!tone && !OTHERS_DOING.test(told)));
  return SUCCESS.test(told) || isEvent || echoes.length > 0 ? "success" : "unclear";
}
