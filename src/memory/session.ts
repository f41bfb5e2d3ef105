import type { Collection, Control, PageContent, PageSnapshot } from "../page/index.js";
import { type Step, stepInput } from "../task/index.js";
import {
  dependsOnOption,
  entryFor,
  isTheOption,
  type Kept,
  knownElements,
  type Particulars,
  type Seen,
  sight,
  slotKey,
  wordingOf,
} from "./elements.js";
import type { Scene } from "./evidence.js";
import { type Element, risksOf, type SiteFile } from "./format.js";
import type { CacheKey, CacheSession, Ending, KnownValues, Lookup, Reading, StuckStep, Traits } from "./memory.js";
import type { PageElement } from "./page-element.js";
import {
  answerKeyOf,
  flowKeyOf,
  type Notes,
  planCacheUpdate,
  planKeyOf,
  type RunStart,
  stepsOf,
} from "./plan-update.js";
import { collectionElements, cut, passageElements, spanOf } from "./reading.js";
import { speaksForItself } from "./recognise.js";
import { Scrubber } from "./scrub.js";
import { type CacheUpdate, slotKeyOf } from "./update.js";

export interface Opening extends RunStart {
  /** The home site's file, and those of the sites that it links to. */
  files: SiteFile[];
  now: () => Date;
  keep(update: Map<string, CacheUpdate>): Promise<void>;
}

type Identified = PageElement & { id: string };

/** An entry from another page that was only put forward as a question is still right where it was learned. */
const wasTrusted = ({ here, kind }: Seen<Identified>): boolean => here || kind === "match";

/** One run's use of site memory. It recalls only what earlier runs taught, and writes nothing until it is closed. */
export class RunCacheSession implements CacheSession {
  readonly #opening: Opening;
  readonly #known: (slot: CacheKey, url: string) => Kept[];
  readonly #scrubber = new Scrubber();
  /** The last thing recalled for each slot, until it is noted or rejected. */
  readonly #offered = new Map<string, Seen<Identified> & { url: string }>();
  /** Entries that are not to be offered again at an address. */
  readonly #barred = new Set<string>();
  readonly #rejected: Kept[] = [];
  readonly #verified = new Map<string, Notes["verified"][number]>();
  readonly #actions: string[] = [];
  readonly #timesNoted = new Map<string, number>();
  readonly #answers: Notes["answers"] = new Map();
  #plan: Notes["plan"];
  #closed = false;

  constructor(opening: Opening) {
    this.#opening = opening;
    this.#known = knownElements(opening.files);
  }

  has(slot: CacheKey, url: string): boolean {
    return this.#known(slot, url).length > 0;
  }

  lookup(slot: CacheKey, page: PageSnapshot, values: KnownValues): Lookup {
    const entries = this.#known(slot, page.url);
    if (entries.length === 0) return { kind: "unknown" };
    const things = page.controls;
    const seen = this.#look(slot, page, ({ option }) => ({ wording: wordingOf(slot, values, option), page, things }));
    if (!seen) return { kind: "miss", amongText: entries.some(({ element }) => element.role === "text") };
    const { partial, commits } = seen.element;
    return {
      kind: seen.kind,
      control: seen.thing,
      ...risksOf(seen.element),
      ...(partial && { partial }),
      ...(commits && { commits }),
    };
  }

  record(slot: CacheKey, found: { control: Control; page: PageSnapshot } & Traits, values: KnownValues): void {
    const { control, page, partial, commits } = found;
    const option = isTheOption(slot, control);
    const things = dependsOnOption(slot, control) ? [] : page.controls;
    const scene = { wording: wordingOf(slot, values, option), page, things };
    this.#record(slot, control.id, scene, { ...risksOf(found), partial, option, commits });
    this.#scrubber.add(values);
  }

  reject(slot: CacheKey): void {
    const offered = this.#offered.get(slotKey(slot));
    if (!offered) return;
    this.#offered.delete(slotKey(slot));
    this.#barred.add(`${offered.id} ${offered.url}`);
    if (wasTrusted(offered)) this.#rejected.push(offered);
  }

  lookupReading(slot: CacheKey, page: PageContent, values: KnownValues): Reading | undefined {
    const wording = wordingOf(slot, values);
    const seen = this.#look(slot, page, ({ span }) => {
      return { wording, page, things: span ? passageElements(page.passages, span, wording) : [] };
    });
    if (seen?.kind !== "match" || !seen.element.span) return undefined;
    const value = cut(seen.thing.passage, seen.element.span, wording);
    return value === undefined ? undefined : { passage: seen.thing.passage, value };
  }

  recordReading(slot: CacheKey, found: Reading & { page: PageContent }, values: KnownValues): void {
    const { passage, value, page } = found;
    const wording = wordingOf(slot, values);
    const span = spanOf(passage, value, wording);
    const things = span ? passageElements(page.passages, span, wording) : [];
    this.#record(slot, passage.id, { wording, page, things }, { span });
    this.#scrubber.add(values);
    this.#scrubber.add({ value });
  }

  lookupCollection(slot: CacheKey, page: PageContent, values: KnownValues): Collection | undefined {
    const scene = { wording: wordingOf(slot, values), page, things: collectionElements(page.collections) };
    const seen = this.#look(slot, page, () => scene);
    return seen?.kind === "match" ? seen.thing.collection : undefined;
  }

  recordCollection(slot: CacheKey, found: { collection: Collection; page: PageContent }, values: KnownValues): void {
    const { collection, page } = found;
    const things = collectionElements(page.collections);
    this.#record(slot, collection.id, { wording: wordingOf(slot, values), page, things }, {});
    this.#scrubber.add(values);
  }

  lookupPlan(): Step[] | undefined {
    const { task, factNames, homeFile } = this.#opening;
    const steps = stepsOf(homeFile?.plans[planKeyOf(task, factNames)], task, factNames);
    this.#plan = steps && { steps, recalled: true };
    return steps;
  }

  recordPlan(steps: Step[]): void {
    if (steps !== this.#plan?.steps) this.#plan = { steps, recalled: false };
  }

  lookupAnswer(stuck: StuckStep, values: KnownValues): unknown[] | undefined {
    const key = answerKeyOf(stuck, values);
    const given = this.#answers.get(key);
    return given ? given.steps?.map(stepInput) : this.#opening.homeFile?.plans[key]?.steps;
  }

  recordAnswer(stuck: StuckStep, steps: Step[] | undefined, values: KnownValues): void {
    this.#answers.set(answerKeyOf(stuck, values), { text: stuck.text, steps });
    this.#scrubber.add(values);
  }

  async close(ending: Ending): Promise<void> {
    if (this.#closed) return;
    this.#closed = true;
    this.#scrubber.add(ending.values);
    if (ending.holdsSecret) this.#scrubber.guard(ending.holdsSecret);
    const notes: Notes = {
      verified: [...this.#verified.values()],
      rejected: this.#rejected,
      unproven: [...this.#offered.values()].filter(wasTrusted),
      actions: this.#actions,
      plan: this.#plan,
      answers: this.#answers,
      scrubber: this.#scrubber,
    };
    await this.#opening.keep(planCacheUpdate(this.#opening, notes, ending, this.#opening.now()));
  }

  #look<Kind extends Identified>(
    slot: CacheKey,
    page: PageSnapshot,
    sceneFor: (element: Element) => Scene<Kind>,
  ): Seen<Kind> | undefined {
    const key = slotKey(slot);
    const entries = this.#known(slot, page.url).filter(({ id }) => !this.#barred.has(`${id} ${page.url}`));
    const seen = sight(entries, sceneFor, entries.length > 1 ? this.#dueFor(key) : undefined);
    if (seen) this.#offered.set(key, { ...seen, url: page.url });
    else this.#offered.delete(key);
    return seen;
  }

  /** The element that the script's flow used at this point. A script that branches or loops has no fixed order. */
  #dueFor(key: string): string | undefined {
    const { task, homeFile } = this.#opening;
    const varies = (step: Step): boolean => step.optional || "steps" in step || step.kind === "if";
    if (task.steps.length === 0 || task.steps.some(varies)) return undefined;
    const actions = homeFile?.flows[flowKeyOf(task)]?.actions ?? [];
    return actions.filter((id) => slotKeyOf(id) === key)[this.#timesNoted.get(key) ?? 0];
  }

  #record(slot: CacheKey, id: string, scene: Scene<Identified>, traits: Particulars): void {
    const key = slotKey(slot);
    // What was recalled and then passed over must not come back, even if its successor cannot be described.
    if (this.#offered.get(key)?.thing.id !== id) this.reject(slot);
    const offered = this.#offered.get(key);
    this.#offered.delete(key);
    const risks = risksOf(traits, offered?.element);
    const recalled = offered?.kind === "match" && !offered.element.partial === !traits.partial;
    const target = scene.things.find((thing) => thing.id === id);
    const kept = recalled ? offered : target && entryFor(slot, target, scene, { ...traits, ...risks });
    if (kept) {
      const element = { ...kept.element, ...risks, commits: traits.commits };
      const evident = target !== undefined && speaksForItself(target, scene);
      this.#verified.set(`${kept.site} ${kept.id}`, { site: kept.site, id: kept.id, element, recalled, evident });
    }
    this.#actions.push(kept?.id ?? key);
    this.#timesNoted.set(key, (this.#timesNoted.get(key) ?? 0) + 1);
  }
}

/** For `learn_from_tasks: false`: it recalls nothing and keeps nothing. */
export const noCache: CacheSession = {
  has: (): boolean => false,
  lookup: (): Lookup => ({ kind: "unknown" }),
  record: (): void => {},
  reject: (): void => {},
  lookupReading: (): undefined => undefined,
  recordReading: (): void => {},
  lookupCollection: (): undefined => undefined,
  recordCollection: (): void => {},
  lookupPlan: (): undefined => undefined,
  recordPlan: (): void => {},
  lookupAnswer: (): undefined => undefined,
  recordAnswer: (): void => {},
  close: async (): Promise<void> => {},
};
