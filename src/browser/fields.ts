import type { Frame, Keyboard } from "playwright";
import { SurefootError } from "../util/index.js";
import { type FieldAction, isObstacle } from "./action.js";
import { ask, handleOf } from "./frames.js";
import type { Obstacle } from "./page/protocol.js";
import { expectedOf, orDetached, point } from "./pointer.js";

type Of<Gesture> = Extract<FieldAction, { gesture: Gesture }>;

/** Longer text is inserted whole, with only its last character as a key. */
const MOST_KEYS = 80;
const CHOOSER_MS = 3000;

/** Line breaks and tabs go in as text. As keys they would submit the form or leave the field. */
async function sendKeys(keyboard: Keyboard, text: string): Promise<void> {
  const characters = [...text];
  const keyed = characters.splice(characters.length > MOST_KEYS ? -1 : 0);
  if (characters.length > 0) await keyboard.insertText(characters.join(""));
  for (const character of keyed) {
    await (/[\r\n\t]/.test(character) ? keyboard.insertText(character) : keyboard.type(character));
  }
}

async function typeCode(frame: Frame, { control, text }: Of<"type">): Promise<undefined> {
  for (const [index, character] of [...text.replace(/[\s-]/g, "")].entries()) {
    if ((await ask(frame, "focusCodeBox", control.id, index)) !== true) break;
    await frame.page().keyboard.type(character);
  }
}

export async function type(frame: Frame, action: Of<"type">): Promise<Obstacle | undefined> {
  const { control, text } = action;
  const { keyboard } = frame.page();
  const plan = orDetached(await ask(frame, "prepareField", expectedOf(control)));
  if (isObstacle(plan)) return plan;
  if (control.inputType === "code") return typeCode(frame, action);
  // An editor keeps a selection of its own, which follows the keyboard more surely than a script.
  if (action.append) await keyboard.press("ControlOrMeta+End");
  else if (plan.editor && !plan.empty) await keyboard.press("ControlOrMeta+A");
  const multiline = plan.editor || control.inputType === "textarea";
  const wantsKeys = plan.byKey && !multiline;
  if (text === "") await (plan.empty ? undefined : keyboard.press("Delete"));
  else if (action.way === "keys" || wantsKeys !== (action.way === "other")) await sendKeys(keyboard, text);
  else await keyboard.insertText(text);
  return undefined;
}

export async function choose(frame: Frame, { control, option, again }: Of<"choose">): Promise<Obstacle | undefined> {
  const expected = expectedOf(control);
  if (typeof option === "number") return orDetached(await ask(frame, "selectOption", expected, option, again));
  return orDetached(await ask(frame, "setValue", expected, option));
}

/** Hands the file to a file input, or to the chooser that any other control opens. */
export async function attach(frame: Frame, { control, file }: Of<"attach">): Promise<Obstacle | undefined> {
  if (control.role === "file") {
    const refused = orDetached(await ask(frame, "focus", expectedOf(control)));
    const input = refused ? null : await handleOf(frame, control.id);
    if (!input) return refused ?? { obstacle: "detached" };
    await input.setInputFiles(file);
    await input.dispose();
    return undefined;
  }
  const tab = frame.page();
  const opening = tab.waitForEvent("filechooser", { timeout: CHOOSER_MS }).catch(() => undefined);
  const obstacle = await point({ gesture: "click", control }, () => frame);
  if (obstacle) return obstacle;
  const chooser = await opening;
  if (!chooser) throw new SurefootError("no_effect", `Pressing "${control.label}" did not ask for a file.`);
  await chooser.setFiles(file);
  return undefined;
}
