import { phraseOf, Vocabulary } from "../../language/index.js";
import type { Field } from "./body.js";
import { isId, type ParsedRequest } from "./parse.js";
import * as words from "./words.js";

/** An address that tells the server to do something. */
export interface Command {
  verb: string;
  /** It carries a token, as sites demand of requests that change data. */
  signed: boolean;
  /** It names a record to act on. */
  targeted: boolean;
}

const VERBS = new Vocabulary(words.WRITING, words.NOUN_VERBS);
const WITH_TOKEN = new Vocabulary(VERBS, words.SIGNED_VERBS);
const VIEW_FIELDS = new Vocabulary(words.QUERY_FIELDS, words.STATE_FIELDS, "tab, view, type, category, tag, label");
/** Past this, a part of a path is an article's title. */
const MOST_COMMAND_WORDS = 3;
const SECRET_SEGMENT = /^(?=.*\d)(?=.*[a-z])[\w=]{20,}$/i;

function verbOf(name: string): string | undefined {
  const isCommand = phraseOf(name).split(" ").length <= MOST_COMMAND_WORDS && (VERBS.starts(name) || VERBS.ends(name));
  return isCommand && !words.GETTING.starts(name) ? (words.COMMITTING.find(name) ?? VERBS.find(name)) : undefined;
}

export function commandIn({ segments, query, calls }: ParsedRequest): Command | undefined {
  const isToken = (name: string): boolean => words.TOKEN_FIELDS.test(name) && !words.PAGING_TOKENS.has(name);
  const signed =
    query.some(({ name, value }) => isToken(name) && value !== "") ||
    segments.some((part) => SECRET_SEGMENT.test(part));
  const others = query.filter(({ path, name }) => !VIEW_FIELDS.has(path.join(" ")) && !isToken(name));
  const lastPlace = segments.findLast((part) => !isId(part));
  const signedWords = [
    lastPlace,
    ...calls.flatMap(({ names }) => names),
    // `start` is an offset in a list far more often than a verb.
    ...others.flatMap(({ name, value }) => (/^(0|false|no|)$/i.test(value) || name === "start" ? [] : [name, value])),
  ];
  const verbs = [
    ...calls.flatMap(({ names }) => names.map((name) => (words.GETTING.starts(name) ? undefined : VERBS.find(name)))),
    verbOf(lastPlace ?? ""),
    ...others.map(({ name, value }) =>
      /^(0|false|no)$/i.test(value) ? undefined : words.COMMITTING.find(verbKey(name)),
    ),
    ...(signed ? signedWords.filter((word) => WITH_TOKEN.covers(word)).map((word) => WITH_TOKEN.find(word)) : []),
  ].filter((verb) => verb !== undefined);
  const verb = verbs.find((found) => words.DESTROYING.has(found)) ?? verbs[0];
  const targeted = segments.some(isId) || others.some(({ name, value }) => isId(value) || /id$/i.test(name));
  return verb === undefined ? undefined : { verb, signed, targeted };
}

/** `delete=5` and `delete_id=5` are commands, while `cancel_url=…` is not. */
function verbKey(name: string): string {
  const key = name.replace(/[_-]?(ids?|all)$/i, "");
  return words.COMMITTING.covers(key) ? key : "";
}

/** It names a record or gives values, beyond the page, order and freshness of a list. */
export function hasArguments({ segments, query }: ParsedRequest): boolean {
  const isArgument = ({ name, path }: Field): boolean =>
    !name.startsWith("_") && name !== "t" && !VIEW_FIELDS.has(path.join(" ")) && !words.PASSING_FIELDS.covers(name);
  return segments.some(isId) || query.some(isArgument);
}
