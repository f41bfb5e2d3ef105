import type { Message, Reaction } from "../../../page/index.js";
import { announceParting } from "../activity/announce.js";
import { afterThisTask, LOAD } from "../activity/cause.js";
import { pendingTimers, type Timer } from "../activity/timers.js";
import { selfAndAncestors, tidy } from "../dom.js";
import { hasShadowRoots, shadowOf } from "../hooks.js";
import { idOf } from "../ids.js";
import { isElement } from "../nodes.js";
import { NOTICE_SELECTOR } from "../notice-marks.js";
import { spinners } from "../see/spinners.js";
import { codeInputOf } from "../widgets/code.js";
import { type Block, BUTTONS, blockOf, invalidFields, isShown, messageOf, nameOfField, shownText } from "./describe.js";

// Notes each message as it comes up, since it may be gone by the time that anyone looks.

/** More new pieces of plain text than this are a view, and not an answer. */
const MOST_PLAIN = 12;
const MOST_KEPT = 40;
/** How many text nodes are looked at after one change, and in a document that has just loaded. */
const TEXTS_READ = { change: 400, document: 3000 };
const STARTING_MS = { least: 20, most: 3200 };
const LONGEST_PAGE = 200_000;

/** The page as it was at the last press, or at the first edit after it. */
interface Before {
  lines: string[];
  invalid: Set<Element>;
  spinners: Set<Element>;
}

let before: Before | undefined;
/** A press has been made since, and may have drawn anything. */
let isStale = false;
let known: { lines: Set<string>; text: string } | undefined;
let pressed: Element | undefined;
let plain = 0;
let entries = new Map<string, { element: Element; parent: Element | null; message: Message }>();
let buttons = new Set<Element>();
const changed = new Set<Node>();

function* textsIn(root: Node): Generator<Text> {
  if (root.nodeType === Node.TEXT_NODE) {
    if (root.nodeValue?.trim()) yield root as Text;
    return;
  }
  const shadow = isElement(root) ? shadowOf(root) : undefined;
  if (shadow) yield* textsIn(shadow);
  for (let child = root.firstChild; child; child = child.nextSibling) yield* textsIn(child);
}

function linesShown(): string[] {
  if (!document.body) return [];
  // `innerText` stops at a shadow root.
  const inShadows = hasShadowRoots()
    ? [...textsIn(document.body)].filter(({ parentElement }) => parentElement?.checkVisibility())
    : [];
  return [
    ...shownText(document.body)
      .slice(0, LONGEST_PAGE)
      .split(/[\n\t]+/),
    ...inShadows.map(({ data }) => data),
  ];
}

/** One word can be part of an old line by chance, so where it `standsOut` only a whole line is taken for it. */
function wasShown(text: string, standsOut = false): boolean {
  if (!known) {
    const lines = (before?.lines ?? []).map((line) => tidy(line).toLowerCase()).filter(Boolean);
    known = { lines: new Set(lines), text: ` ${lines.join(" ")} ` };
  }
  const line = text.toLowerCase();
  return known.lines.has(line) || ((line.includes(" ") || !standsOut) && known.text.includes(` ${line} `));
}

function note(block: Block): void {
  const { element, text, isMarked } = block;
  if (entries.has(text) || entries.size >= MOST_KEPT) return;
  // An editor colours its code, and red there is no complaint.
  if (wasShown(text, true) || [...selfAndAncestors(element)].some(codeInputOf)) return;
  const message = messageOf(block, pressed);
  if (!isMarked && message?.tone !== "error" && wasShown(text)) return;
  if (!isMarked && !message?.raised && ++plain > MOST_PLAIN && message?.tone !== "error") return;
  if (message) entries.set(text, { element, parent: element.parentElement, message });
}

function scan(roots: Iterable<Node>, most: number): void {
  let left = most;
  const read = (root: Node): void => {
    for (const node of textsIn(root)) {
      if (left-- <= 0) return;
      const block = blockOf(node, pressed);
      if (block) note(block);
      const button = node.parentElement?.closest(`a, ${BUTTONS}`);
      if (button && buttons.size < MOST_KEPT && (block?.isMarked || !wasShown(tidy(node.data)))) buttons.add(button);
    }
  };
  const present = [...roots].filter(({ isConnected }) => isConnected);
  for (const root of present) read(root);
  if (left > 0) return;
  left = most;
  for (const root of present)
    if (isElement(root))
      for (const marked of [root, ...root.querySelectorAll(NOTICE_SELECTOR)])
        if (marked.matches(NOTICE_SELECTOR)) read(marked);
}

function flush(): void {
  if (changed.size > 0) scan(changed, TEXTS_READ.change);
  changed.clear();
}

/** An action has added, rewritten or restyled this node. */
export function noteChanged(node: Node): void {
  if (changed.size === 0) afterThisTask(flush);
  changed.add(node);
}

/** Typing is frequent and seldom answered, so the page is read again only for the first edit after a press. */
export function beginListening(target: Element | undefined, isPress: boolean): void {
  changed.clear();
  entries = new Map();
  buttons = new Set();
  plain = 0;
  pressed = target;
  if (!isPress && before && !isStale) return;
  isStale = isPress;
  before = { lines: linesShown(), invalid: new Set(invalidFields()), spinners: new Set(spinners()) };
  known = undefined;
}

function messages(): Message[] {
  flush();
  return [...entries].map(([text, { element, parent, message }], at, all) => {
    const stands =
      isShown(element) && tidy(element.textContent).length > 0 && tidy(shownText(element) || text).includes(text);
    const takesPlace = ([, later]: (typeof all)[number]): boolean =>
      later.element === element || (later.parent === parent && parent?.childElementCount === 1);
    return {
      ...message,
      gone: !stands || undefined,
      replaced: (!stands && all.slice(at + 1).some(takesPlace)) || undefined,
    };
  });
}

/** A new page may show what the server has to say from a short timer of its own. */
const isOfStart = ({ cause, delay, due, repeats }: Timer): boolean =>
  cause === LOAD && !repeats && delay > STARTING_MS.least && due - LOAD.at <= STARTING_MS.most;

/** A document that came after `since` is compared with the `earlier` lines of the one that it replaced. */
export function reaction(since: number, earlier: string[] | undefined): Reaction {
  if (!before && earlier && LOAD.began >= since && document.body) {
    known = undefined;
    before = { lines: earlier, invalid: new Set(), spinners: new Set(spinners()) };
    scan([document.body], TEXTS_READ.document);
    before = undefined;
  }
  const said = messages();
  const invalid = invalidFields().map((field) => {
    const { form } = field as HTMLInputElement;
    return { field: nameOfField(field), isNew: !before?.invalid.has(field), form: form ? idOf(form) : undefined };
  });
  const spinning = before !== undefined && spinners().some((one) => !before?.spinners.has(one));
  return {
    messages: said,
    isView: plain + buttons.size > MOST_PLAIN,
    invalid,
    buttons: [...buttons].filter(isShown).map(({ textContent }) => tidy(textContent)),
    showsPassword: [...document.querySelectorAll("input[type=password]")].some(isShown),
    spinning,
    starting: LOAD.began >= since && pendingTimers().some(isOfStart),
  };
}

export function trackMessages(): void {
  navigation.addEventListener("navigate", ({ destination }) => {
    if (before && !destination.sameDocument) announceParting({ lines: before.lines, messages: messages() });
  });
}
