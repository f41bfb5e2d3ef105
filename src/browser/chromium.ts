import { SurefootError } from "../task/index.js";
import { type Launched, type LaunchOptions, launch } from "./launch.js";
import { Session, type SessionOptions } from "./session.js";
import { Wire } from "./wire/index.js";

interface Running extends Launched {
  wire: Wire;
}

/** One browser for many tasks. It starts on first use, and again if it dies. */
export class Chromium {
  readonly #options: LaunchOptions;
  #running: Promise<Running> | undefined;

  constructor(options: LaunchOptions) {
    this.#options = options;
  }

  async openSession(options: SessionOptions): Promise<Session> {
    const { browser, wire, unlessFrozen } = await this.#start();
    return unlessFrozen(Session.open(browser, wire, options, unlessFrozen)).catch((error) => {
      throw browser.isConnected()
        ? error
        : new SurefootError("browser_crashed", "The browser closed as the task began.");
    });
  }

  async describe(): Promise<{ path: string; version: string; sandboxed: boolean }> {
    const { browser, path, sandboxed } = await this.#start();
    return { path, version: browser.version(), sandboxed };
  }

  async close(): Promise<void> {
    const running = await this.#running?.catch(() => undefined);
    await running?.browser.close();
  }

  #start(): Promise<Running> {
    const forget = (): void => {
      this.#running = undefined;
    };
    this.#running ??= launch(this.#options).then(
      async (launched) => {
        const browser = launched.browser.on("disconnected", forget);
        return { ...launched, wire: await launched.unlessFrozen(Wire.tap(browser)) };
      },
      (error) => {
        forget();
        throw error;
      },
    );
    return this.#running;
  }
}
