import type { Backdrop, Control, Loading, PageContent, PageSnapshot, Reaction } from "../../page/index.js";
import { acceptsDrop, watchDrop } from "./act/dropping.js";
import { arm, disarm } from "./act/landing.js";
import { blankSpot, dropSpot, type Expected, reach, reachPlace, reachThrough, recheck } from "./act/reach.js";
import { scroll, scrollOn } from "./act/scrolling.js";
import {
  focusCodeBox,
  focusForKey,
  focusSection,
  forgetField,
  leave,
  prepareField,
  refusal,
  restoreFocus,
  selectOption,
  setValue,
  withholdSubmission,
} from "./act/typing.js";
import { holding } from "./activity/holding.js";
import { hurryTimers } from "./activity/hurry.js";
import { formState, navigateAgain, stay } from "./activity/leaving.js";
import { loading } from "./activity/loading.js";
import { settle } from "./activity/settle.js";
import { nativeFrame, nativeTimeout } from "./activity/timers.js";
import { currentRevision, effect, nextChange, watchAction, watchScroll } from "./changes.js";
import { fieldState } from "./fields.js";
import { adoptRoot } from "./hooks.js";
import { documentTag, elementOf } from "./ids.js";
import { reaction } from "./messages/log.js";
import { isElement } from "./nodes.js";
import { placeAt, typedPasswords } from "./person/place.js";
import { pointing } from "./person/pointing.js";
import { selectorOf } from "./person/selector.js";
import { aftermath } from "./person/telling.js";
import type {
  CalendarHead,
  FieldState,
  Obstacle,
  PageEffect,
  Pieces,
  Point,
  ScrollMove,
  Tagged,
  TypingPlan,
  WaitUntil,
} from "./protocol.js";
import { backdropOf } from "./see/backdrop.js";
import { look, pageText, piecesAround, placeOfFrame, read, select } from "./see/index.js";
import { warmUp } from "./warm-up.js";
import { expanderOf } from "./widgets/branches.js";
import { headOfCalendar } from "./widgets/calendar.js";
import { copyCode, pasteCode } from "./widgets/code.js";

/** Runs `use` on a control that is still what was chosen. */
function checked<Result>(expected: Expected, use: (element: Element) => Result): Result | Obstacle {
  const element = recheck(expected);
  return isElement(element) ? use(element) : element;
}

/** As `checked`, for a field that is about to be changed. */
function editing<Result>(expected: Expected, use: (element: Element) => Result): Result | Obstacle {
  return checked(expected, (element) => {
    const refused = refusal(element);
    if (refused) return refused;
    watchAction(element, { press: false, pointer: false, edit: true });
    return use(element);
  });
}

function ifPresent<Result>(id: string, use: (element: Element) => Result): Result | undefined {
  const element = elementOf(id);
  return element && use(element);
}

/** A tab in the background may never draw. */
const nextFrame = (): Promise<void> =>
  new Promise((resolve) => {
    nativeFrame(resolve);
    nativeTimeout(resolve, 100);
  });

let seenRevision = 0;

function tagged<Page>(page: Page): Tagged<Page> {
  seenRevision = currentRevision();
  return { tag: documentTag, page };
}

/** What Node can ask of a frame. Arguments and results are plain data. */
export const agent = {
  see: (): Tagged<PageSnapshot> => tagged(look().page),
  read: (): Tagged<PageContent> => tagged(read()),
  select: (selector: string): Tagged<Control[]> => tagged(select(selector)),
  text: (): Tagged<string> => tagged(pageText()),
  reaction(since: number, earlier?: string[]): Tagged<Reaction> {
    currentRevision();
    return { tag: documentTag, page: reaction(since, earlier) };
  },
  loading: (): Tagged<Loading> => tagged(loading()),
  pieces: (id: string): Pieces | undefined => ifPresent(id, piecesAround),
  backdrop: (id?: string): Backdrop | undefined => (id ? ifPresent(id, backdropOf) : backdropOf()),
  fieldState: (id: string): FieldState | undefined => ifPresent(id, fieldState),
  calendarHead: (days: string[]): CalendarHead | undefined => headOfCalendar(days.flatMap((id) => elementOf(id) ?? [])),

  /** Hovering can show things without changing the document, so this looks afresh. */
  reach(expected: Expected, afresh: boolean): Point | Obstacle {
    if (afresh) look();
    return checked(expected, reach);
  },
  reachPlace: (id: string): Point | Obstacle => ifPresent(id, reachPlace) ?? { obstacle: "detached" },
  reachThrough,
  dropSpot: (id: string): Point | Obstacle => ifPresent(id, dropSpot) ?? { obstacle: "detached" },
  placeOfFrame,
  blankSpot(): Point | undefined {
    watchAction(undefined, { press: true, pointer: true });
    return blankSpot();
  },
  /** As `reach`, and readies the page for the press that follows. */
  async aim(expected: Expected, press: boolean, atExpander = false): Promise<Point | Obstacle> {
    const control = recheck(expected);
    if (!isElement(control)) return control;
    const element = (atExpander && expanderOf(control)) || control;
    const before = element.getBoundingClientRect();
    let spot = reach(element);
    const { x, y } = element.getBoundingClientRect();
    // A scroll is announced with the next frame, and would close a menu that a click before then had opened.
    if (x !== before.x || y !== before.y) spot = await nextFrame().then(() => checked(expected, () => reach(element)));
    if ("obstacle" in spot) return spot;
    watchAction(element, { press, pointer: press });
    if (press) {
      arm(element);
      forgetField();
    }
    return spot;
  },
  /** Readies a document that holds the frame in which the action happens. */
  watchFrame(press: boolean): void {
    watchAction(undefined, { press, pointer: false });
    if (press) arm(undefined);
  },
  disarm,
  pointing,
  placeAt,
  /** Readies the page for a person's own input, which may land anywhere. */
  watchHand(press: boolean): void {
    pointing(false);
    disarm();
    watchAction(undefined, { press, pointer: false, edit: !press });
  },
  typedPasswords,
  aftermath,
  selectorOf: (id: string): string | undefined => ifPresent(id, selectorOf),
  prepareField: (expected: Expected): TypingPlan | Obstacle => editing(expected, prepareField),
  focusCodeBox: (id: string, index: number): boolean => ifPresent(id, (first) => focusCodeBox(first, index)) ?? false,
  focusSection: (id: string, value: string, index: number): string | undefined =>
    ifPresent(id, (holder) => focusSection(holder, value, index)),
  pasteCode: (id: string, text: string): "taken" | "ignored" | undefined =>
    ifPresent(id, (editor) => pasteCode(editor, text)),
  copyCode: (id: string): void => ifPresent(id, copyCode),
  withholdSubmission,
  watchDrop(): void {
    disarm();
    watchAction(undefined, { press: false, pointer: false, edit: true });
    watchDrop();
  },
  acceptsDrop,
  setValue: (expected: Expected, value: string): Obstacle | undefined =>
    editing(expected, (element) => void setValue(element, value)),
  selectOption: (expected: Expected, index: number, again?: boolean): Obstacle | undefined =>
    editing(expected, (element) => selectOption(element, index, again)),
  focus: (expected: Expected): Obstacle | undefined =>
    editing(expected, (element) => void (element as HTMLElement).focus()),
  focusForKey: (expected: Expected): boolean | Obstacle => editing(expected, focusForKey),
  blur: (id: string): void => ifPresent(id, leave),
  restoreFocus: (): void => void restoreFocus(),
  watchKey: (): void => watchAction(restoreFocus(), { press: true, pointer: false }),
  element: elementOf,
  adoptRoot,
  download: (href: string): void => Object.assign(document.createElement("a"), { href, download: "" }).click(),

  async scroll(where: ScrollMove, id?: string): Promise<void> {
    watchAction(undefined, { press: false, pointer: false });
    scroll(where, id ? elementOf(id) : undefined);
    await nextFrame();
  },
  async scrollOn(restart: boolean, id?: string): Promise<boolean> {
    watchScroll();
    const moved = scrollOn(restart, id ? elementOf(id) : undefined);
    // Scroll events come with the next frame, and observers of what came into view just after it.
    if (moved) await nextFrame().then(nextFrame);
    return moved;
  },

  async settle(until: WaitUntil, limitMs: number): Promise<PageEffect & { missed: boolean }> {
    const landing = disarm();
    await settle(until, limitMs);
    const seen = effect();
    return { ...seen, missed: landing === "missed" || (landing === "slipped" && !seen.changed) };
  },
  hurryTimers,
  nextChange: (limitMs: number): Promise<void> => nextChange(seenRevision, limitMs),
  nextFrame,
  stay,
  warmUp,

  ...holding,
  navigateAgain,
  formState: (id: string): string | undefined => ifPresent(id, formState),
};

export type Agent = typeof agent;
