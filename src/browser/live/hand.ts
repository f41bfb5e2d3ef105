import type { Page } from "playwright";
import type { Frame, HandInput } from "../../task/index.js";
import { ask, chainOf, GONE, hasLoaded, sessionOf } from "../frames.js";
import { briefly } from "../network/index.js";
import type { Point } from "../page/protocol.js";

// A person's pointer and keys, given from elsewhere, as real input.

const DRAG_STEPS = 12;
const MOST_CHOICES = 500;

/** Runs in the page. The list of a `select` is a window of its own, which the pointer cannot reach. */
function readFocus(most: number): Pick<Frame, "choices" | "hides_typing"> | undefined {
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  if (focused instanceof HTMLInputElement && focused.type === "password") return { hides_typing: true };
  if (!(focused instanceof HTMLSelectElement) || !CSS.supports("selector(:open)") || !focused.matches(":open"))
    return undefined;
  const offered = [...focused.options].filter(
    (one) => !one.matches(":disabled") && getComputedStyle(one).display !== "none",
  );
  return { choices: offered.slice(0, most).map(({ label }) => label) };
}

export async function focusIn(tab: Page): Promise<ReturnType<typeof readFocus>> {
  const frames = tab.frames().filter(hasLoaded);
  return (await Promise.all(frames.map((frame) => briefly(frame.evaluate(readFocus, MOST_CHOICES))))).find(Boolean);
}

/** The ids of the elements around a place in the window, innermost first, through whatever frames lie there. */
export async function idsAt(tab: Page, { x, y }: Point): Promise<string[]> {
  const inFrames = tab
    .frames()
    .filter(hasLoaded)
    .map(async (frame) => {
      const holder = frame.parentFrame() ? await frame.frameElement() : undefined;
      const box = holder ? await holder.boundingBox().finally(() => holder.dispose()) : { x: 0, y: 0 };
      const found = box && (await ask(frame, "placeAt", x - box.x, y - box.y));
      return found && found !== GONE ? { frame, ...found } : undefined;
    });
  const places = (await Promise.all(inFrames.map((place) => briefly(place)))).flatMap((place) => place ?? []);
  // A frame is what the pointer is on only if every document around it has a frame at that place.
  const isReached = ({ frame }: (typeof places)[number]): boolean =>
    chainOf(frame)
      .slice(1)
      .every((outer) => places.some((one) => one.frame === outer && one.isFrame));
  return places.find((place) => !place.isFrame && isReached(place))?.ids ?? [];
}

export async function give(tab: Page, input: HandInput): Promise<void> {
  const { mouse, keyboard } = tab;
  if ("x" in input) await mouse.move(input.x, input.y);
  switch (input.kind) {
    case "click": {
      const how = { clickCount: input.second ? 2 : 1 };
      return mouse.down(how).then(() => mouse.up(how));
    }
    case "drag":
      await mouse.down();
      await mouse.move(input.x + input.dx, input.y + input.dy, { steps: DRAG_STEPS });
      return input.holds ? undefined : mouse.up();
    case "drag_on":
      return input.holds ? undefined : mouse.up();
    case "scroll":
      return mouse.wheel(input.dx, input.dy);
    case "text":
      return keyboard.type(input.text);
    case "key":
      return keyboard.press(input.key);
    case "choose":
      // With no list open, Enter would send the form.
      if (input.index >= ((await focusIn(tab))?.choices?.length ?? 0)) return;
      for (const key of ["Home", ...Array(input.index).fill("ArrowDown"), "Enter"]) await keyboard.press(key);
      return;
    case "back": {
      const { currentIndex } = await (await sessionOf(tab)).send("Page.getNavigationHistory");
      if (currentIndex === 0 && tab !== tab.context().pages()[0]) return tab.close();
      return void (await tab.goBack({ waitUntil: "commit", timeout: 0 }));
    }
  }
}
