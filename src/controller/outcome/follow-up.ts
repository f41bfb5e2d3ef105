import { ASKS_TO_REVIEW, fold, LABELS, mentionsCode, opensWithDeed, STEP_OF, words } from "../../language/index.js";
import {
  type Confirmation,
  type Control,
  dismisses,
  isChrome,
  isField,
  isSearchBox,
  type PageSnapshot,
} from "../../page/index.js";
import { commandsOf } from "../../task/index.js";
import { controlOf, hasCommitted, isEdit, isSentOn, saysItWrites, type Traffic, writesOf } from "./evidence.js";
import { exchangesOf, type Taken, trafficOf } from "./taken.js";
import { tellsOfSuccess } from "./weigh.js";

// Not every page that wants more puts a question. It may open a form, show what is about to be sent, offer the ways out
// of a conflict, or ask for a code. What tells is that controls have come up which would do what the step was to do.

const MOST_NAMED = 4;

const isButton = ({ role }: Control): boolean => role === "button";

/** The controls that the page did not have before the action. */
function cameUp(traffic: Traffic, page: PageSnapshot): Control[] {
  const { record, effect } = traffic;
  const before = record.action.page.controls.filter(({ hidden }) => !hidden);
  const [ids, labels] = [new Set(before.map(({ id }) => id)), new Set(before.map(({ label }) => label))];
  const isTwin = ({ label, row }: Control): boolean => label === controlOf(record)?.label && !row && !effect.navigated;
  const isNew = (one: Control): boolean =>
    !ids.has(one.id) && (!labels.has(one.label) || (isTwin(one) && !hasCommitted(traffic)));
  return page.controls.filter(
    (one) => isNew(one) && !one.hidden && !one.covered && !isChrome(one) && !isSearchBox(one),
  );
}

/** The step says that it changes something, and is the last that could. One that only says what to click promises nothing. */
function promisesChange({ context, record, effect }: Taken, isLast: boolean): boolean {
  const step = context.page.shown;
  const kinds = (context.origin.upcoming ?? [])
    .slice(0, 1)
    .flatMap(commandsOf)
    .map(({ kind }) => kind);
  // Whoever reads what has opened, or checks a new page, wanted no more than to open it.
  const isLookedAt = kinds.includes("read") || (effect.navigated && kinds.includes("verify"));
  if (isEdit(record) || isLookedAt || LABELS.SHOWS.starts(step)) return false;
  return opensWithDeed(step) || (isLast && LABELS.CHANGES.starts(step));
}

/** What the page still waits for after a press that was to change something. `isLast` when no action follows. */
export function followUpOn(taken: Taken, page: PageSnapshot, isLast: boolean): Confirmation | undefined {
  const { context, record, effect, messages } = taken;
  const traffic = trafficOf(taken);
  const controls = cameUp(traffic, page);
  const buttons = controls.filter(isButton);
  const fields = controls.filter((one) => isField(one) || one.role === "radio");
  const [verb] = words(context.page.shown);
  const goesAhead = ({ label, row }: Control): boolean =>
    !dismisses(label) &&
    !LABELS.RETREATS.covers(label) &&
    (LABELS.GOES_ON.starts(label) || (!row && words(label)[0] === verb));
  const retreats = controls.some(({ label }) => LABELS.RETREATS.starts(label));
  const shown = messages.filter(({ gone }) => !gone).map(({ text }) => text);
  const asks = shown.find((text) => /[?？]/.test(text));
  const heading = page.heading === record.action.page.heading ? "" : (page.heading ?? "");

  const waits = (): boolean => {
    // An address may only have opened the form.
    const hasOnlyAsked = writesOf(traffic).every(({ what }) => what.startsWith("GET ")) && !effect.stored;
    const offersDeed = buttons.some(goesAhead) && (retreats || fields.length > 0 || ASKS_TO_REVIEW.test(fold(heading)));
    if (hasOnlyAsked && offersDeed && !isSentOn(traffic) && promisesChange(taken, isLast)) return true;
    if (!hasCommitted(traffic) || isEdit(record)) return false;
    const insists = controls.some(({ label, row }) => !row && LABELS.INSISTS.has(label));
    if (insists && !(isSentOn(traffic) && isAnswered(taken))) return true;
    const hasMoreSteps =
      [heading, ...shown].some((text) => STEP_OF.test(fold(text))) ||
      controls.some(({ role, required, checked }) => role === "checkbox" && required && !checked);
    const isOwnDeed = opensWithDeed(context.page.shown) && !LABELS.SAVES.starts(context.page.shown);
    if (hasMoreSteps && isOwnDeed && buttons.some(({ label }) => LABELS.GOES_ON.has(label))) return true;
    if (isAnswered(taken)) return false;
    const hadPassword = record.action.page.controls.some(({ inputType }) => inputType === "password");
    if (
      fields.some(
        ({ inputType, label }) =>
          inputType === "code" || mentionsCode(label) || (inputType === "password" && !effect.navigated),
      )
    )
      return !hadPassword;
    // A server that answers a form with another that only has buttons is asking which.
    const isOnlyChoice = fields.length === 0 && buttons.some(({ submits, row }) => submits === "post" && !row);
    const isWayBack =
      controls.some(({ label }) => LABELS.RETREATS.covers(label)) &&
      buttons.some(({ label }) => ![LABELS.DESTROYS, LABELS.RETREATS, LABELS.SHOWS].some((list) => list.starts(label)));
    if (effect.navigated && !isSentOn(traffic) && isOnlyChoice && (isWayBack || buttons.some(goesAhead))) return true;
    if (!saysItWrites(record) && !promisesChange(taken, isLast)) return false;
    if (ASKS_TO_REVIEW.test(fold(heading)) && fields.length === 0) return buttons.some(goesAhead);
    const choices = buttons.filter(({ label, row }) => !row && !dismisses(label) && !LABELS.UNDOES.covers(label));
    const isStill = page.controls.some(({ id, disabled }) => id === controlOf(record)?.id && !disabled);
    return asks ? choices.length > 0 && (isStill || retreats) : choices.length > 1 && isStill && retreats;
  };
  const offers = (buttons.length > 0 ? buttons : controls)
    .slice(0, MOST_NAMED)
    .map(({ label }) => label)
    .join(" / ");
  return waits() ? { text: [asks ?? (heading || shown[0]), offers].filter(Boolean).join(": "), controls } : undefined;
}

/** The server or the page has said outright that it is done. */
export function isAnswered(taken: Taken): boolean {
  return (
    exchangesOf(taken).some(({ answer }) => answer.kind === "affirmed") ||
    tellsOfSuccess({
      messages: taken.messages.map((one) => ({ ...one, report: taken.reports.get(one.text) ?? "objection" })),
    })
  );
}
