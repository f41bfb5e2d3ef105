import type { FieldState } from "../../browser/index.js";
import { actsOnMany, hasPhrase, LABELS, sameWords, shows, showsDate, type TargetQuery } from "../../language/index.js";
import { type Control, isField, isSearchBox, nameOf, type PageSnapshot } from "../../page/index.js";
import { Stop } from "../../task/index.js";
import { clip, SurefootError } from "../../util/index.js";

interface FieldReader {
  /** The field that was last read, and what it held. */
  lastRead?: { id: string; state: FieldState | undefined };
  /** The step has sent something, after which the page may well empty its fields. */
  readonly sent: boolean;
  fieldState(control: Control): Promise<FieldState | undefined>;
  snapshot(): Promise<PageSnapshot>;
}

interface Entry {
  control: Control;
  /** The step's words for the field. */
  words: string;
  /** What it showed once it was set. */
  shown: string | boolean;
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
    if (control.role === "checkbox") return this.#tick(page, target, control, work);
    if (target.use !== "type" && target.use !== "choose") return work();
    const earlier = this.#entries.get(control.id);
    const isRenamed = earlier && !hasPhrase(earlier.words, target.text) && !hasPhrase(target.text, earlier.words);
    if (
      isRenamed &&
      control.role === "textbox" &&
      !control.suggests &&
      !sameWords(String(earlier.shown), target.value ?? "")
    ) {
      const message = `"${target.text}" and "${earlier.words}" both lead to the ${nameOf(control)}, so one entry would overwrite the other.`;
      throw new SurefootError("ambiguous", message, "Name each field as the page does.");
    }
    const result = await this.#set(page, control, work);
    if (!isField(control) || isSearchBox(control) || page.sent || result === "stale" || !target.value) return result;
    const shown = (await stateOf(page, control))?.value;
    if (shown) this.#entries.set(control.id, { control, words: target.text, shown });
    return result;
  }

  /** One box may set others on purpose, as "All" does, and then the earlier ones are let go. */
  async #tick<Result>(
    page: FieldReader,
    { text }: TargetQuery,
    control: Control,
    work: () => Promise<Result>,
  ): Promise<Result> {
    const result = await this.#set(page, control, work);
    for (const [id, earlier] of this.#entries)
      if (
        typeof earlier.shown === "boolean" &&
        (setsOthers(control) || setsOthers(earlier.control) || earlier.shown === false || control.checked)
      )
        this.#entries.delete(id);
    const shown = result === "stale" ? undefined : (await stateOf(page, control))?.checked;
    if (shown !== undefined) this.#entries.set(control.id, { control, words: text, shown });
    return result;
  }

  /** A person has the page, and may change any field on purpose. */
  forget(): void {
    this.#entries.clear();
  }

  #set<Result>(page: FieldReader, control: Control, work: () => Promise<Result>): Promise<Result> {
    this.#entries.delete(control.id);
    page.lastRead = undefined;
    this.#isSetting = true;
    return work().finally(() => {
      this.#isSetting = false;
    });
  }

  /** Before a press, which may change any field on purpose, and at the end. `seen` spares most fields a second look. */
  async check(page: FieldReader, seen?: PageSnapshot): Promise<void> {
    if (this.#isSetting) return;
    const entries = [...this.#entries.values()];
    this.#entries.clear();
    for (const { control, shown } of entries) {
      const same = seen?.controls.find(({ id }) => id === control.id);
      if ((typeof shown === "boolean" ? same?.checked : same?.value) === shown) continue;
      const state = (await page.fieldState(control)) ?? (await redrawnState(page, control));
      if (typeof shown === "boolean") {
        if (state?.checked !== !shown) continue;
        const message = `The ${nameOf(control)} was ${shown ? "ticked" : "unticked"}, and the page has since changed it back.`;
        throw new Stop("failed", "value_refused", message);
      }
      const now = state?.value;
      if (now === undefined || shows(now, shown) || (control.suggests && hasPhrase(now, shown))) continue;
      if (await showsDate(now, shown)) continue;
      const message = `The ${nameOf(control)} was set to "${clip(shown)}", and the page has since changed it to "${clip(now)}".`;
      throw new Stop("failed", "value_refused", message, "If another field fills or empties it, set that one first.");
    }
  }
}

async function stateOf(page: FieldReader, control: Control): Promise<FieldState | undefined> {
  return page.lastRead?.id === control.id ? page.lastRead.state : page.fieldState(control);
}

/** What the field holds that has taken this one's place, when its form has been drawn or loaded again. */
async function redrawnState(
  page: FieldReader,
  { role, label, section, row, context }: Control,
): Promise<FieldState | undefined> {
  const [twin, other] = (await page.snapshot()).controls.filter(
    (one) =>
      one.role === role &&
      one.label === label &&
      one.section === section &&
      !one.hidden &&
      (!row || one.context === context),
  );
  return twin && !other ? page.fieldState(twin) : undefined;
}

const setsOthers = ({ label, row, column }: Control): boolean =>
  actsOnMany(label) || LABELS.NONE.starts(label) || (!row && column !== undefined);
