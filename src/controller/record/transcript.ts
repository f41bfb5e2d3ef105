import type { Moment } from "../../browser/index.js";
import { type Decider, lastingPart } from "../../decide/index.js";
import { AllowedSites } from "../../gate/index.js";
import type { CacheSession } from "../../memory/index.js";
import { MASK } from "../../secrets/index.js";
import { joinEntries, type Step, type Task } from "../../task/index.js";
import { actsOf } from "./acts.js";
import { withoutRefusedTries } from "./corrections.js";
import { Notices } from "./notices.js";
import { RecordedValues } from "./values.js";
import { MASKED_ADDRESS, StepWriter, type Wordings, type Written } from "./writer.js";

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

  /** What its last step came from. Absent when that is the offered check. */
  lastMoments({ verifying }: { verifying: boolean }): Moment[] | undefined {
    const last = this.#written.at(-1);
    return verifying && last && this.offer?.after === last ? undefined : (last?.act.moments ?? []);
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
    const atStart = this.#start.url.includes(MASK) ? this.#written.slice(0, 1) : [];
    const all = [...atStart.map((first) => ({ ...first, doubt: MASKED_ADDRESS })), ...this.#written];
    return all.flatMap(({ step, doubt }) => (doubt ? { step, why: doubt } : []));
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
    const all = actsOf(moments);
    const values = new RecordedValues(all);
    const notices = new Notices(this.#decider, values.redactor);
    const start = { ...this.#start, ...values.start(this.#start.url) };
    const acts = await withoutRefusedTries(all, (act) => notices.refuses(act));
    const written = await new StepWriter(values, this.#wordings, this.#start.url).writeAll(acts);
    return new Transcript(start, written, values, await offerIn(written, values, notices));
  }
}

/** The notice of the last step, or of the one before a last such as Close, unless something has been read or checked since. */
async function offerIn(written: Written[], { known }: RecordedValues, notices: Notices): Promise<Transcript["offer"]> {
  for (const after of written.slice(-2).reverse()) {
    const { act } = after;
    if (act.kind === "look") return undefined;
    // A page that was passed on the way may wear a badge that looks like one.
    const isOnTheWay = act.kind === "use" && act.control.role === "link" && after !== written.at(-1);
    if (act.kind === "type" || act.kind === "choose" || isOnTheWay) continue;
    const [text] = (await notices.successes(act, Object.values(known))).flatMap((one) => lastingPart(one, known) ?? []);
    if (text) return { text, after };
  }
  return undefined;
}
