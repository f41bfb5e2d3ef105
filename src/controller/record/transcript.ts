import type { Moment } from "../../browser/index.js";
import { type Decider, lastingPart } from "../../decide/index.js";
import { AllowedSites } from "../../gate/index.js";
import { hasPhrase } from "../../language/index.js";
import type { CacheSession } from "../../memory/index.js";
import { type Message, type PageContent, redact } from "../../page/index.js";
import { describeStep, joinEntries, type Step, type Task } from "../../task/index.js";
import { actsOf } from "./acts.js";
import { RecordedValues } from "./values.js";
import { StepWriter, type Wordings, type Written } from "./writer.js";

const isMarked = ({ raised, tone }: Message): boolean =>
  tone === "success" || (!tone && (raised === "notice" || raised === "alert"));

/** A page also announces each change of view, to screen readers alone. */
const isForTheEye = ({ text, gone }: Message, page: PageContent | undefined): boolean =>
  gone === true ||
  !page ||
  page.passages.some((one) => one.text !== "" && (text.startsWith(one.text) || hasPhrase(one.text, text)));

/** A recording so far, as a task. */
export class Transcript {
  /** A notice of success that came up, and the step that it followed. */
  readonly offer: { text: string; after: Written } | undefined;
  readonly #start: Task;
  readonly #written: Written[];
  readonly #values: RecordedValues;

  constructor(start: Task, written: Written[], values: RecordedValues, offer: Transcript["offer"]) {
    this.#start = start;
    this.#written = written;
    this.#values = values;
    this.offer = offer;
  }

  /** The moment at which its last step began. */
  get lastMoment(): Moment | undefined {
    return this.#written.at(-1)?.act.moment;
  }

  steps({ verifying }: { verifying: boolean }): Step[] {
    const { text = "", after } = (verifying && this.offer) || {};
    const check: Step = { kind: "verify", condition: { kind: "text", text } };
    return joinEntries(this.#written.flatMap((one) => (one === after ? [one.step, check] : one.step)));
  }

  task(options: { verifying: boolean }): Task {
    const { facts, secrets } = this.#values;
    return { ...this.#start, facts, secrets, allow: this.#otherSites(), steps: this.steps(options) };
  }

  doubts(): { step: Step; why: string }[] {
    return this.#written.flatMap(({ step, doubt }) => (doubt ? { step, why: doubt } : []));
  }

  async teach(cache: CacheSession): Promise<void> {
    const { known, redactor } = this.#values;
    for (const { teach } of this.#written) teach?.(cache, known);
    await cache.close({
      finished: true,
      failed: false,
      rescued: false,
      values: known,
      holdsSecret: (text) => redactor.finds(text),
    });
  }

  /** The hosts that the person went to, or typed a secret on, and that the start address does not allow. */
  #otherSites(): string[] {
    const sites = new AllowedSites(this.#start.url, []);
    const addresses = this.#written.flatMap(({ act }) => {
      const { page, rest, url } = act.moment;
      const typedAt = act.kind === "type" && act.isSecret ? [act.control.frame ?? page.url] : [];
      const opened = [page.url, rest?.url, url].filter((one) => one !== undefined);
      return [...opened.filter((one) => !sites.mayOpen(one)), ...typedAt.filter((one) => !sites.mayTypeSecret(one))];
    });
    return [...new Set(addresses.flatMap((address) => (address.startsWith("http") && URL.parse(address)?.host) || []))];
  }
}

/** Reads a recording's moments as often as they change. */
export class Transcriber {
  readonly #start: Task;
  readonly #decider: Decider;
  readonly #wordings: Wordings = new WeakMap();

  constructor(start: Task, decider: Decider) {
    this.#start = start;
    this.#decider = decider;
  }

  async read(moments: Moment[]): Promise<Transcript> {
    const acts = actsOf(moments);
    const values = new RecordedValues(acts);
    const written = await new StepWriter(values, this.#wordings, this.#start.url).writeAll(acts);
    return new Transcript(this.#start, written, values, await this.#offerIn(written, values));
  }

  /** The notice of the last step, or of the one before a last such as Close, unless the person has checked or read something since. */
  async #offerIn(written: Written[], { known, redactor }: RecordedValues): Promise<Transcript["offer"]> {
    for (const after of written.slice(-2).reverse()) {
      const { act, step } = after;
      if (act.kind === "look") return undefined;
      const { messages: all = [], rest } = act.moment;
      const marked = all.filter((message) => isMarked(message) && isForTheEye(message, rest));
      // A page that was passed on the way may wear a badge that looks like one.
      const isOnTheWay = act.kind === "use" && act.control.role === "link" && after !== written.at(-1);
      if (marked.length === 0 || act.kind === "type" || act.kind === "choose" || isOnTheWay) continue;
      const page = redact({ ...act.moment.page, controls: [], notices: [] }, redactor);
      const messages = redactor.deep(marked);
      const question = {
        page,
        messages,
        action: describeStep(step),
        names: Object.values(known),
        signal: new AbortController().signal,
      };
      const { answer } = await this.#decider.classify("failure", question);
      const isGood = (at: number): boolean =>
        answer[at] === "success" || (answer[at] === "unclear" && messages[at]?.tone === "success");
      const [text] = messages.flatMap((message, at) => (isGood(at) && lastingPart(message.text, known)) || []);
      if (text) return { text, after };
    }
    return undefined;
  }
}
