import type { Control, PageContent } from "../../page/index.js";
import { matcherFor, termsOf } from "../local/language/terms.js";
import type { GoalQuestion, Played } from "./move.js";
import type { Part } from "./reading/index.js";
import { filled, hasName, namesIn } from "./reading/text.js";

const DEAD_END = /\b(404|403|not found|forbidden|access denied|unauthori[sz]ed|something went wrong|server error)\b/i;
const SUCCESS =
  /\b(success\w*|saved|sent|created|added|updated|deleted|removed|done|complete\w*|thank\w*|confirmed|received)\b/i;
/** "Not deleted", "nothing was added", "no rows were updated". */
const NO_SUCCESS = new RegExp(
  String.raw`(?:\b(?:not|never|nothing|no(?! errors?\b))|n['’]t)(?: \w+){0,3} ${SUCCESS.source}`,
  "i",
);
/** "If you have not received it, …" reports nothing. */
const SUPPOSING = /\bif\b[^.!]*|[^.!]*\?/gi;
const ONLY_LEADS_ON = /^(search|find|next|continue|preview)\b/i;
const LONGEST = 120;

const quote = (text: string): string => `"${text.slice(0, LONGEST)}"`;
const STATE = ["role", "label", "value", "filled", "checked", "current", "expanded", "hidden", "covered"] as const;
const stateOf = (control: Control): string => STATE.map((part) => control[part]).join();

/** What the page calls itself, and what it has open. */
function titlesOf(page: PageContent): string[] {
  const open = page.controls.filter(({ current, expanded }) => current || expanded).map(({ label }) => label);
  const headings = page.passages.filter(({ kind }) => kind === "heading").map(({ text }) => text);
  return [page.heading ?? "", page.dialog?.text ?? "", ...open, page.title, ...headings].filter(Boolean);
}

/** What is on the page that was not before. */
function changeSince(before: PageContent, page: PageContent): string | undefined {
  const old = new Set([...before.notices, ...before.passages.map(({ text }) => text)]);
  const text = [...page.notices, ...page.passages.map((passage) => passage.text)].find((one) => one && !old.has(one));
  if (text) return `The page now shows ${quote(text)}`;
  if (page.url !== before.url) return `The page is now ${quote(page.heading ?? page.title)}`;
  const [was, is] = [before, page].map(({ controls, passages }) => `${controls.map(stateOf)}${passages.length}`);
  return was === is ? undefined : "The page's controls have changed";
}

/** The texts that could show that a goal was reached: what the page calls itself, and what the run has brought about. */
export function showings({ page, past }: GoalQuestion): string[] {
  const atFirst = new Set((past[0]?.page ?? page).passages.map(({ text }) => text));
  const changed = page.passages.map(({ text }) => text).filter((text) => !atFirst.has(text));
  const set = page.controls.filter(
    ({ id, checked }) => checked !== undefined && past.some(({ act }) => act.control?.id === id),
  );
  const states = set.map(({ label, checked }) => `${label} is ${checked ? "ticked" : "unticked"}`);
  const read = past.flatMap(({ act: { step }, failure }) =>
    step.kind === "read" && !failure ? `${step.what} was read` : [],
  );
  return [...new Set([...page.notices, ...read, ...states, ...titlesOf(page), ...changed])].filter(Boolean);
}

/** A page may say in quite a neutral voice that nothing happened. */
function complaintsOf({ complaints = [], notices }: PageContent): string[] {
  return [...complaints, ...notices.filter((text) => NO_SUCCESS.test(text.replace(SUPPOSING, "")))];
}

/** Why the goal cannot have been reached, whatever a decider thinks. */
export function objection({ page, past }: GoalQuestion): string | undefined {
  const last = past.at(-1);
  if (last?.failure) return `The last action failed: ${last.failure}`;
  const atFirst = complaintsOf(past[0]?.page ?? page);
  const complaint = complaintsOf(page).find((text) => !atFirst.includes(text));
  if (complaint && last) return `The page objects: ${quote(complaint)}`;
  const deadEnd = [page.heading, page.title].find((text) => DEAD_END.test(text ?? ""));
  return deadEnd && `The page says ${quote(deadEnd)}`;
}

/** A name in the goal that was never typed, pressed or arrived at. A list that merely has it does not count. */
export function unmetName({ goal, values, page, past }: GoalQuestion): string | undefined {
  const fill = (text: string): string => filled(text, values);
  const acted = past.flatMap(({ act, failure }) =>
    failure ? [] : [fill(JSON.stringify(act.step)), act.control?.label, act.control?.row && act.control.context],
  );
  const read = past.some(({ act }) => act.step.kind === "read");
  const places = [page, ...past.map((played) => played.page)].flatMap(titlesOf);
  const seen = [...acted, ...places, ...page.notices, ...(read ? page.passages.map(({ text }) => text) : [])];
  const literal = namesIn(goal).filter((name) => /[\d@]|\$\{/.test(name) || goal.includes(`"${name}"`));
  return literal.map(fill).find((name) => name.length > 2 && !seen.some((text) => text && hasName(text, name)));
}

function arrival(target: string, page: PageContent, last: Played | undefined): string | undefined {
  const terms = termsOf(target).filter(({ word }) => word.weight === 1);
  const names = namesIn(target);
  const match = matcherFor(terms);
  const fresh = page.url === last?.page.url ? page.passages.filter((one) => one.fresh).map(({ text }) => text) : [];
  const title = [...titlesOf(page), ...fresh].find((text) =>
    names.length > 0 ? names.every((name) => hasName(text, name)) : match(text).found.some(Boolean),
  );
  if (title) return `The page shows ${quote(title)}`;
  const control = last?.act.control;
  if (control?.expanded === false) return last && changeSince(last.page, page);
  // A link that bears the very name, and has led where it points.
  const followed = control?.href === page.url && page.url !== last?.page.url;
  const bears = names.every((name) => hasName(`${control?.label} ${control?.context}`, name));
  return followed && bears ? `The link ${quote(control.label)} led here` : undefined;
}

/** A deed that only led to another page, or brought up a form, has not been done. */
function outcome(page: PageContent, last: Played): string | undefined {
  const notice = page.notices.find((text) => SUCCESS.test(text) && !last.page.notices.includes(text));
  if (notice) return `The page says ${quote(notice)}`;
  const { label = "", href = "" } = last.act.control ?? {};
  const onlyMoved = ONLY_LEADS_ON.test(label) || (href === page.url && href !== last.page.url);
  if (onlyMoved && !last.sent) return undefined;
  const known = new Set(last.page.controls.filter(({ hidden }) => !hidden).map(({ role, label }) => role + label));
  const asksMore = page.controls.some(
    ({ role, label, hidden, inputType, region }) =>
      role === "textbox" &&
      !hidden &&
      inputType !== "search" &&
      !region.startsWith("search") &&
      !known.has(role + label),
  );
  const justOpened = page.dialog !== undefined && page.dialog.text !== last.page.dialog?.text;
  if (justOpened && SUCCESS.test(page.dialog?.text ?? "") && !page.dialog?.text.includes("?"))
    return changeSince(last.page, page);
  return (asksMore || justOpened) && !last.sent ? undefined : changeSince(last.page, page);
}

/** What on the page shows that the goal's last part took effect. */
export function evidenceFor(part: Part, { page, past, values }: GoalQuestion): string | undefined {
  const last = past.at(-1);
  if (part.kind === "press" && part.purpose === "visit")
    return arrival(filled(part.names[0] ?? part.subject ?? "", values), page, last);
  if (!last) return undefined;
  if (part.kind === "read") return `Read ${part.into} from the page`;
  if (part.kind === "submit" && part.verb === "sign in") {
    const asksAgain = page.controls.some(({ inputType, hidden }) => inputType === "password" && !hidden);
    return asksAgain ? undefined : changeSince(last.page, page);
  }
  if (part.kind === "submit" && part.verb !== "search") return outcome(page, last);
  if (part.kind === "press" && part.purpose === "deed") return outcome(page, last);
  const focused = page.controls.find(({ id, focused }) => focused && id === last.act.control?.id);
  if (focused?.role === "textbox") return "The field has the focus";
  // These steps read back what they set, so a value that was already right counts too.
  const readBack = part.kind === "type" || part.kind === "tick" || part.kind === "select";
  return changeSince(last.page, page) ?? (readBack ? "The field holds the value" : undefined);
}
