import { chromium, type Locator } from "playwright";
import { onTestFinished, vi } from "vitest";
import { freePort } from "../../bench/apps/instance.js";
import { LOOPBACK_ONLY } from "./loopback.js";

/** Browser arguments that let a test sit at the window, and a way to do so. Its input is trusted, like a person's. */
export async function seatAtWindow() {
  const port = await freePort();
  async function sit(origin: string) {
    const browser = await vi.waitFor(() => chromium.connectOverCDP(`http://127.0.0.1:${port}`), 30_000);
    onTestFinished(() => browser.close());
    const pages = () => browser.contexts().flatMap((context) => context.pages());
    const page = pages().find((one) => one.url().startsWith(origin));
    if (!page) throw new Error("The page is not open");
    return { page, toolbar: pages().find((one) => one.url() === "about:blank") };
  }
  return { browser_args: [...LOOPBACK_ONLY, `--remote-debugging-port=${port}`], sit };
}

/** Clicks where the thing is, whatever becomes of the click. */
export async function clickAt(place: Locator) {
  const { x, y, height } = (await place.boundingBox()) ?? { x: 0, y: 0, height: 0 };
  await place.page().mouse.click(x + 6, y + height / 2);
}
