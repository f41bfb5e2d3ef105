import type { Browser, CDPSession } from "playwright";
import { briefly } from "./held.js";

/** A blank page in a task's context, from which its connections are closed while its own tab answers no calls. */
export interface HiddenPage {
  /** Whether they were closed. */
  closeConnections(): Promise<boolean>;
  close(): Promise<void>;
}

/** An older browser would ignore `hidden`, and open a tab. */
const HIDES_PAGES_SINCE = 140;
const ANSWER_MS = 30_000;
const CLOSE = { method: "Runtime.evaluate", params: { expression: "chrome.benchmarking.closeConnections()" } };

export function hidesPages(browser: Browser | null): boolean {
  return Number.parseInt(browser?.version() ?? "", 10) >= HIDES_PAGES_SINCE;
}

/** A page with no tab costs a third as much. Playwright leaves it alone, so it is spoken to directly. */
export async function openHiddenPage(cdp: CDPSession, browserContextId: string): Promise<HiddenPage> {
  const { targetId } = await cdp.send("Target.createTarget", { url: "about:blank", browserContextId, hidden: true });
  const { sessionId } = await cdp.send("Target.attachToTarget", { targetId, flatten: false });
  let lastId = 0;

  async function closeConnections(): Promise<boolean> {
    const id = ++lastId;
    let hear = (_: { sessionId: string; message: string }): void => {};
    const worked = new Promise<boolean>((resolve, reject) => {
      hear = (from): void => {
        const reply = from.sessionId === sessionId ? JSON.parse(from.message) : {};
        if (reply.id === id) resolve(reply.result !== undefined && !reply.result.exceptionDetails);
      };
      cdp.on("Target.receivedMessageFromTarget", hear);
      cdp.send("Target.sendMessageToTarget", { sessionId, message: JSON.stringify({ id, ...CLOSE }) }).catch(reject);
    });
    const closed = await briefly(worked, ANSWER_MS);
    cdp.off("Target.receivedMessageFromTarget", hear);
    return closed === true;
  }

  return { closeConnections, close: async () => void (await cdp.send("Target.closeTarget", { targetId })) };
}
