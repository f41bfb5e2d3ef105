import {
  type Command,
  type CommandOf,
  fillKnown,
  form,
  parseSentence,
  readSentence,
  SIGNING_IN,
  splitIdentifier,
  targetsOf,
  templateNames,
} from "../../language/index.js";
import { type Challenge, type Control, isNextPage, isUsable, readingsOn, takesSecret } from "../../page/index.js";
import { only } from "../../util/index.js";
import type { GoalQuestion, Move } from "../decider.js";
import { clickOn } from "../wording/commands.js";
import { isOnPage } from "./controls/choose.js";
import { endingOf } from "./goal-ending.js";
import { interpret } from "./interpret.js";

// With no model, a goal is read by the grammar of steps, and each of its commands runs as a script's would.

const MOST_LOOKS = 12;
/** A script's author has seen the page, and may say "don't subscribe" of a box. A goal's author is setting a condition. */
const sets = form(String.raw`(?:.*? )??(?<word>until|when|whenever|while|without|do not|don['’]t|never|or else)\b.*`);
const signsIn = form(`${SIGNING_IN}(?: (?:to|with|using) .+)?`);

/** Why the goal's words cannot be followed, known before anything is pressed. */
export function refusalOf(goal: string): string | undefined {
  const commands = parseSentence(goal);
  const [condition] = commands.flatMap((command) =>
    command.kind === "unclear" ? command.phrase : targetsOf(command).flatMap(({ text }) => sets(text)?.word ?? []),
  );
  if (condition) return `The goal sets a condition ("${condition}"), which needs a model or a script.`;
  if (commands.some(({ kind }) => kind === "upload")) return "A goal cannot name a file. Write the steps out.";
  return commands.length === 0 ? "The goal asks for nothing that can be done." : undefined;
}

/** An empty field that one of the task's facts or secrets is named for is filled, though the goal does not mention it. */
function withFacts(command: CommandOf<"form">, { goal, values, secrets }: GoalQuestion): Command {
  const unspoken = [...Object.keys(values), ...secrets].filter((name) => !templateNames(goal).includes(name));
  const entries = unspoken.map((name) => ({ names: [splitIdentifier(name)], value: `\${${name}}`, optional: true }));
  return { ...command, entries: [...command.entries, ...entries] };
}

const isFolded = ({ role, expanded, current }: Control): boolean =>
  role === "tab" ? !current && !expanded : expanded === false && role !== "select" && role !== "textbox";

/** Where a person would look next for something that is not in sight: a tab, a folded section, the next page. */
function lookFurther({ page, past }: GoalQuestion, rest: string): Control | undefined {
  const looks = past.filter(({ act }) => act.rest === rest && act.control);
  const isNew = ({ id }: Control): boolean =>
    looks.every(
      (look) => look.act.control?.id !== id && !look.page.controls.some((old) => old.id === id && !isFolded(old)),
    );
  const folded = page.controls.filter((one) => isUsable(one) && isFolded(one) && isNew(one));
  // In a wizard, Next sends a form. Only in a list does it just turn the page.
  const pager = only(
    page.controls.filter((one) => isUsable(one) && !one.form && one.role !== "menuitem" && isNextPage(one)),
  );
  return looks.length < MOST_LOOKS ? (folded.find(({ fresh }) => fresh) ?? folded[0] ?? pager) : undefined;
}

/** The goal's next command, or how it ends. */
export function nextMove(question: GoalQuestion, challenge: Challenge | undefined): Move {
  const { goal, values, secrets, past, page } = question;
  const last = past.at(-1);
  // A look that led nowhere is no failure of the goal's.
  const refusal = last ? !last.act.control && last.failure : refusalOf(goal);
  if (refusal) return { kind: "blocked", reason: refusal };
  const left = last ? last.act.rest : goal;
  if (left === undefined)
    return { kind: "blocked", reason: "A model began it, and its words alone do not say what is left." };
  if (last && left === "") return endingOf(question, last);

  const readings = readingsOn(page, readSentence(left), values);
  const isSignIn = ({ command }: { command: Command }): boolean =>
    command.kind === "form" && command.verb === "sign in";
  const { command, rest } =
    readings.find((one) => isSignIn(one) && !one.early && secrets.length > 0) ?? interpret({ readings, page, values });
  if (command.kind === "form") return { kind: "act", command: withFacts(command, question), rest };
  const signIn = withFacts(
    { kind: "form", said: "sign in", opener: "sign in", verb: "sign in", entries: [] },
    question,
  );
  const maySignIn = secrets.length > 0 && !past.some(({ act }) => isSignIn(act));
  if (maySignIn && command.kind === "click" && signsIn(command.target)) return { kind: "act", command: signIn, rest };

  const [aim] = targetsOf(command);
  const inSight =
    aim &&
    isOnPage({ ...aim, text: fillKnown(aim.text, values), value: aim.value && fillKnown(aim.value, values) }, page);
  if (
    !inSight &&
    challenge?.kind === "login" &&
    maySignIn &&
    secrets.some((name) => takesSecret(challenge.field, name))
  )
    return { kind: "act", command: signIn, rest: left };
  if (!aim || inSight || command.optional) return { kind: "act", command, rest };
  if (challenge) return { kind: "blocked", reason: `Nothing on the page does "${fillKnown(command.said, values)}".` };
  const control = lookFurther(question, left);
  return control
    ? { kind: "act", command: clickOn(control, question), control, rest: left }
    : { kind: "act", command, rest };
}
