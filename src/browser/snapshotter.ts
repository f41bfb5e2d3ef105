import type { Frame } from "playwright";
import type { Backdrop, Control, Loading, PageContent, PageSnapshot, Reaction } from "../page/index.js";
import { findClosedRoots } from "./closed-roots.js";
import { ask, askAboutFrame, chainOf, GONE, hasLoaded } from "./frames.js";
import { briefly } from "./network/index.js";
import type { CalendarHead, FieldState, FramePlace, Pieces, Tagged } from "./page/protocol.js";
import type { Progress } from "./progress.js";
import { type Shot, type ShotOptions, screenshot } from "./screenshot.js";
import type { Tabs } from "./tabs.js";

type Look<Page> = (frame: Frame) => Promise<Tagged<Page> | typeof GONE>;

interface FramePart<Page> {
  page: Page;
  url: string;
  place: FramePlace;
}

/** A frame that is slower than this is left out of one look, and tried again at the next. */
const FRAME_MS = 2000;
const MOST_FRAMES = 30;
/** Not every change shows in the top document: frames load, and styles switch on. */
const LOOK_AGAIN_MS = 250;
const TAGS_KEPT = 200;

/** Looks at the current tab, through all of its frames. */
export class Snapshotter {
  readonly #tabs: Tabs;
  readonly #frames = new Map<string, Frame>();
  /** The id of the element that holds each frame. */
  readonly #holders = new WeakMap<Frame, string>();

  constructor(tabs: Tabs) {
    this.#tabs = tabs;
  }

  frameOf(id: string): Frame | undefined {
    return this.#frames.get(id.slice(0, id.indexOf("e")));
  }

  async snapshot(progress: Progress): Promise<PageSnapshot> {
    const { top, parts } = await this.#lookEverywhere((frame) => ask(frame, "see"), progress);
    return joinSnapshots(top, parts);
  }

  async snapshotWithText(progress: Progress): Promise<PageContent> {
    const { top, parts } = await this.#lookEverywhere((frame) => ask(frame, "read"), progress);
    const inFrames = parts.flatMap(({ page, url }) => page.passages.map((passage) => ({ ...passage, frame: url })));
    return {
      ...joinSnapshots(top, parts),
      passages: [...top.passages, ...inFrames],
      collections: [top, ...parts.map(({ page }) => page)].flatMap(({ collections }) => collections),
    };
  }

  async select(selector: string, progress: Progress): Promise<Control[]> {
    const { top, parts } = await this.#lookEverywhere((frame) => ask(frame, "select", selector), progress);
    return [...top, ...parts.flatMap(({ page, url }) => page.map((control) => ({ ...control, frame: url })))];
  }

  async text(progress: Progress): Promise<string> {
    const { top, parts } = await this.#lookEverywhere((frame) => ask(frame, "text"), progress);
    return [top, ...parts.map(({ page }) => page)].join("\n");
  }

  /** A document that came after `since`, by the wall clock, is compared with the `earlier` lines of text, if given. */
  async reaction(since: number, earlier: string[] | undefined, progress: Progress): Promise<Reaction> {
    const { top, parts } = await this.#lookEverywhere((frame) => ask(frame, "reaction", since, earlier), progress);
    const all = [top, ...parts.map(({ page }) => page)];
    return {
      messages: all.flatMap(({ messages }) => messages),
      isView: all.some(({ isView }) => isView),
      invalid: all.flatMap(({ invalid }) => invalid),
      buttons: all.flatMap(({ buttons }) => buttons),
      showsPassword: top.showsPassword,
      starting: top.starting,
      spinning: all.some(({ spinning }) => spinning),
    };
  }

  /** One for each frame, with its address. */
  async loading(progress: Progress): Promise<(Loading & { frame?: string })[]> {
    const { top, parts } = await this.#lookEverywhere((frame) => ask(frame, "loading"), progress);
    return [top, ...parts.map(({ page, url }) => ({ ...page, frame: url }))];
  }

  /** Whether a control is one of `ids`, or lies in a frame that is. */
  isAmong(control: Control, ids: string[]): boolean {
    const frame = this.frameOf(control.id);
    const holders = frame ? chainOf(frame).map((inner) => this.#holders.get(inner)) : [];
    return [control.id, ...holders].some((id) => id !== undefined && ids.includes(id));
  }

  /** Looks harder, and tells whether that brought anything into sight. */
  lookDeeper(progress: Progress): Promise<boolean> {
    const finding = findClosedRoots(this.#tabs.current).catch(() => false);
    return progress.within(finding, FRAME_MS, false);
  }

  /** Undefined when the field has left the page. */
  fieldState(id: string, progress: Progress): Promise<FieldState | undefined> {
    return this.#inFrameOf(id, (frame) => progress.race(ask(frame, "fieldState", id)));
  }

  /** Undefined when the days have left the page. */
  calendarHead(days: string[], progress: Progress): Promise<CalendarHead | undefined> {
    return this.#inFrameOf(days[0] ?? "", (frame) => progress.race(ask(frame, "calendarHead", days)));
  }

  /** Undefined when the control has left the page. */
  pieces(id: string, progress: Progress): Promise<Pieces | undefined> {
    return this.#inFrameOf(id, (frame) => progress.race(ask(frame, "pieces", id)));
  }

  /** With no id, that of the page itself. Undefined when the control has left the page. */
  backdrop(id: string | undefined, progress: Progress): Promise<Backdrop | undefined> {
    return this.#inFrameOf(id || undefined, (frame) => progress.race(ask(frame, "backdrop", id)));
  }

  /** All that the control's form would send, as text to compare. */
  formState(id: string, progress: Progress): Promise<string | undefined> {
    return this.#inFrameOf(id, (frame) => progress.race(ask(frame, "formState", id)));
  }

  /**
   * While this is on, a click in the window does nothing but point. Gives the ids of the elements around the place
   * that was last pointed at, innermost first, once.
   */
  async pointing(on: boolean): Promise<string[] | undefined> {
    return (await this.inEveryFrame((frame) => ask(frame, "pointing", on))).find((ids) => Array.isArray(ids));
  }

  async typedPasswords(): Promise<string[]> {
    return (await this.inEveryFrame((frame) => ask(frame, "typedPasswords"))).flatMap((some) => some ?? []);
  }

  /** A frame that is gone or blocked gives nothing. */
  async inEveryFrame<Result>(call: (frame: Frame) => Promise<Result | typeof GONE>): Promise<(Result | undefined)[]> {
    const frames = this.#tabs.current.frames().filter(hasLoaded);
    const results = await Promise.all(frames.map((frame) => briefly(call(frame))));
    return results.map((result) => (result === GONE ? undefined : (result as Result | undefined)));
  }

  selectorOf(id: string): Promise<string | undefined> {
    return this.#inFrameOf(id, (frame) => briefly(ask(frame, "selectorOf", id)));
  }

  screenshot(options: ShotOptions): Promise<Shot | undefined> {
    return screenshot(this.#tabs.current, options).catch(() => undefined);
  }

  /** Waits until the page may have changed since the last look. */
  async nextChange(progress: Progress): Promise<void> {
    const limit = Math.min(LOOK_AGAIN_MS, progress.leftMs);
    await progress.race(ask(this.#tabs.current.mainFrame(), "nextChange", limit));
  }

  /** With no id, in the top frame. Undefined when the frame or its document has gone. */
  async #inFrameOf<Result>(
    id: string | undefined,
    call: (frame: Frame) => Promise<Result | typeof GONE>,
  ): Promise<Result | undefined> {
    const frame = id === undefined ? this.#tabs.current.mainFrame() : this.frameOf(id);
    const result = frame && (await call(frame));
    return result === GONE ? undefined : result;
  }

  async #look<Page>(frame: Frame, look: Look<Page>): Promise<Page | typeof GONE> {
    const seen = await look(frame);
    if (seen === GONE) return GONE;
    this.#frames.delete(seen.tag);
    this.#frames.set(seen.tag, frame);
    for (const tag of [...this.#frames.keys()].slice(0, -TAGS_KEPT)) this.#frames.delete(tag);
    return seen.page;
  }

  async #lookInside<Page>(frame: Frame, look: Look<Page>): Promise<FramePart<Page> | undefined> {
    const chain = chainOf(frame);
    const places = await Promise.all(chain.slice(0, -1).map((inner) => askAboutFrame(inner, "placeOfFrame")));
    const shown = places.filter((place) => place !== GONE && place !== undefined);
    if (!shown[0] || shown.length < places.length) return undefined;
    this.#holders.set(frame, shown[0].id);
    const page = await this.#look(frame, look);
    const place = { ...shown[0], covered: shown.some(({ covered }) => covered) };
    // A frame with no address of its own belongs to the nearest one above that has.
    const url = chain.map((outer) => outer.url()).find((address) => !address.startsWith("about:"));
    return page === GONE ? undefined : { page, url: url ?? frame.url(), place };
  }

  async #lookEverywhere<Page>(look: Look<Page>, progress: Progress): Promise<{ top: Page; parts: FramePart<Page>[] }> {
    const lookAtTop = async (): Promise<Page> => {
      for (;;) {
        const top = await this.#look(this.#tabs.current.mainFrame(), look);
        if (top !== GONE) return top;
        await progress.within(this.#tabs.nextEvent(), 20, undefined);
      }
    };
    const top = await progress.race(lookAtTop());
    const frames = this.#tabs.current.frames().filter((frame) => frame.parentFrame() && hasLoaded(frame));
    const parts = await Promise.all(
      frames.slice(0, MOST_FRAMES).map((frame) => progress.within(this.#lookInside(frame, look), FRAME_MS, undefined)),
    );
    return { top, parts: parts.filter((part) => part !== undefined) };
  }
}

function controlsOf({ page, url, place }: FramePart<PageSnapshot>): Control[] {
  const inDialog = place.region.startsWith("dialog");
  const ownRegion = place.title ? `frame: ${place.title}` : undefined;
  return page.controls.map((control) => ({
    ...control,
    // An editor that fills its frame goes by the frame's name.
    hint: control.inputType === "editor" ? `${place.title} ${control.hint ?? "editor text body"}`.trim() : control.hint,
    region: inDialog ? place.region : (control.region.startsWith("frame") && ownRegion) || control.region,
    covered: place.covered || control.covered,
    frame: url,
  }));
}

function joinSnapshots(top: PageSnapshot, parts: FramePart<PageSnapshot>[]): PageSnapshot {
  if (parts.length === 0) return top;
  const pages = [top, ...parts.map(({ page }) => page)];
  return {
    ...top,
    controls: [...top.controls, ...parts.flatMap(controlsOf)],
    dialog: pages.find(({ dialog }) => dialog)?.dialog,
    notices: pages.flatMap(({ notices }) => notices),
  };
}
