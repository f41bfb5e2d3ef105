import { setTimeout as sleep } from "node:timers/promises";
import { type Browser, chromium, type Locator, type Page } from "playwright";
import type { Screen } from "./screen.js";

/** One thing that a person does. Each place is a Playwright locator, such as `getByLabel('Name')`. */
export type Act =
  | { click: string }
  | { double_click: string }
  | { right_click: string }
  | { hover: string }
  /** Clicks the place, selects what it holds, and types over that. With no place, types where the focus is. */
  | { type: string; into?: string }
  | { select: string; in: string }
  /** By its X name: `Return`, `Tab`, `Down`, `Escape`. */
  | { key: string }
  | { drag: string; onto: string }
  /** Answers the browser's own dialog with OK. */
  | { confirm: true }
  | { wait_for: string }
  | { read: string }
  | { extract: string }
  | { check: string };

type Point = { x: number; y: number };

const PATIENCE_MS = 20_000;
/** How long a quick person takes to see what an act has done. */
const PAUSE_MS = 450;
const TOOLS = { read: "Read this", extract: "Extract this", check: "Check this" };

/** Works a browser with the display's own pointer and keyboard. The DevTools connection is only the person's eyes. */
export class Person {
  readonly #screen: Screen;
  readonly #browser: Browser;
  readonly #origin: string;
  /** Where each tab's page begins on the screen. */
  readonly #corners = new WeakMap<Page, Point>();

  private constructor(screen: Screen, browser: Browser, origin: string) {
    this.#screen = screen;
    this.#browser = browser;
    this.#origin = origin;
  }

  /** Sits down once the browser at `port` shows a page of `origin`. */
  static async at(screen: Screen, port: number, origin: string): Promise<Person> {
    const isUp = (): Promise<boolean> =>
      fetch(`http://127.0.0.1:${port}/json`).then(
        async (reply) => (await reply.text()).includes(origin),
        () => false,
      );
    for (let waited = 0; !(await isUp()) && waited < PATIENCE_MS; waited += 100) await sleep(100);
    const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
    // With no listener, Playwright would answer dialogs in the person's place.
    browser.contexts()[0]?.on("dialog", () => {});
    return new Person(screen, browser, origin);
  }

  get page(): Page {
    return this.#pages().findLast((page) => page.url().startsWith(this.#origin)) as Page;
  }

  get toolbar(): Page | undefined {
    return this.#pages().find((page) => page.url() === "about:blank");
  }

  async do(act: Act): Promise<void> {
    const { xdotool } = this.#screen;
    const [tool] = Object.entries(TOOLS).filter(([name]) => name in act);
    if (tool) {
      const place = this.#find(Reflect.get(act, tool[0]));
      await place.waitFor({ timeout: PATIENCE_MS });
      if (!this.toolbar) return console.log(`    sees: ${JSON.stringify((await place.innerText()).slice(0, 200))}`);
      await this.press(this.toolbar.getByRole("button", { name: tool[1] }));
      await sleep(PAUSE_MS);
      await this.press(place);
    } else if ("click" in act) await this.press(this.#find(act.click));
    else if ("double_click" in act) await this.press(this.#find(act.double_click), "--repeat", 2, "--delay", 90, 1);
    else if ("right_click" in act) await this.press(this.#find(act.right_click), 3);
    else if ("hover" in act) await this.#reach(this.#find(act.hover));
    else if ("type" in act) {
      if (act.into) await this.#selectAllIn(this.#find(act.into));
      xdotool(...(act.type === "" ? ["key", "BackSpace"] : ["type", "--delay", 25, "--", act.type]));
      // A list may be filtered a moment after the last key.
      await sleep(PAUSE_MS);
    } else if ("select" in act) await this.#select(this.#find(act.in), act.select);
    else if ("key" in act) xdotool("key", act.key);
    else if ("confirm" in act) await sleep(PAUSE_MS).then(() => xdotool("key", "Return"));
    else if ("wait_for" in act) await this.#find(act.wait_for).waitFor({ timeout: PATIENCE_MS });
    else if ("drag" in act) {
      await this.#reach(this.#find(act.drag));
      xdotool("mousedown", 1, "sleep", 0.2, "mousemove_relative", 0, 8, "sleep", 0.2);
      await this.#reach(this.#find(act.onto));
      xdotool("sleep", 0.2, "mouseup", 1);
    }
    await sleep(PAUSE_MS);
  }

  async press(place: Locator, ...how: (string | number)[]): Promise<void> {
    await this.#reach(place);
    this.#screen.xdotool("click", ...(how.length > 0 ? how : [1]));
  }

  async finish(): Promise<void> {
    await this.press((this.toolbar as Page).getByRole("button", { name: "Finish" }));
  }

  /** Lets go of the browser without closing it. */
  leave(): Promise<void> {
    return this.#browser.close();
  }

  #pages(): Page[] {
    return this.#browser.contexts().flatMap((context) => context.pages());
  }

  #find(locator: string): Locator {
    return new Function("page", `return page.${locator}`)(this.page);
  }

  /** A page that is still loading may move the field from under the pointer, and a person then clicks again. */
  async #selectAllIn(field: Locator): Promise<void> {
    for (const _ of [1, 2]) {
      await this.press(field).then(() => sleep(200));
      if (await this.page.evaluate("document.activeElement.matches(':read-write, iframe')")) break;
    }
    this.#screen.xdotool("key", "ctrl+a");
  }

  async #select(list: Locator, option: string): Promise<void> {
    const labels = await list.locator("option:enabled").allInnerTexts();
    const index = labels.findIndex((label) => label.trim() === option);
    if (index < 0) throw new Error(`The list has no "${option}", only ${labels.join(", ")}`);
    await this.press(list);
    await sleep(PAUSE_MS);
    this.#screen.xdotool("key", "--delay", 20, "Home", ...Array(index).fill("Down"), "Return");
  }

  /** Moves the pointer onto the place, once that has stopped moving. */
  async #reach(place: Locator): Promise<void> {
    const scroll = (): Promise<void> => place.scrollIntoViewIfNeeded({ timeout: PATIENCE_MS });
    // A page may draw the place anew meanwhile.
    await scroll().catch((error) => (error.name === "TimeoutError" ? Promise.reject(error) : sleep(1000).then(scroll)));
    const corner = await this.#cornerOf(place.page());
    for (let last = "", still = 0, tries = 0; tries < 30; tries++, await sleep(100)) {
      const box = await place.boundingBox({ timeout: PATIENCE_MS });
      still = JSON.stringify(box) === last ? still + 1 : 0;
      if (still === 3) return;
      last = JSON.stringify(box);
      if (!box) continue;
      const [x, y] = [corner.x + box.x + Math.min(box.width / 2, 120), corner.y + box.y + Math.min(box.height / 2, 60)];
      this.#screen.xdotool("mousemove", Math.round(x) - 1, Math.round(y), "mousemove", Math.round(x), Math.round(y));
    }
  }

  /** Found by moving the pointer over the window, and asking the page where it was. */
  async #cornerOf(page: Page): Promise<Point> {
    const known = this.#corners.get(page);
    if (known) return known;
    const cdp = await page.context().newCDPSession(page);
    const { left = 0, top = 0, height = 0 } = (await cdp.send("Browser.getWindowForTarget")).bounds;
    const at = { x: left + 30, y: top + height - 60 };
    const moved = "new Promise((done) => addEventListener('mousemove', (e) => done([e.clientX, e.clientY]), true))";
    for (let turn = 0; ; turn++) {
      const seen = page.evaluate<[number, number]>(moved).catch(() => undefined);
      await sleep(150);
      this.#screen.xdotool("mousemove", at.x + (turn % 2), at.y);
      const [x, y] = (await Promise.race([seen, sleep(500)])) ?? [];
      if (x !== undefined && y !== undefined) {
        this.#corners.set(page, { x: at.x + (turn % 2) - x, y: at.y - y });
        return this.#cornerOf(page);
      }
      if (turn > 20) throw new Error("The page does not feel the pointer");
    }
  }
}
