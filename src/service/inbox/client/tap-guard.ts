// A finger is aimed some time before it lands. So a button that has just appeared or moved takes no tap.

const SETTLE_MS = 800;
/** A window whose height changes by more than this has had its keyboard shown or hidden. */
const KEYBOARD_PX = 120;
const NUDGE_PX = 4;

interface Place {
  left: number;
  /** In the window, and in the page. */
  top: number;
  depth: number;
  pageHeight: number;
}

const restsAt = new WeakMap<Element, number>();
let last = new Map<Element, Place>();
let timer: ReturnType<typeof setTimeout> | undefined;

function measure(): Map<Element, Place> {
  const pageHeight = document.documentElement.scrollHeight;
  const buttons = [...document.querySelectorAll("[data-guard]")];
  return new Map(
    buttons.map((button) => {
      const { left, top } = button.getBoundingClientRect();
      return [button, { left, top, depth: top + scrollY, pageHeight }];
    }),
  );
}

const differ = (one: number, other: number): boolean => Math.abs(one - other) > NUDGE_PX;
const hasMoved = (was: Place, is: Place): boolean => differ(was.top, is.top) || differ(was.left, is.left);
/** What the person moves by scrolling is where they expect it. */
const hasBeenMoved = (was: Place, is: Place): boolean =>
  hasMoved(was, is) && (differ(was.depth, is.depth) || was.pageHeight !== is.pageHeight);

function compare(moved: (was: Place, is: Place) => boolean): void {
  const [places, now] = [measure(), performance.now()];
  let soonest = Number.POSITIVE_INFINITY;
  for (const [button, is] of places) {
    const was = last.get(button);
    if (!was || moved(was, is)) restsAt.set(button, now + SETTLE_MS);
    const leftMs = (restsAt.get(button) ?? 0) - now;
    if (leftMs > 0) soonest = Math.min(soonest, leftMs);
    // Unlike `disabled`, this keeps the focus where it is.
    const state = String(leftMs > 0 || button.getAttribute("data-guard") === "off");
    if (button.ariaDisabled !== state) button.ariaDisabled = state;
  }
  last = places;
  clearTimeout(timer);
  if (Number.isFinite(soonest)) timer = setTimeout(look, soonest + 1);
}

function look(): void {
  compare(hasBeenMoved);
}

/** Makes a change to the page, and notes which buttons that has brought or moved. */
export function guardingTaps(change: () => void): void {
  look();
  change();
  compare(hasMoved);
}

export function guardTaps(): void {
  let refused: Element | undefined;
  const restless = ({ target }: Event): Element | undefined => {
    look();
    return (target as Element).closest("[data-guard][aria-disabled=true]") ?? undefined;
  };
  const notePress = (event: Event): void => {
    refused = restless(event);
  };
  const screenClick = (event: MouseEvent): void => {
    const button =
      restless(event) ?? (event.detail > 0 && refused?.contains(event.target as Node) ? refused : undefined);
    // Enter in a field is no tap, though it clicks the form's button.
    const field = document.activeElement;
    const isFromField = event.detail === 0 && field instanceof HTMLInputElement && field.form?.contains(button ?? null);
    if (!button || (isFromField && button.getAttribute("data-guard") !== "off")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener("pointerdown", notePress, true);
  addEventListener("click", screenClick, true);
  new ResizeObserver(look).observe(document.body);
  let height = visualViewport?.height ?? 0;
  visualViewport?.addEventListener("resize", () => {
    const isKeyboard = Math.abs(height - (visualViewport?.height ?? 0)) > KEYBOARD_PX;
    height = visualViewport?.height ?? 0;
    compare((was, is) => isKeyboard || hasMoved(was, is));
  });
}
