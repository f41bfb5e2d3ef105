import { fold } from "../../language/index.js";
import type { Control } from "../../page/index.js";
import type { StepOf } from "../../task/index.js";
import { SurefootError } from "../../util/index.js";
import { expectCondition } from "../conditions.js";
import { mayHaveClauses } from "../sentence/clauses.js";
import { type Intent, parseSentence } from "../sentence/parse.js";
import { pressDescribed } from "../sentence/press.js";
import type { Found } from "../turn/choose-control.js";
import { awaitEffect } from "../turn/effect.js";
import { Finder } from "../turn/find.js";
import { mentions } from "../turn/labels.js";
import { perform } from "../turn/perform.js";
import { click, pressKey } from "../turn/press.js";
import { asControl } from "../turn/text-controls.js";
import type { Turn } from "../turn/turn.js";
import { setValue } from "../widgets/choose.js";
import { setTicked } from "../widgets/tick.js";
import { openPage } from "./browse.js";
import { chooseDescribed } from "./choose.js";

type Of<Kind> = Extract<Intent, { kind: Kind }>;

const SCROLL_MOVES = ["down", "up", "left", "right", "top", "bottom"] as const;
const SMALL_WORDS = new Set(["the", "for", "and", "box", "checkbox", "option"]);

export async function doStep(turn: Turn, step: StepOf<"do">): Promise<void> {
  const intents = parseSentence(step.text, mayHaveClauses(step.text) ? (await turn.see()).controls : []);
  for (const [at, intent] of intents.entries()) {
    await carryOut(turn, intent, intents[at + 1]);
    turn.progress.renew();
  }
}

async function carryOut(turn: Turn, intent: Intent, then: Intent | undefined): Promise<unknown> {
  const press = (text: string): Promise<void> => pressDescribed(turn, text, { last: !then });
  switch (intent.kind) {
    case "press":
      return press(intent.text);
    case "point":
      return point(turn, intent);
    case "tick":
      if (intent.otherwise && !(await offersBox(turn, intent.text))) return press(intent.otherwise);
      return new Finder(turn).use({ use: "tick", text: intent.text }, (found) => setTicked(turn, found, intent.ticked));
    case "type":
      return type(turn, {
        ...intent,
        stay: intent.stay || (then?.kind ?? turn.setting.next?.kind) === (then ? "key" : "press"),
      });
    case "search":
      return search(turn, intent, then);
    case "choose":
      if (intent.otherwise && (await offersLabel(turn, intent.otherwise))) return press(intent.otherwise);
      return chooseDescribed(turn, intent);
    case "drag":
      return drag(turn, intent);
    case "scroll":
      return scroll(turn, intent);
    case "key":
      return pressKey(turn, intent.key);
    case "browse":
      return openPage(turn, turn.fill(intent.url));
    case "expect":
      return expectCondition(turn, { kind: "sentence", text: intent.statement });
    case "move":
      return move(turn, intent);
  }
}

/** Whether the page has a box that shares a word with `text`. If not, "enable" and "check" name a button. */
async function offersBox(turn: Turn, text: string): Promise<boolean> {
  await turn.calm();
  const words = fold(turn.fill(text))
    .split(/[^\p{L}\p{N}]+/u)
    .filter((word) => word && !SMALL_WORDS.has(word));
  const boxes = (await turn.see()).controls.filter(({ checked }) => checked !== undefined);
  if (/\b(check ?)?box\b/i.test(text)) return true;
  return boxes.some(({ label, context }) => words.some((word) => mentions(`${label} ${context ?? ""}`, word)));
}

/** "Select from library" and "Set status to away" may be a control's very name. */
async function offersLabel(turn: Turn, clause: string): Promise<boolean> {
  const words = turn.fill(clause);
  return (await turn.see()).controls.some(({ label, role }) => role !== "select" && mentions(label, words));
}

function point(turn: Turn, { gesture, text }: Of<"point">): Promise<Found> {
  return new Finder(turn).use({ use: "point", text }, async (found) =>
    gesture === "hover"
      ? Boolean(await perform(turn, { gesture, control: found.control }, found))
      : click(turn, found, gesture),
  );
}

async function type(turn: Turn, { field, value, append, stay }: Omit<Of<"type">, "kind">): Promise<Control> {
  const typing = { text: turn.fill(value), append, stay };
  const page = field === "" ? await turn.see() : undefined;
  const control = page?.controls.find(({ role, focused }) => role === "textbox" && focused);
  if (page && control && (await setValue(turn, { control, page }, typing))) return control;
  const target = { use: "type", text: field || "the text box", value: typing.text } as const;
  return (await new Finder(turn).use(target, (found) => setValue(turn, found, typing))).control;
}

/** Types, then presses Enter. A list that narrows as one types needs no more than the typing. */
async function search(turn: Turn, { field, value }: Of<"search">, then: Intent | undefined): Promise<void> {
  const box = await type(turn, { field, value, stay: true });
  if (then?.kind === "key") return;
  const typed = await turn.session.settle("response", turn.progress);
  try {
    await pressKey(turn, "Enter");
  } catch (error) {
    if (!(error instanceof SurefootError) || error.code !== "no_effect") throw error;
    const page = await turn.see();
    const control = page.controls.find(
      ({ role, label, box: [, top] }) =>
        role === "button" && /search|find|^go$/i.test(label) && Math.abs(top - box.box[1]) < 60,
    );
    if (control) await click(turn, { control, page });
    else if (!typed.drew && !typed.busy) throw error;
  }
}

async function drag(turn: Turn, { text, onto, side }: Of<"drag">): Promise<void> {
  const finder = new Finder(turn);
  const destination = { use: "point", text: onto } as const;
  const carry = async (found: Found): Promise<boolean> => {
    finder.passOver(found.control);
    const action = {
      gesture: "drag",
      control: found.control,
      onto: (await finder.find(destination)).control,
      side,
    } as const;
    const effect = await perform(turn, action, found);
    if (effect && !(await awaitEffect(turn, effect)).changed)
      throw new SurefootError("no_effect", "The drag changed nothing.");
    return effect !== undefined;
  };
  await finder.use({ use: "point", text }, carry, [destination]);
}

async function scroll(turn: Turn, { where: written, text }: Of<"scroll">): Promise<unknown> {
  const direction = written && fold(turn.fill(written)).replace("end", "bottom");
  const where = SCROLL_MOVES.find((move) => move === direction);
  if (direction && !where)
    throw new SurefootError("no_match", `A pane scrolls ${SCROLL_MOVES.join(", ")}, and not "${direction}".`);
  if (!text) return perform(turn, { gesture: "scroll", where: where ?? "down" }, { page: await turn.see() });
  // A pane has no words of its own, but what it holds carries its name.
  const page = await turn.read();
  const inside =
    where &&
    page.passages.findLast(({ section, region }) =>
      [section, region.split(": ")[1]].some((name) => name && mentions(turn.fill(text), name)),
    );
  if (inside) return perform(turn, { gesture: "scroll", where, control: asControl(inside) }, { page });
  return new Finder(turn).use({ use: "point", text }, async (found) => {
    const { control } = found;
    return Boolean(
      await perform(turn, where ? { gesture: "scroll", where, control } : { gesture: "hover", control }, found),
    );
  });
}

async function move(turn: Turn, { gesture }: Of<"move">): Promise<void> {
  const effect = await perform(turn, { gesture }, { page: await turn.see() });
  if (effect && (effect.changed || gesture === "click_away")) return;
  throw new SurefootError("no_effect", `There is nowhere to ${gesture === "click_away" ? "click" : "go"}.`);
}
