import { entriesOf } from "./lists.js";
import { wordsOf } from "./lookup.js";

// The verbs that say how a page is operated, as alternatives for the grammar's patterns.

const anyOf = (list: string): string => `(?:${entriesOf(list).join("|")})`;

export const CLICKING = anyOf("click, press, tap, hit, toggle");
export const ENTERING = anyOf("enter, write, input, put, paste, key in, fill in");
export const SELECTING = anyOf("choose, select, pick");
export const VISITING = anyOf("open, go to, visit, navigate to, switch to, view, show, browse to");
export const FINDING = anyOf("find, locate, look for");
export const READING = anyOf("read, get, remember, note, copy, store, capture, grab");
export const CHECKING = anyOf("verify, assert, expect, ensure, make sure, validate");
export const SIGNING_IN = "(?:log|sign) ?(?:in|on)(?:to)?";
/** What follows `to` is who gets it. */
export const SENDING = anyOf("forward, send, share, assign, reassign, transfer, invite");
/** They end in a form, and what follows `with` goes into it. */
export const MAKING = anyOf(`create, add, make, file, register, sign up, reply, respond, answer, comment, post, publish,
  book, reserve, schedule, subscribe, rename, update, edit`);

const OTHERS = anyOf(`tick, untick, check, uncheck, deselect, type, fill, set, hover, scroll, drag, double, right, wait,
  sort, filter, mark, flag, turn, tell, go, submit, update, append, ctrl, shift, cmd, alt`);
const OPERATION = new RegExp(
  `^(?:${[CLICKING, ENTERING, SELECTING, VISITING, FINDING, READING, CHECKING, OTHERS].join("|")})\\b`,
  "i",
);
/** Any word is a verb before an object of this kind. */
const TAKES_OBJECT = /^(?!(?:in|on|at|of|for|from|to|with|by|all|not)\b)[a-z-]+ (?:it|them|the|this|that|an?|my|our)\b/;

/** Its first word can be nothing but a verb. */
export const surelyCommands = (text: string): boolean => OPERATION.test(text) || TAKES_OBJECT.test(text);

export function startsWithVerb(text: string): boolean {
  const [first] = /^\p{L}/u.test(text) ? wordsOf(text) : [];
  return surelyCommands(text) || first?.action === true;
}
