import type { Collection, Control, PageContent, PageSnapshot, Passage, Step, Task } from "../task/index.js";
import { entryFor, type Kept, KnownElements, sight, slotKey } from "./elements.js";
import type { Scene } from "./evidence.js";
import { type Element, LIMITS, type SiteFile, type Span } from "./format.js";
import { type Lessons, slotKeyOf } from "./lessons.js";
import type { Ending, KnownValues, Notebook, Recall, Slot, Traits } from "./memory.js";
import { planKeyOf, planOf, stepsOf } from "./plans.js";
import { collectionThings, cut, passageThings, spanOf } from "./reading.js";
import type { Sighting } from "./recognise.js";
import { Scrubber } from "./scrub.js";
import type { Thing } from "./thing.js";
import { Wording } from "./wording.js";
import { fingerprint, keyOf } from "./words.js";

export interface Opening {
  task: Task;
  factNames: string[];
  /** The site that the task starts on, which holds its flow and its plan. */
  home: string;
  files: SiteFile[];
  now: () => Date;
  keep(lessons: Map<string, Lessons>): Promise<void>;
}

type Identified = Thing & { id: string };

/** One run's use of site memory. It recalls only what earlier runs taught, and writes nothing until it is closed. */
export class RunNotebook implements Notebook {
  readonly #opening: Opening;
  readonly #known: KnownElements;
  readonly #homeFile: SiteFile | undefined;
  readonly #flowKey: string;
  readonly #scrubber = new Scrubber();
  /** The last thing recalled for each slot. */
  readonly #offered = new Map<string, Sighting<Identified> & Kept>();
  /** Recalled entries that the run went on to act on, and ones that it found wanting. */
  readonly #trusted = new Set<Kept["id"]>();
  readonly #rejected = new Map<string, Kept>();
  readonly #noted = new Map<string, Kept>();
  readonly #actions: string[] = [];
  readonly #timesNoted = new Map<string, number>();
  #plan: Step[] | undefined;
  #closed = false;

  constructor(opening: Opening) {
    const { task, files, home } = opening;
    this.#opening = opening;
    this.#known = new KnownElements(files);
    this.#homeFile = files.find(({ site }) => site === home);
    const script = JSON.stringify(task.steps, (key, value) => (key === "where" ? undefined : value));
    this.#flowKey = `f${keyOf(task.goal, script)}`;
  }

  recall(slot: Slot, page: PageSnapshot, values: KnownValues): Recall {
    if (this.#known.for(slot, page).length === 0) return { kind: "unknown" };
    const scene = { wording: new Wording(slot.text, values), page, things: page.controls };
    const seen = this.#look(slot, page, () => scene);
    if (!seen) return { kind: "miss" };
    const { risky, partial } = seen.element;
    return { kind: seen.kind, control: seen.thing, ...(risky && { risky }), ...(partial && { partial }) };
  }

  note(slot: Slot, found: { control: Control; page: PageSnapshot } & Traits, values: KnownValues): void {
    const { control, page, ...traits } = found;
    this.#note(slot, control.id, { wording: new Wording(slot.text, values), page, things: page.controls }, traits);
    this.#scrubber.add(values);
  }

  reject(slot: Slot): void {
    const offered = this.#offered.get(slotKey(slot));
    if (offered) this.#rejected.set(offered.id, offered);
    this.#offered.delete(slotKey(slot));
  }

  recallReading(slot: Slot, page: PageContent, values: KnownValues): { passage: Passage; value: string } | undefined {
    const wording = new Wording(slot.text, values);
    const seen = this.#look(slot, page, ({ span }) => {
      return { wording, page, things: span ? passageThings(page.passages, span, wording) : [] };
    });
    if (seen?.kind !== "match" || !seen.element.span) return undefined;
    const value = cut(seen.thing.passage, seen.element.span, wording);
    return value === undefined ? undefined : { passage: seen.thing.passage, value };
  }

  noteReading(slot: Slot, found: { passage: Passage; value: string; page: PageContent }, values: KnownValues): void {
    const { passage, value, page } = found;
    const wording = new Wording(slot.text, values);
    const span = spanOf(passage, value, wording);
    this.#note(
      slot,
      passage.id,
      { wording, page, things: span ? passageThings(page.passages, span, wording) : [] },
      { span },
    );
    this.#scrubber.add(values);
    this.#scrubber.add({ value });
  }

  recallCollection(slot: Slot, page: PageContent, values: KnownValues): Collection | undefined {
    const scene = { wording: new Wording(slot.text, values), page, things: collectionThings(page.collections) };
    const seen = this.#look(slot, page, () => scene);
    return seen?.kind === "match" ? seen.thing.collection : undefined;
  }

  noteCollection(slot: Slot, found: { collection: Collection; page: PageContent }, values: KnownValues): void {
    const { collection, page } = found;
    const things = collectionThings(page.collections);
    this.#note(slot, collection.id, { wording: new Wording(slot.text, values), page, things }, {});
    this.#scrubber.add(values);
  }

  recallPlan(): Step[] | undefined {
    const { task, factNames } = this.#opening;
    this.#plan = stepsOf(this.#homeFile?.plans[planKeyOf(task, factNames)], task, factNames);
    return this.#plan;
  }

  notePlan(steps: Step[]): void {
    this.#plan = steps;
  }

  async close(ending: Ending): Promise<void> {
    if (this.#closed) return;
    this.#closed = true;
    const { task, factNames, home, now, keep } = this.#opening;
    const { finished, failed, rescued } = ending;
    const scrubber = this.#scrubber;
    scrubber.add(ending.values);
    if (ending.holdsSecret) scrubber.guard(ending.holdsSecret);
    const used = now().toISOString();
    const bySite = new Map<string, Lessons>();
    const lessonsFor = (site: string): Lessons => {
      const lessons = bySite.get(site) ?? { elements: new Map(), discredited: new Set(), links: [] };
      bySite.set(site, lessons);
      return lessons;
    };

    // A press can take effect and still be the wrong one, so a failed run takes nothing that it recalled on trust again.
    const suspects = failed ? [...this.#noted.values()].filter(({ id }) => this.#trusted.has(id)) : [];
    const unproven = failed || rescued ? [...this.#offered.values()] : [];
    for (const { site, id } of [...this.#rejected.values(), ...suspects, ...unproven])
      lessonsFor(site).discredited.add(id);

    for (const { site, id, element } of finished ? this.#noted.values() : []) {
      lessonsFor(site).elements.set(id, { ...(this.#trusted.has(id) ? element : scrubbed(element, scrubber)), used });
      if (site !== home) lessonsFor(home).links = [...new Set([...lessonsFor(home).links, fingerprint(site)])];
    }

    const clean = finished && !rescued;
    if (clean || failed || rescued) {
      const actions = this.#actions.slice(0, LIMITS.actionsInFlow);
      const name = this.#homeFile?.flows[this.#flowKey]?.task ?? scrubber.text(task.name);
      lessonsFor(home).flow = [this.#flowKey, clean && actions.length > 0 ? { task: name, actions, used } : undefined];
      if (this.#plan && task.goal) {
        const plan = clean ? planOf(this.#plan, { goal: task.goal, factNames, scrubber, used }) : undefined;
        // A kept plan that only resembles this run's values is left as it is.
        if (plan || !clean) lessonsFor(home).plan = [planKeyOf(task, factNames), plan];
      }
    }
    await keep(bySite);
  }

  #look<Kind extends Identified>(
    slot: Slot,
    page: PageSnapshot,
    sceneFor: (element: Element) => Scene<Kind>,
  ): (Sighting<Kind> & Kept) | undefined {
    const key = slotKey(slot);
    const entries = this.#known.for(slot, page).filter(({ id }) => !this.#rejected.has(id));
    const seen = sight(entries, sceneFor, entries.length > 1 ? this.#dueFor(key) : undefined);
    if (seen) this.#offered.set(key, seen);
    else this.#offered.delete(key);
    return seen;
  }

  /** The element that the script's flow used at this point. A script that branches or loops has no fixed order. */
  #dueFor(key: string): string | undefined {
    const { steps } = this.#opening.task;
    if (steps.length === 0 || steps.some((step) => step.optional || "steps" in step || step.kind === "if"))
      return undefined;
    const actions = this.#homeFile?.flows[this.#flowKey]?.actions ?? [];
    return actions.filter((id) => slotKeyOf(id) === key)[this.#timesNoted.get(key) ?? 0];
  }

  #note(slot: Slot, id: string, scene: Scene<Identified>, traits: Traits & { span?: Span }): void {
    const key = slotKey(slot);
    const offered = this.#offered.get(key);
    this.#offered.delete(key);
    this.#timesNoted.set(key, (this.#timesNoted.get(key) ?? 0) + 1);
    const target = scene.things.find((thing) => thing.id === id);
    let kept: Kept | undefined;
    if (offered?.thing.id === id && offered.kind === "match" && !offered.element.partial === !traits.partial) {
      kept = { ...offered, element: { ...offered.element, risky: offered.element.risky || traits.risky || undefined } };
      this.#trusted.add(kept.id);
    } else {
      const inherited = offered?.thing.id === id && offered.element.risky;
      kept = target && entryFor(slot, target, scene, { ...traits, risky: traits.risky || inherited });
      // What was recalled here and then not used must not come back, even if its successor cannot be described.
      if (offered?.kind === "match" && offered.thing.id !== id) this.#rejected.set(offered.id, offered);
    }
    if (kept) this.#noted.set(kept.id, { site: kept.site, id: kept.id, element: kept.element });
    this.#actions.push(kept?.id ?? key);
  }
}

function scrubbed(element: Element, scrubber: Scrubber): Element {
  const { step, label, row } = element;
  const cells = row?.split(" | ").map((cell) => scrubber.text(cell));
  return { ...element, step: scrubber.text(step), label: scrubber.text(label), row: cells?.join(" | ") };
}

/** For `learn_from_tasks: false`: it recalls nothing and keeps nothing. */
export const blankNotebook: Notebook = {
  recall: (): Recall => ({ kind: "unknown" }),
  note: (): void => {},
  reject: (): void => {},
  recallReading: (): undefined => undefined,
  noteReading: (): void => {},
  recallCollection: (): undefined => undefined,
  noteCollection: (): void => {},
  recallPlan: (): undefined => undefined,
  notePlan: (): void => {},
  close: async (): Promise<void> => {},
};
