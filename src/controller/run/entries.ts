import type { FieldState } from "../../browser/index.js";
import { hasPhrase, sameWords, shows, showsDate, type TargetQuery } from "../../language/index.js";
import { type Control, isSearchBox, nameOf, type PageSnapshot } from "../../page/index.js";
import { Stop } from "../../task/index.js";
import { clip, SurefootError } from "../../util/index.js";

interface FieldReader {
  /** The field that was last read, and what it held. */
  lastRead?: { id: string; state: FieldState | undefined };
  /** The step has sent something, after which the page may well empty its fields. */
  readonly sent: boolean;
  fieldState(control: Control): Promise<FieldState | undefined>;
}

interface Entry {
  control: Control;
  /** The step's words for the field. */
  words: string;
  /** What it showed once it was set. */
  shown: string;
}

/** What a run has put into fields since its last press. A page may rewrite one later, or empty it when another is set. */
export class Entries {
  readonly #entries = new Map<string, Entry>();
  #isSetting = false;

  /** Does the work for a target, and notes what a field holds afterwards. */
  async during<Result>(
    page: FieldReader,
    target: TargetQuery,
    control: Control,
    work: () => Promise<Result>,
  ): Promise<Result> {
    const isField = (control.role === "textbox" || control.role === "select") && !isSearchBox(control);
    if (target.use !== "type" && target.use !== "choose") return work();
    const earlier = this.#entries.get(control.id);
    const isRenamed = earlier && !hasPhrase(earlier.words, target.text) && !hasPhrase(target.text, earlier.words);
    if (isRenamed && control.role === "textbox" && !control.suggests && !sameWords(earlier.shown, target.value ?? "")) {
      const message = `"${target.text}" and "${earlier.words}" both lead to the ${nameOf(control)}, so one entry would overwrite the other.`;
      throw new SurefootError("ambiguous", message, "Name each field as the page does.");
    }
    this.#entries.delete(control.id);
    page.lastRead = undefined;
    this.#isSetting = true;
    const result = await work().finally(() => {
      this.#isSetting = false;
    });
    if (page.sent) this.#entries.clear();
    if (!isField || page.sent || result === "stale" || !target.value) return result;
    const { id, state } = page.lastRead ?? ({} as Partial<NonNullable<FieldReader["lastRead"]>>);
    const shown = (id === control.id ? state : await page.fieldState(control))?.value;
    if (shown) this.#entries.set(control.id, { control, words: target.text, shown });
    return result;
  }

  /** Before a press, which may change any field on purpose, and at the end. `seen` spares most fields a second look. */
  async check(page: FieldReader, seen?: PageSnapshot): Promise<void> {
    if (this.#isSetting) return;
    const entries = [...this.#entries.values()];
    this.#entries.clear();
    for (const { control, shown } of entries) {
      if (seen?.controls.find(({ id }) => id === control.id)?.value === shown) continue;
      const now = (await page.fieldState(control))?.value;
      if (
        now === undefined ||
        shows(now, shown) ||
        (control.suggests && hasPhrase(now, shown)) ||
        (await showsDate(now, shown))
      )
        continue;
      const message = `The ${nameOf(control)} was set to "${clip(shown)}", and the page has since changed it to "${clip(now)}".`;
      throw new Stop("failed", "value_refused", message, "If another field fills or empties it, set that one first.");
    }
  }
}
