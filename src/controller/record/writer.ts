import type { Moment } from "../../browser/index.js";
import { textToCheck, wordingOfCell, wordingOfList, wordingOfValue } from "../../decide/index.js";
import { type Command, fillKnown, hasPhrase } from "../../language/index.js";
import type { CacheSession } from "../../memory/index.js";
import {
  type Control,
  isField,
  labelOf,
  type PageContent,
  type Passage,
  type Redacted,
  redact,
  withText,
} from "../../page/index.js";
import { MASK } from "../../secrets/index.js";
import { commandsOf, type Step } from "../../task/index.js";
import { clip } from "../../util/index.js";
import { slotOf } from "../commands/read.js";
import { listSlotOf } from "../resolver/collections.js";
import type { Surroundings } from "../resolver/identity.js";
import { cacheKeyOf, targetOf } from "../resolver/view.js";
import { type Intent, roughStepFor, stepFor } from "../wording.js";
import { type Act, setsField } from "./act.js";
import type { RecordedValues } from "./values.js";

/** A step, the act that it came from, and how to teach site memory what it found. */
export interface Written {
  step: Step;
  act: Act;
  teach?(cache: CacheSession, facts: Record<string, string>): void;
  /** Why it may not replay as it stands. */
  doubt?: string;
}

/** Wordings by moment, since the whole recording is read again at each gesture. */
export type Wordings = WeakMap<Moment, Map<string, Promise<Step | undefined>>>;

export const MASKED_ADDRESS = "A password has been taken out of an address that it needs";
const UNCHECKED = "Its words do not single its control out";
const BY_SELECTOR = "No words single its control out, so it has a selector";

/** Writes acts as steps, in order. Each is checked against the page as it was at that moment. */
export class StepWriter {
  readonly #values: RecordedValues;
  readonly #wordings: Wordings;
  readonly #start: URL;
  #lastUsed: Control | undefined;

  constructor(values: RecordedValues, wordings: Wordings, start: string) {
    this.#values = values;
    this.#wordings = wordings;
    this.#start = new URL(start);
  }

  async #write(act: Act): Promise<Written[]> {
    switch (act.kind) {
      case "step":
        return this.#plain(act, act.step);
      case "unnamed":
        return [];
      case "look":
        return this.#look(act);
      case "use":
        return [await this.#use(act, act.intent)];
      case "type": {
        const facts = this.#values.known;
        if (act.cell) return [this.#cell(act, this.#values.redactor.deep(act.cell), facts)];
        const written = await this.#use(act, { kind: "type", value: this.#values.typed(act.value, act) }, facts);
        const [field] = act.stays && written.step.kind === "enter" ? written.step.fields : [];
        const text = field && `type "${field.value}" into ${field.field}`;
        return [text && !written.step.selector ? { act, step: { kind: "do", text } } : written];
      }
      case "choose": {
        const { option, typed, control, otherwise } = act;
        const facts = this.#values.known;
        const isNamed = await this.#stepFor({ kind: "choose", value: this.#spelt(option) }, act.moment, control, facts);
        if (!isNamed && !isField(control)) return this.writeAll(otherwise);
        const isSought = typed !== undefined && typed.length > 1 && hasPhrase(option, typed);
        const isDate = control.role === "textbox" && !control.lists && /^\d+\D+\d|^\p{L}+\.? \d+, \d{4}/u.test(option);
        const fact = isSought || isDate ? this.#values.typed(isSought ? typed : option, act) : undefined;
        const value = !fact ? this.#spelt(option) : isDate || typed === option ? fact : `containing "${fact}"`;
        return [await this.#use(act, { kind: "choose", value }, facts)];
      }
      case "drag": {
        const from = await this.#use(act, { kind: "point", gesture: "hover" });
        const onto = await this.#use(
          { ...act, moment: act.drop, control: act.onto },
          { kind: "point", gesture: "hover" },
        );
        const [one, other] = [from, onto].map(({ step }) => targetOf(commandsOf(step)[0] as Command)?.text);
        const doubt = (from.doubt ?? onto.doubt) && "No words single out what is dragged, or where to";
        return [{ act, step: { kind: "do", text: `drag ${one} onto ${other}` }, doubt }];
      }
    }
  }

  async writeAll(acts: Act[]): Promise<Written[]> {
    const written: Written[] = [];
    for (const act of acts) {
      written.push(...(await this.#write(act)));
      if (!setsField(act)) this.#values.nextForm();
      const last = written.at(-1);
      if (last && act.moment.isInOtherTab) last.doubt = "It was done in a tab that a run would not be on";
      if (last && act.kind === "unnamed") last.doubt = "After it, a click on something with no name is left out";
    }
    return written;
  }

  /** An option's label as a template. */
  #spelt(label: string): string {
    const fact = this.#values.repeated(label);
    return fact ? `\${${fact}}` : this.#values.redactor.text(label).replaceAll("${", "$ {");
  }

  #cell(act: Act & { kind: "type" }, cell: Passage, facts: Record<string, string>): Written {
    const column = labelOf(cell);
    const value = this.#values.typed(act.value, {
      ...act,
      control: { ...act.control, label: column, guessed: undefined },
    });
    const field = wordingOfCell(cell, this.#pageOf(act.moment), facts);
    const step: Step = { kind: "enter", fields: [{ field: field ?? column, value }] };
    return { act, step, doubt: field ? undefined : "Its words do not single its row out" };
  }

  #plain(act: Act, step: Step): Written[] {
    if (step.kind !== "browse") return [{ act, step }];
    const url = URL.parse(step.url);
    if (!url?.protocol.startsWith("http")) return [];
    const isHere = url.origin === this.#start.origin && act.moment.page.url.startsWith(url.origin);
    const address = this.#values.address(url).slice(isHere ? url.origin.length : 0);
    const doubt = address.includes(MASK) ? MASKED_ADDRESS : undefined;
    return [{ act, step: { kind: "browse", url: address }, doubt }];
  }

  /** One that spells out a secret is no use. */
  #selectorOf({ selector }: Moment): string | undefined {
    return selector && !this.#values.redactor.finds(selector) ? selector : undefined;
  }

  #pageOf({ page }: Moment): Redacted<PageContent> {
    return redact(page, this.#values.redactor);
  }

  /** As the resolver would see it: plain text is offered for pointing at, and for a press that no control fits. */
  #found(intent: Intent, moment: Moment, control: Control): { control: Control; page: Redacted<PageContent> } {
    const isPointing = intent.kind === "point";
    const page = isPointing || control.role === "text" ? withText(moment.page, isPointing) : moment.page;
    return { control: this.#values.redactor.deep(control), page: this.#pageOf({ ...moment, page }) };
  }

  #stepFor(intent: Intent, moment: Moment, control: Control, facts: Record<string, string>): Promise<Step | undefined> {
    const known = this.#wordings.get(moment) ?? new Map();
    const found = this.#found(intent, moment, control);
    const key = JSON.stringify([intent, facts, found.control]);
    const around: Surroundings = { values: facts, lastUsed: this.#lastUsed, pieces: async () => moment.pieces };
    if (!known.has(key)) this.#wordings.set(moment, known.set(key, stepFor(intent, found, around)));
    return known.get(key);
  }

  async #use(act: Act & { control: Control }, given: Intent, facts = this.#values.known): Promise<Written> {
    const { moment, control } = act;
    const intent =
      act.kind === "use" && given.kind === "choose" ? { ...given, value: this.#spelt(given.value) } : given;
    const step = await this.#stepFor(intent, moment, control, facts);
    const found = this.#found(intent, moment, control);
    this.#lastUsed = control;
    const doubt =
      intent.kind === "upload"
        ? `Put ${intent.file} beside the task file`
        : moment.dialog === "prompt"
          ? "It raised a native prompt, which Surefoot does not answer"
          : undefined;
    if (!step) {
      const rough = roughStepFor(intent, found, facts);
      // A selector would press this row's control whatever the fact.
      const selector = this.#selectorOf(moment);
      if (rough.namesFact || !selector) return { act, step: rough.step, doubt: UNCHECKED };
      return {
        act,
        step: { ...rough.step, selector },
        doubt: doubt ?? BY_SELECTOR,
      };
    }
    const teach: Written["teach"] = (cache, all) => {
      const target = targetOf(commandsOf(step)[0] as Command);
      if (target)
        cache.record(cacheKeyOf({ ...target, value: target.value && fillKnown(target.value, all) }), found, all);
    };
    return { act, step, teach, doubt };
  }

  #look(act: Act): Written[] {
    const { moment } = act;
    const page = this.#pageOf(moment);
    const facts = this.#values.known;
    const list = page.collections.find(({ id }) => id === moment.id);
    const passage = page.passages.find(({ id }) => id === moment.id);
    if (moment.kind === "extract" && list) {
      const what = wordingOfList(list, page);
      const step: Step = {
        kind: "extract",
        what: what ?? `the ${list.kind}`,
        into: this.#values.saved(list.name, "rows"),
      };
      const teach: Written["teach"] = (cache, all) =>
        cache.recordCollection(listSlotOf(step.what), { collection: list, page }, all);
      return [{ act, step, teach, doubt: what ? undefined : "Its words do not single its list out" }];
    }
    if (!passage) return [];
    if (moment.kind === "check") {
      const text = textToCheck(passage.text, facts);
      return text ? [{ act, step: { kind: "verify", condition: { kind: "text", text } } }] : [];
    }
    const reading = wordingOfValue(passage, page, facts);
    const into = this.#values.saved(labelOf(passage), "value");
    if (!reading)
      return [
        {
          act,
          step: {
            kind: "read",
            what: `the ${clip(labelOf(passage)) || "value"}`,
            into,
            selector: this.#selectorOf(moment),
          },
          doubt: this.#selectorOf(moment) ? BY_SELECTOR : UNCHECKED,
        },
      ];
    const teach: Written["teach"] = (cache, all) =>
      cache.recordReading(slotOf(reading), { passage, value: reading.value, page }, all);
    return [{ act, step: { kind: "read", what: reading.what, into }, teach }];
  }
}
