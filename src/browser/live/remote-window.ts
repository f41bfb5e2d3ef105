import pLimit from "p-limit";
import type { BrowserContext, Dialog } from "playwright";
import type { HandInput, ToolbarPress, ToolbarState } from "../../task/index.js";
import { Camera, type Picture } from "./camera.js";
import { give } from "./hand.js";

/** Stands in for a window, and for the recorder's toolbar, on a machine with no screen. Nothing that it sends is held. */
export class RemoteWindow {
  onPress: (press: ToolbarPress) => void = () => {};
  readonly #context: BrowserContext;
  readonly #camera = new Camera();
  readonly #inTurn = pLimit(1);
  #last: Picture | undefined;
  #dialog: Dialog | undefined;
  #toolbar: ToolbarState | undefined;

  constructor(context: BrowserContext) {
    this.#context = context;
    context.on("dialog", (dialog) => {
      this.#dialog = dialog;
    });
  }

  show(toolbar: ToolbarState): void {
    this.#toolbar = toolbar;
  }

  async look(): Promise<Picture | undefined> {
    const tab = this.#context.pages().at(-1);
    // A page stands still behind its dialog, and cannot be looked at.
    this.#last = (tab && !this.#dialog && (await this.#camera.shoot(tab))) || this.#last;
    const dialog = this.#dialog && { text: this.#dialog.message(), takes_text: this.#dialog.type() === "prompt" };
    return this.#last && { ...this.#last, dialog, toolbar: this.#toolbar };
  }

  /** The press that raised a dialog does not end until that is answered, so the answer does not wait its turn. */
  async take(input: HandInput): Promise<void> {
    if (input.kind === "toolbar") return this.onPress(input.press);
    if (input.kind !== "dialog") return this.#inTurn(() => this.#give(input));
    const dialog = this.#dialog;
    this.#dialog = undefined;
    await (input.accept ? dialog?.accept(input.text) : dialog?.dismiss())?.catch(() => {});
  }

  /** Resolves once what has been taken is in the page, or waits on a dialog. */
  async caughtUp(): Promise<void> {
    if (!this.#dialog) await this.#inTurn(() => {});
  }

  async #give(input: HandInput): Promise<void> {
    const tab = this.#context.pages().at(-1);
    if (tab) await give(tab, input).catch(() => {});
  }
}
