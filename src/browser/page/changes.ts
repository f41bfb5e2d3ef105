import { beginAction, currentCause, LOAD, latestAction } from "./activity/cause.js";
import { isBusy, pause, timersOfActions } from "./activity/settle.js";
import { nativeTimeout } from "./activity/timers.js";
import { encloses, focusedElement, selfAndAncestors } from "./dom.js";
import { wrap } from "./hooks.js";
import { nameOfField } from "./messages/describe.js";
import { beginListening, noteChanged } from "./messages/log.js";
import { isElement, isTag } from "./nodes.js";
import type { PageEffect } from "./protocol.js";
import { isStyled, shows } from "./visible-change.js";

/** Tells what an action changed, as against what the page changes by itself. */

interface Watch extends Pick<PageEffect, "changed" | "drew" | "stored" | "invalid" | "downloading"> {
  target: Element | undefined;
  /** Until the press lands, changes are only the page's response to the pointer's arrival. */
  phase: "approach" | "down" | "landed";
  before: string;
  focusedBefore: Element | undefined;
  /** The classes and attributes that it has switched. */
  switched: Set<string>;
  /** Absent until the action has drawn something. */
  touched?: WeakSet<Node>;
}

const OBSERVED = { subtree: true, childList: true, attributeOldValue: true, characterDataOldValue: true };
const EFFECT_EVENTS = ["input", "change", "toggle", "copy", "play", "pause", "fullscreenchange", "reset"];
/** Keeps a page that never stops changing from being looked at without pause. */
const SHORTEST_WAIT_MS = 25;

let watch: Watch | undefined;
let revision = 0;
let wake: (() => void) | undefined;
const observedRoots = new WeakSet<Node>();
const observer = new MutationObserver(noteMutations);

function isActionsDoing(): boolean {
  return currentCause() === latestAction() || currentCause().kind === "unknown";
}

function noteMutations(records: MutationRecord[]): void {
  if (records.length === 0) return;
  revision++;
  wake?.();
  if (!watch) return;
  // A message may be the late answer to an earlier action.
  if (currentCause().kind === "action" || currentCause().kind === "unknown") {
    for (const { type, target, addedNodes } of records)
      for (const node of type === "childList" ? addedNodes : [target]) noteChanged(node);
  }
  if (!isActionsDoing()) return;
  const { target, phase } = watch;
  const action = latestAction();
  for (const record of records) {
    if (action && record.type !== "attributes" && record.target.nodeName !== "TITLE") action.awaitsView = false;
    const node = isElement(record.target) ? record.target : record.target.parentElement;
    const restyled = record.type === "attributes" && node && !(target && encloses(node, target)) ? [node] : [];
    for (const drawn of [...record.addedNodes, ...restyled]) {
      watch.touched = (watch.touched ?? new WeakSet()).add(drawn);
      watch.drew ||= isElement(drawn);
    }
    const ripple = phase === "down" && target && node && encloses(target, node);
    const shown = !watch.changed && phase !== "approach" && !ripple && shows(record, node, target);
    if (shown === true) watch.changed = true;
    else for (const name of shown || []) watch.switched.add(name);
  }
}

export function observe(root: Node): void {
  if (observedRoots.has(root)) return;
  observedRoots.add(root);
  observer.observe(root, OBSERVED);
}

/** Goes up whenever the document changes. */
export function currentRevision(): number {
  noteMutations(observer.takeRecords());
  return revision;
}

export async function nextChange(since: number, limitMs: number): Promise<void> {
  await pause(Math.min(SHORTEST_WAIT_MS, limitMs));
  if (revision !== since) return;
  await new Promise<void>((resolve) => {
    wake = resolve;
    nativeTimeout(resolve, limitMs);
  });
}

/** State that scripts can change without touching the markup. */
function unobservedState(): string {
  const fields = document.querySelectorAll<HTMLInputElement>("input, textarea, select");
  return JSON.stringify([location.href, scrollX, scrollY, Array.from(fields, (field) => [field.value, field.checked])]);
}

export function watchAction(
  target: Element | undefined,
  options: { press: boolean; pointer: boolean; edit?: boolean },
): void {
  currentRevision();
  if (options.press || options.edit) beginListening(target, options.press);
  observe(document);
  beginAction(options.press);
  listenForPhases();
  const phase = options.pointer ? "approach" : "landed";
  watch = {
    target,
    phase,
    changed: false,
    switched: new Set(),
    before: unobservedState(),
    focusedBefore: focusedElement(),
  };
}

/** Scrolling through what has just opened leaves it as fresh as it was. */
export function watchScroll(): void {
  const earlier = watch;
  watchAction(undefined, { press: false, pointer: false });
  if (watch && earlier) watch.touched = earlier.touched;
}

export function isFresh(element: Element): boolean {
  if (!watch?.touched) return false;
  for (const ancestor of selfAndAncestors(element)) if (watch.touched.has(ancestor)) return true;
  return false;
}

/** A click on a field's label or frame has done its work once the field has the focus. */
function isFocusedThrough(target: Element | undefined, focused: Element | undefined): boolean {
  if (!target || target === focused || !focused?.matches(":read-write, select, [role=combobox]")) return false;
  return encloses(target, focused) || target.closest("label")?.control === focused;
}

export function effect(): PageEffect {
  currentRevision();
  const action = latestAction();
  const busy = isBusy("idle");
  const [{ responseStatus: status = 0 } = {}] = performance.getEntriesByType(
    "navigation",
  ) as PerformanceNavigationTiming[];
  const work = { busy, status, requests: (action ?? LOAD).requests ?? [], timers: timersOfActions() };
  if (!watch || !action) return { changed: false, ...work };
  const { target } = watch;
  const focused = focusedElement();
  const elsewhere = focused !== watch.focusedBefore && !isTag(focused, "iframe");
  const focusMoved = focused && elsewhere && !(target && (encloses(focused, target) || encloses(target, focused)));
  const changed =
    watch.changed ||
    Boolean(focusMoved && watch.phase === "landed") ||
    (watch.phase === "landed" && isFocusedThrough(target, focused)) ||
    isTag(target, "canvas") ||
    watch.before !== unobservedState() ||
    isStyled(watch.switched);
  const { drew, stored, invalid, downloading } = watch;
  return { changed, drew, stored, invalid, downloading, ...work };
}

function markChanged(event?: Event): void {
  // The field that a click takes the focus from reports its own earlier change.
  if (watch?.phase === "down" && event?.target === watch.focusedBefore) return;
  if (watch && watch.phase !== "approach" && isActionsDoing()) watch.changed = true;
}

/** A popover opens with no change to the markup. */
function notePopover({ target, newState }: ToggleEvent): void {
  revision++;
  wake?.();
  if (!watch || newState !== "open" || !isActionsDoing()) return;
  watch.touched = (watch.touched ?? new WeakSet()).add(target as Element);
  watch.drew = true;
}

function enterPhase({ type }: Event): void {
  currentRevision();
  if (watch && watch.phase !== "landed") watch.phase = type === "pointerdown" ? "down" : "landed";
}

function noteInvalid(event: Event): void {
  const field = event.target as HTMLInputElement;
  if (!watch || watch.invalid || !latestAction()?.press) return;
  // Pages also call checkValidity for their own ends; the browser moves the focus only when it really objects.
  const current = watch;
  window.setTimeout(() => {
    if (focusedElement() !== field && field.checkVisibility()) return;
    current.invalid ??= `${nameOfField(field)}: ${field.validationMessage}`;
  }, 0);
}

/** Repeated before each action, because `document.open` takes a window's listeners away. */
function listenForPhases(): void {
  for (const type of ["pointerdown", "pointerup", "dragstart"]) addEventListener(type, enterPhase, true);
  addEventListener("invalid", noteInvalid, true);
  addEventListener("beforetoggle", notePopover, true);
  for (const type of EFFECT_EVENTS) addEventListener(type, markChanged, true);
}

export function trackChanges(): void {
  listenForPhases();
  navigation.addEventListener("navigate", (event) => {
    if (watch && event.downloadRequest !== null) watch.downloading = true;
    const action = latestAction();
    const isElsewhere = event.destination.sameDocument && event.destination.url !== location.href;
    if (action && isElsewhere && isActionsDoing()) action.awaitsView ??= true;
  });
  const marking = (call: (...args: unknown[]) => unknown, args: unknown[]): unknown => {
    markChanged();
    return call(...args);
  };
  const storing: typeof marking = (call, args) => {
    if (watch && isActionsDoing()) watch.stored = true;
    return marking(call, args);
  };
  for (const method of ["setItem", "removeItem", "clear"]) wrap(Storage.prototype, method, storing);
  for (const method of ["put", "add", "delete"] as const) wrap(IDBObjectStore.prototype, method, storing);
  if (window.Clipboard) wrap(Clipboard.prototype, "writeText", marking);
  wrap(window, "print", marking);
  wrap(window, "open", marking);
}
