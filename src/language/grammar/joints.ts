import { fold } from "../fold.js";
import { CONJUNCTIONS } from "../lexicon/function-words.js";
import { wordsOf } from "../lexicon/lookup.js";
import {
  CLICKING,
  ENTERING,
  READING,
  SELECTING,
  startsWithVerb,
  surelyCommands,
  VISITING,
} from "../lexicon/operations.js";
import { form, isGiven, veiled } from "../quotes.js";
import { imperative, readClause, splitPlace, withoutPoliteness } from "./clause.js";
import type { Command } from "./command.js";
import { click, readByForm } from "./forms.js";

// Where one clause ends and the next begins. "And" also joins the parts of a name, a value or a list.

/** A place where a clause may end. */
export interface Cut {
  /** The sentence before the joint, and after it. */
  left: string;
  right: string;
  kind: "then" | "stop" | "and" | "path";
  /** What is left to do. A list's later items take the verb of its first. */
  rest: string;
  /** The grammar alone says that the clause ends here. */
  sure: boolean;
}
type Joint = Omit<Cut, "rest" | "sure">;

const JOINT = new RegExp(
  [
    String.raw`(?<then>(?:[,;.]\s*|\s+)(?:(?:and|And)\s+)?(?:[Tt]hen|[Aa]fter that),?\s+|;\s+)`,
    String.raw`(?<path>\s+-?>\s+|\s*[›»→]\s*)(?=[\p{L}\p{N}"])`,
    String.raw`(?<stop>[.!]\s+|\s*\n\s*)`,
    String.raw`,?\s+(?:AND|And|${[...CONJUNCTIONS].join("|")})\s+|,\s+`,
  ].join("|"),
  "gu",
);
/** A clause is looked for among this many joints, so that a long value with many commas stays quick to read. */
const MOST_JOINTS = 24;

const sharedVerb = form(
  `(?<verb>(?:${CLICKING}|${SELECTING}|${VISITING}|${ENTERING}|${READING}|(?:un)?(?:tick|check)|type|fill|set|change)(?: on)?) .+`,
);
/** What follows a joint and still belongs to the clause before it. */
const continues = form(
  String.raw`(?:(?:save|store|keep|remember) it (?:as|into) \S+|drop\b.*|(?:if|while|with) .+|please)`,
);
const finishes = form(
  "save|submit|send|continue|confirm|publish|apply|search|close|update|finish|proceed|add|create|pay",
);
const types = form(`(?:${ENTERING}|type) .+`);
const isPlace = form("(?:under|for|in|from) .+");
const selects = form(`${SELECTING} .+`);
const operates = form(`(?:${CLICKING}|${ENTERING}|${SELECTING}|type|(?:un)?tick) (?!(?:into|in|as|from) ).+`);

function jointsOf(sentence: string): Joint[] {
  return [...veiled(sentence).matchAll(JOINT)].slice(0, MOST_JOINTS).map(({ 0: joint, index, groups = {} }) => ({
    left: sentence.slice(0, index),
    right: sentence.slice(index + joint.length),
    kind: (["then", "path", "stop"] as const).find((kind) => groups[kind]) ?? "and",
  }));
}

const setsField = (command?: Command): boolean => command !== undefined && "field" in command && command.field !== "";

/** The clause has yet to name its field, and what follows does: "type stop and go into Notes". */
function isInsideValue(clause: string, command: Command | undefined, right: string): boolean {
  if (setsField(command) || operates(right)) return false;
  const after = veiled(right);
  return types(clause) ? / (into|in|as) /i.test(after) : Boolean(selects(clause)) && /^\S+ from /i.test(after);
}

/** A verb with a capital is part of a name, as in "Stop and Go", unless it begins a sentence. */
function beginsClause(next: string, { kind, right }: Joint): boolean {
  const said = imperative(next);
  if (said !== next || splitPlace(right) || / should(n['’]t)? /.test(veiled(next))) return true;
  if (kind === "stop" && readByForm(said)) return true;
  return startsWithVerb(said) && (kind === "stop" || /^\p{Ll}/u.test(said) || click(said).manner === "literal");
}

function cutAt(joint: Joint): Pick<Cut, "rest" | "sure"> | undefined {
  const { kind, right } = joint;
  const clause = imperative(withoutPoliteness(joint.left));
  // In "Please, click Save", the comma follows no clause.
  if (kind === "and" && imperative(`${joint.left}, ${right}`) === right) return undefined;
  // Nor does it in "under Roles, pick Developer".
  if (kind === "and" && isPlace(clause) && selects(right)) return undefined;
  const [command] = readClause(clause);
  const verb = sharedVerb(clause)?.verb;
  const listed = verb ? `${verb} ${right}` : right;
  if (kind === "path")
    return command?.kind === "click" && (verb || !clause.includes(" ")) ? { rest: listed, sure: true } : undefined;
  const next = withoutPoliteness(jointsOf(right)[0]?.left ?? right);
  if (isInsideValue(clause, command, right) || (kind !== "then" && continues(next))) return undefined;
  if (kind === "then") return { rest: right, sure: true };
  if (beginsClause(next, joint)) {
    // In "search for stop and go", a verb that stands alone may be the end of the value.
    const value = command && "value" in command && !isGiven(command.value) ? command.value : "";
    const endsInValue = value !== "" && clause.endsWith(value) && !imperative(next).includes(" ");
    if (endsInValue && command?.kind === "search" && fold(next) !== "submit") return undefined;
    // Two verbs side by side may share what follows: "search for how to delete and restore files".
    const pairsVerbs =
      kind === "and" &&
      value !== "" &&
      clause.endsWith(value) &&
      wordsOf(value).at(-1)?.action &&
      !surelyCommands(next);
    return { rest: right, sure: !(endsInValue || pairsVerbs) || Boolean(finishes(next)) };
  }
  const [item] = verb ? readClause(`${verb} ${next}`) : [];
  if ((setsField(command) && setsField(item)) || (command?.kind === "read" && item?.kind === "read"))
    return { rest: listed, sure: true };
  if (command?.kind !== "click" && command?.kind !== "tick") return undefined;
  // "Delete orders 3 and 4" deletes the second too.
  const own = !verb && wordsOf(clause)[0]?.action ? `${clause.split(" ")[0]} ${right}` : listed;
  return { rest: own, sure: verb !== undefined && isGiven(clause.slice(verb.length).trim()) && isGiven(next) };
}

/** The places where a sentence's first clause may end, in order, and last of all the sentence's own end. */
export function cutsOf(sentence: string): Cut[] {
  const cuts = jointsOf(sentence).flatMap((joint) => {
    const cut = cutAt(joint);
    return cut ? { ...joint, ...cut } : [];
  });
  return [...cuts, { left: sentence, right: "", kind: "then", rest: "", sure: true }];
}
