import { fold } from "../../../language/index.js";
import type { Control } from "../../../page/index.js";
import type { Act } from "../move.js";
import type { PartOf } from "../reading/index.js";
import { fillFromFacts, takesSecret } from "./fields.js";
import { isUsable, only, type Proposal, type Situation } from "./situation.js";

const FINISHING_WORDS = ["save", "submit", "send", "continue", "ok"];
const LEADS_ON = /^(search|find|next|go)\b/i;
const ASKS_AGAIN = /\bare you sure\b|\bdo you (really )?want\b|\bplease confirm\b|\bcan(not|'t) be undone\b/i;

/** Sends the form that was last filled, once the task's facts are in it. */
export function proposeSubmit(situation: Situation, { verb }: PartOf<"submit">): Proposal {
  const { controls, past } = situation;
  const filling = verb === "search" ? undefined : fillFromFacts(situation);
  if (filling) return filling;
  if (verb === "sign in" && controls.some((one) => one.inputType === "password" && isUsable(one) && !one.filled))
    return undefined;
  const field = past.findLast(({ act }) => act.step.kind === "enter" || act.step.kind === "choose")?.act.control;
  const opener = past.findLast(({ act }) => act.step.kind === "do")?.act.control;
  const buttons = controls.filter(
    (one) =>
      isUsable(one) && one.role !== "textbox" && one.id !== opener?.id && (!field?.form || one.form === field.form),
  );
  const sending = buttons.filter(({ submits }) => submits);
  const words = [verb, ...FINISHING_WORDS];
  const among = (candidates: Control[]): Control | undefined =>
    // "Save" comes before "Save and add another", though the verb be "add".
    words.map((word) => candidates.find(({ label }) => fold(label) === word)).find(Boolean) ??
    words.map((word) => situation.match("press", word, candidates)).find(Boolean);
  const control =
    verb === "search" && !field?.form
      ? situation.match("press", verb, buttons)
      : (among(sending) ??
        among(buttons) ??
        only(sending) ??
        only(buttons.filter(({ role, label }) => role === "button" && LEADS_ON.test(label))));
  if (control) return situation.click(control);
  if (verb === "save") return "met";
  return field?.role === "textbox" && situation.tried.every(({ failure }) => !failure)
    ? { kind: "act", step: { kind: "press", key: "Enter" } }
    : undefined;
}

/** A sign-in form that stands in the way, when the task has a password for it. It is sent once at most. */
export function signInFirst(situation: Situation): Act | undefined {
  const { controls, secrets, past } = situation;
  const box = only(controls.filter((one) => one.inputType === "password" && isUsable(one)));
  const typedAt = past.findIndex(({ act }) => act.control?.inputType === "password");
  if (!box || !secrets.some((name) => takesSecret(box, name)) || (typedAt >= 0 && typedAt < past.length - 1))
    return undefined;
  const proposal =
    situation.match("press", "sign in") &&
    proposeSubmit(situation, { kind: "submit", verb: "sign in", said: "sign in" });
  return proposal === "met" ? undefined : proposal;
}

/** The page's question, when the last action only brought up "Are you sure?". */
export function openQuestion({ page, past }: Situation): string | undefined {
  const before = new Set(past.at(-1)?.page.passages.map(({ text }) => text));
  return page.passages.find(({ text }) => ASKS_AGAIN.test(text) && !before.has(text))?.text;
}

export function confirm(situation: Situation, verb: string): Act | undefined {
  const buttons = situation.controls.filter((one) => isUsable(one) && one.role === "button");
  const control = ["yes", "confirm", verb, "ok"].map((word) => situation.match("press", word, buttons)).find(Boolean);
  return control && { ...situation.click(control), risky: true };
}
