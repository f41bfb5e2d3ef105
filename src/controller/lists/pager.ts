import { type Collection, type Control, pagerOn, singleArrowFor } from "../../page/index.js";
import { hasCode, SurefootError } from "../../util/index.js";
import { click } from "../actions/press.js";
import type { ResolvedTarget, StepContext } from "../context.js";
import { TargetResolver } from "../resolver/resolver.js";
import { remember, type Target } from "../resolver/view.js";

/** The control that turns a list's pages. */
export class Pager {
  readonly #context: StepContext;
  readonly #target: Target;
  /** As it was when it was last pressed. */
  pressed: Control | undefined;

  constructor(context: StepContext, text: string) {
    this.#context = context;
    this.#target = { use: "press", text };
  }

  /** "last_page" when the control is gone, disabled or dead. */
  async press(list: Collection): Promise<"pressed" | "last_page"> {
    const context = this.#context;
    for (;;) {
      const found = await this.#find(list);
      if (!found || found.control.disabled || found.control.hidden || found.control.href === found.page.url)
        return "last_page";
      try {
        if ((await click(context, found)) === "done") {
          if (!this.pressed) remember(context, this.#target, found);
          this.pressed = found.control;
          return "pressed";
        }
      } catch (error) {
        if (hasCode(error, "no_effect")) return "last_page";
        throw error;
      }
      if (context.page.progress.expired)
        throw new SurefootError("timeout", `"${found.control.label}" could not be pressed, so the list may go on.`);
    }
  }

  async #find(list: Collection): Promise<ResolvedTarget | undefined> {
    const { pressed } = this;
    // Two lists may each have a pager, and a pager above a list has a twin below it.
    const beside = (controls: Control[], { id, label, section }: Control): Control | undefined => {
      const twins = controls.filter((other) => other.label === label && !other.hidden);
      const own = twins.filter((twin) => twin.section === (pressed ? section : list.name));
      return own.find((twin) => twin.id === id) ?? (label ? own[0] : undefined);
    };
    const seen = pressed && (await this.#context.page.snapshot());
    const again = seen && beside(seen.controls, pressed);
    if (again) return { control: again, page: seen };

    const [{ found, choice } = {}] = await new TargetResolver(this.#context).peek([this.#target]);
    const page = found?.page ?? (await this.#context.page.snapshot());
    const stepping = (control: Control): Control => singleArrowFor(control, page) ?? control;
    const tied = choice?.doubt === "several" ? choice.nearest.slice(0, 2).map(({ option }) => stepping(option)) : [];
    const [first, second] = tied;
    if (first && first.label !== second?.label && !tied.every(({ disabled }) => disabled))
      throw new SurefootError(
        "ambiguous",
        `"${this.#target.text}" matches both "${first.label}" and "${second?.label}".`,
      );
    const control = found ? stepping(found.control) : page.controls.find(({ id }) => id === first?.id);
    if (control && pressed?.section === list.name && control.section !== list.name) return undefined;
    if (control) return { ...found, control: beside(page.controls, control) ?? control, page };
    const pager = pressed ? undefined : pagerOn(page);
    if (!pager) return undefined;
    throw new SurefootError(
      "no_match",
      `Nothing matches "${this.#target.text}", and the list seems to go on at "${pager.label}".`,
      `Write: next: ${pager.label}`,
    );
  }
}
