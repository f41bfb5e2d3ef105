import type { BrowserContext, Frame, Page } from "playwright";
import { hasLoaded, sessionOf } from "../frames.js";
import type { Tabs } from "../tabs.js";
import { briefly } from "./held.js";

const LIST_MS = 5000;

/** The browser names a request's frame by an id that Playwright keeps to itself. This finds out whose it is. */
export class FrameIds {
  readonly #context: BrowserContext;
  readonly #tabs: Tabs;
  readonly #known = new Set<string>();
  readonly #targets = new WeakMap<Page, Promise<{ targetId: string; browserContextId?: string }>>();

  constructor(context: BrowserContext, tabs: Tabs) {
    this.#context = context;
    this.#tabs = tabs;
  }

  all(): Frame[] {
    return this.#tabs.all.flatMap((page) => page.frames()).filter(hasLoaded);
  }

  targetOf(page: Page): Promise<{ targetId: string; browserContextId?: string }> {
    const target =
      this.#targets.get(page) ??
      sessionOf(page).then(async (cdp) => (await cdp.send("Target.getTargetInfo")).targetInfo);
    this.#targets.set(page, target);
    return target;
  }

  /** Undefined for a pop-up that has yet to show its first page. */
  async tabOf(frameId: string): Promise<Page | undefined> {
    const tabs = [...this.#tabs.all];
    const targets = await Promise.all(tabs.map((tab) => briefly(this.targetOf(tab))));
    return tabs[targets.findIndex((target) => target?.targetId === frameId)];
  }

  knows(frameId: string): boolean {
    return this.#known.has(frameId);
  }

  /** A frame that shares its parent's process is no target of its own, so it has to be looked for. */
  async includes(frameId: string): Promise<boolean> {
    await Promise.all(this.all().map((frame) => briefly(this.#list(frame), LIST_MS)));
    return this.knows(frameId);
  }

  async #list(frame: Frame): Promise<void> {
    const cdp = await this.#context.newCDPSession(frame);
    const branches = [(await cdp.send("Page.getFrameTree")).frameTree];
    for (const branch of branches) {
      this.#known.add(branch.frame.id);
      branches.push(...(branch.childFrames ?? []));
    }
    await cdp.detach();
  }
}
