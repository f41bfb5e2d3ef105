import type { Obstacle } from "../../browser/index.js";
import { type Control, dialogControls, type Effect, nameOf, type PageSnapshot } from "../../page/index.js";
import { SurefootError } from "../../util/index.js";
import type { StepPage } from "../step-page.js";

/** The guarded actions that can clear the way. */
interface Remedies {
  click(control: Control, page: PageSnapshot): Promise<Effect | "stale">;
  dismiss(controls: Control[], page: PageSnapshot): Promise<"closed" | "left">;
}

/** Removes or waits out what stands between one action and its control. Nothing is tried twice. */
export class Clearing {
  readonly #page: StepPage;
  readonly #remedies: Remedies;
  readonly #tried = new Set<string>();

  constructor(page: StepPage, remedies: Remedies) {
    this.#page = page;
    this.#remedies = remedies;
  }

  /** `stale` when the control itself is no good, and another must be found. */
  async overcome(control: Control, obstacle: Obstacle): Promise<"try_again" | "stale"> {
    const page = this.#page;
    switch (obstacle.obstacle) {
      case "detached":
      case "changed":
        return "stale";
      case "hidden":
        if ((await this.#openMenu(obstacle)) === "opened" || this.#isFirst("hover")) return "try_again";
        page.unreachable.set(control.id, placeOf(control));
        return "stale";
      case "readonly":
        if (!this.#isFirst("settle")) throw failure(control, obstacle);
        await page.settle();
        return "try_again";
      case "covered":
        if ((await this.#uncover(obstacle)) === "closed") return "try_again";
    }
    if (page.progress.expired) throw failure(control, obstacle);
    await (obstacle.obstacle === "moving" ? page.session.nextFrame(page.progress) : page.nextChange());
    return "try_again";
  }

  #isFirst(remedy: string): boolean {
    return !this.#tried.has(remedy) && Boolean(this.#tried.add(remedy));
  }

  async #uncover({ cover = "", coverControls = [] }: Obstacle): Promise<"closed" | "left"> {
    const { session, progress } = this.#page;
    const page = await this.#page.snapshot();
    const within =
      coverControls.length > 0
        ? page.controls.filter((control) => session.snapshotter.isAmong(control, coverControls))
        : dialogControls(page);
    const isNew = within.length > 0 && this.#isFirst(within.map(({ id }) => id).join());
    if (isNew && (await this.#remedies.dismiss(within, page)) === "closed") return "closed";
    const opener = page.dialog && page.controls.find(({ focused, expanded }) => focused && expanded);
    if (opener && this.#isFirst(`leave ${opener.id}`)) return session.blur(opener, progress).then(() => "closed");
    // A list or calendar left open by an earlier step closes at Escape. So might a dialog, with what was typed in it.
    if (page.dialog || !this.#isFirst(`escape ${cover}`)) return "left";
    await session.act({ gesture: "key", key: "Escape" }, progress);
    return "closed";
  }

  async #openMenu({ opener }: Obstacle): Promise<"opened" | "shut"> {
    const page = await this.#page.snapshot();
    const control = page.controls.find(({ id }) => id === opener);
    if (!control || !this.#isFirst(control.id)) return "shut";
    const effect = await this.#remedies.click(control, page);
    await this.#page.settle();
    return effect === "stale" ? "shut" : "opened";
  }
}

function failure(control: Control, { obstacle, cover }: Obstacle): SurefootError {
  const name = `The ${nameOf(control)}`;
  if (obstacle === "disabled")
    return new SurefootError("disabled", `${name} is disabled.`, "A field may still be empty or invalid.");
  if (obstacle === "readonly") return new SurefootError("readonly", `${name} is read-only, and was left as it is.`);
  if (obstacle === "moving")
    return new SurefootError("timeout", `${name} never stood still for long enough to be pressed.`);
  return new SurefootError(
    "covered",
    `${name} is covered by ${cover ? `"${cover}"` : "something else"}.`,
    "Add a step that closes it.",
  );
}

export function placeOf({ box, hidden }: Control): string {
  return hidden ? "hidden" : box.join();
}
