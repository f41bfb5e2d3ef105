import { basename } from "node:path";
import type { ElementHandle, Frame, Keyboard } from "playwright";
import { SurefootError } from "../util/index.js";
import { type FieldAction, isObstacle } from "./action.js";
import { ask, handleOf, sessionOf } from "./frames.js";
import type { Obstacle } from "./page/protocol.js";
import { aim, DETACHED, expectedOf, orDetached, point } from "./pointer.js";

type Of<Gesture> = Extract<FieldAction, { gesture: Gesture }>;

/** Longer text is inserted whole, with only its last character as a key. */
const MOST_KEYS = 80;
const CHOOSER_MS = 3000;
const PASTE_MS = 1000;
const LONGEST_SECTION = 4;
/** Of the DevTools protocol's drag operations. */
const COPY = 1;

/** Line breaks and tabs go in as text. As keys they would submit the form or leave the field. In a list, a space would tick an option. */
async function sendKeys(keyboard: Keyboard, text: string, inList = false): Promise<void> {
  const characters = [...text];
  const keyed = characters.splice(characters.length > MOST_KEYS ? -1 : 0);
  if (characters.length > 0) await keyboard.insertText(characters.join(""));
  for (const character of keyed) {
    const isText = (inList ? /\s/ : /[\r\n\t]/).test(character);
    await (isText ? keyboard.insertText(character) : keyboard.type(character));
  }
}

async function typeCode(frame: Frame, { control, text }: Of<"type">): Promise<undefined> {
  for (const [index, character] of [...text.replace(/[\s-]/g, "")].entries()) {
    if ((await ask(frame, "focusCodeBox", control.id, index)) !== true) break;
    await frame.page().keyboard.type(character);
  }
}

/** Pastes, and has the editor give back all that it then holds. */
async function typeVerbatim(frame: Frame, { control, text }: Of<"type">): Promise<undefined> {
  const { keyboard } = frame.page();
  if (text === "") await keyboard.press("Delete");
  else if ((await ask(frame, "pasteCode", control.id, text)) === "ignored") await keyboard.insertText(text);
  // An editor may take a paste some tasks later.
  await ask(frame, "nextFrame");
  await ask(frame, "settle", "response", PASTE_MS);
  await keyboard.press("ControlOrMeta+A");
  await ask(frame, "copyCode", control.id);
  await keyboard.press("ArrowRight");
}

async function typeSections(frame: Frame, id: string, value: string): Promise<undefined> {
  const { keyboard } = frame.page();
  for (let index = 0; ; index++) {
    const keys = await ask(frame, "focusSection", id, value, index);
    if (typeof keys !== "string") return void (await ask(frame, "blur", id));
    await keyboard.type(keys);
    for (let left = keys ? 0 : LONGEST_SECTION; left > 0; left--) await keyboard.press("Delete");
  }
}

export async function type(frame: Frame, action: Of<"type">): Promise<Obstacle | undefined> {
  const { control, text } = action;
  const { keyboard } = frame.page();
  const plan = orDetached(await ask(frame, "prepareField", expectedOf(control)));
  if (isObstacle(plan)) return plan;
  if (control.inputType === "code") return typeCode(frame, action);
  if (control.inSections) return typeSections(frame, control.id, text);
  // An editor keeps a selection of its own, which follows the keyboard more surely than a script.
  if (action.append) await keyboard.press("ControlOrMeta+End");
  else if (plan.editor && !plan.empty) await keyboard.press("ControlOrMeta+A");
  if (control.verbatim) return typeVerbatim(frame, action);
  const multiline = plan.editor || control.inputType === "textarea";
  const wantsKeys = plan.byKey && !multiline;
  if (text === "") await (plan.empty ? undefined : keyboard.press("Delete"));
  else if (action.way === "keys" || wantsKeys !== (action.way === "other"))
    await sendKeys(keyboard, text, action.way === "keys" || control.lists);
  else await keyboard.insertText(text);
  return undefined;
}

export async function choose(frame: Frame, { control, option, again }: Of<"choose">): Promise<Obstacle | undefined> {
  const expected = expectedOf(control);
  if (typeof option === "number") return orDetached(await ask(frame, "selectOption", expected, option, again));
  return orDetached(await ask(frame, "setValue", expected, option));
}

/** Choosing files replaces those that an input holds, so the earlier ones are chosen again. */
async function setFiles(input: ElementHandle, { file, earlier = [], again }: Of<"attach">): Promise<undefined> {
  const namesIn = ({ multiple, files }: HTMLInputElement): string[] | undefined =>
    multiple ? Array.from(files ?? [], ({ name }) => name) : undefined;
  const held = earlier.length > 0 ? await (input as ElementHandle<HTMLInputElement>).evaluate(namesIn) : undefined;
  await input.setInputFiles([...earlier.filter((path) => held && (again || held.includes(basename(path)))), file]);
  await input.dispose();
}

async function drop(frame: Frame, { control, file }: Of<"attach">): Promise<Obstacle | undefined> {
  const spot = await aim(frame, { gesture: "hover", control });
  if (isObstacle(spot)) return spot;
  const cdp = await sessionOf(frame.page());
  const data = { items: [], files: [file], dragOperationsMask: COPY };
  await ask(frame, "watchDrop");
  for (const type of ["dragEnter", "dragOver"] as const)
    await cdp.send("Input.dispatchDragEvent", { type, ...spot, data });
  const accepts = (await ask(frame, "acceptsDrop")) === true;
  await cdp.send("Input.dispatchDragEvent", { type: accepts ? "drop" : "dragCancel", ...spot, data });
  if (!accepts)
    throw new SurefootError(
      "no_effect",
      `"${control.label}" did not ask for a file, and takes none that is dropped on it.`,
    );
  return undefined;
}

/** Hands the file to a file input, or to the chooser that any other control opens, or else drops it there. */
export async function attach(frame: Frame, action: Of<"attach">): Promise<Obstacle | undefined> {
  const { control } = action;
  if (control.role === "file") {
    if (!control.inputType) return drop(frame, action);
    const refused = orDetached(await ask(frame, "focus", expectedOf(control)));
    const input = refused ? null : await handleOf(frame, control.id);
    return input ? setFiles(input, action) : (refused ?? DETACHED);
  }
  const tab = frame.page();
  const opening = tab.waitForEvent("filechooser", { timeout: CHOOSER_MS }).catch(() => undefined);
  const obstacle = await point({ gesture: "click", control }, () => frame);
  if (obstacle) return obstacle;
  const chooser = await opening;
  if (chooser) return setFiles(chooser.element(), action);
  // The press has been made, so a control that it has changed is not to be found and pressed again.
  if (await drop(frame, action))
    throw new SurefootError("no_effect", `Pressing "${control.label}" did not ask for a file.`);
  return undefined;
}
