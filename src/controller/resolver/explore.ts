import { type Control, dialogControls, type PageSnapshot, withText, writingPrompt } from "../../page/index.js";
import { dismiss, perform } from "../actions/perform.js";
import type { ActionContext, ResolvedTarget } from "../context.js";

/** A page gets this long to draw the target by itself before a pop-up is blamed for its absence. */
const POP_UP_PATIENCE_MS = 500;
/** Tooltips wait up to about this long before they show. */
const TOOLTIP_MS = 800;
const MOST_SILENT = 1;

/** What a person does when what they want is not in view: hover, close the pop-up, scroll on. */
export class Explorer {
  scrolling = false;
  readonly #context: ActionContext;
  readonly #since: number;
  readonly #tried = new Set<"hover" | "deeper" | "dismiss" | "prompt">();
  readonly #hovered = new Set<string>();
  #scrolledTo: number | undefined;

  constructor(context: ActionContext) {
    this.#context = context;
    this.#since = context.page.progress.clock.now();
  }

  get hasScrolledThrough(): boolean {
    return this.#scrolledTo !== undefined && !this.scrolling;
  }

  /** Makes one move, unless there is none to make for now. */
  async next(page: PageSnapshot, nearest: Control | undefined): Promise<"moved" | "exhausted"> {
    const { session, progress, optional } = this.#context.page;
    const control = page.controls.find(({ id }) => id === nearest?.id);
    if (control && !control.hidden && !control.covered && this.#isFirst("hover")) {
      await session.act({ gesture: "hover", control }, progress);
      return "moved";
    }
    if (this.#isFirst("deeper") && (await session.snapshotter.lookDeeper(progress))) return "moved";
    const popUp = page.dialog?.modal && !optional ? dialogControls(page) : [];
    const isUnasked =
      popUp.length > 0 && popUp.every(({ fresh }) => !fresh) && progress.clock.now() - this.#since > POP_UP_PATIENCE_MS;
    if (isUnasked && this.#isFirst("dismiss") && (await dismiss(this.#context, popUp, page)) === "closed")
      return "moved";
    // A page that has grown since the last pass may have new panes to go through.
    if (!this.scrolling && this.#scrolledTo !== undefined && page.controls.length <= this.#scrolledTo)
      return this.#readTooltip(page);
    this.scrolling = await session.scrollOn({ restart: !this.scrolling }, progress);
    if (this.scrolling) await this.#context.page.settle();
    else this.#scrolledTo = page.controls.length;
    return this.scrolling ? "moved" : this.#readTooltip(page);
  }

  /** Rests the pointer on the next icon that has no name, unless this page's icons have shown no tooltips. */
  async #readTooltip({ controls }: PageSnapshot): Promise<"moved" | "exhausted"> {
    const { page } = this.#context;
    const icons = controls.filter(
      ({ guessed, role, hidden, covered, column }) =>
        guessed === "icon" && (role === "button" || role === "link") && !hidden && !covered && !column,
    );
    const silent = icons.filter(({ id, aliases }) => this.#hovered.has(id) && !aliases).length;
    const control = icons.find(({ id, aliases }) => !this.#hovered.has(id) && !aliases);
    if (!control || page.optional || silent > MOST_SILENT + icons.filter(({ aliases }) => aliases).length)
      return "exhausted";
    this.#hovered.add(control.id);
    await page.session.act({ gesture: "hover", control }, page.progress);
    const until = page.progress.clock.now() + TOOLTIP_MS;
    const hasTip = async (): Promise<boolean> =>
      (await page.snapshot()).controls.some(({ id, aliases }) => id === control.id && aliases);
    while (page.progress.clock.now() < until && !page.progress.expired && !(await hasTip()))
      await page.progress.within(page.nextChange(), until - page.progress.clock.now(), undefined);
    return "moved";
  }

  /** Some fields are drawn as an invitation to write, and become a text box only when that is clicked. */
  async openWritingPrompt(field: string): Promise<ResolvedTarget | undefined> {
    const context = this.#context;
    if (!this.#isFirst("prompt")) return undefined;
    const before = withText(await context.page.snapshotWithText());
    const prompt = writingPrompt(field, before);
    if (
      !prompt ||
      (await perform(context, { gesture: "click", control: prompt }, { control: prompt, page: before })) === "stale"
    )
      return undefined;
    await context.page.settle();
    const page = await context.page.snapshot();
    const isNew = (id: string): boolean =>
      !before.controls.some((known) => known.id === id && known.role === "textbox");
    const control = page.controls.find(({ id, role, focused }) => role === "textbox" && focused && isNew(id));
    return control && { control, page };
  }

  #isFirst(move: "hover" | "deeper" | "dismiss" | "prompt"): boolean {
    return !this.#tried.has(move) && Boolean(this.#tried.add(move));
  }
}
