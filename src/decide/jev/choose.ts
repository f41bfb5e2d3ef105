import {
  type Answers,
  type Entry,
  type Evaluation,
  entryChoice,
  familyThenDecide,
  type ModelSession,
  NO_BELOW,
  type NoulQuestion,
  type Question,
  type RequestLimits,
  type Wording,
} from "../../rank/index.js";
import { type Choice, NEAREST } from "../decider.js";
import type { Retriever } from "../retrieve/index.js";

/** Above this, a Choice is acted on and a Noul's answer is yes. */
export const YES_ABOVE = 0.7;
const RIVAL_FROM = 0.05;
/** A family is cut into parts of about this many characters, so that its description can name every member. */
const PART_LENGTH = 1700;
/** Options under this are not worth a second look after widening. */
const WIDENING_FLOOR = 0.02;

export type Companion = Pick<NoulQuestion, "instructions" | "criteria">;

/** One Choice. */
export interface ChoiceSpec<T> {
  /** The likeliest first. */
  options: T[];
  /** The step, field or value in question, as fields that the questions point at. */
  subject: object;
  which: string;
  /** Asks whether any of `options`, which the state lists, is right. Without it, all are offered at once. */
  fits?: string;
  companions?: Record<string, Companion>;
  describe(option: T, room: RequestLimits): string;
  /** A few words, for the state and for the description of its family. Parts that options share are said once. */
  gist?(option: T): string[];
  family?(option: T): string;
  /** Whether two options come to the same thing, so that their probabilities add up. */
  same?(a: T, b: T): boolean;
}

export interface Verdict<T> extends Choice<T> {
  companions: Record<string, number>;
  /** How many of the options it weighed. */
  offered: number;
}

/** The requests of one decision. */
export interface Consultation {
  session: ModelSession;
  retriever: Retriever;
  state(room: RequestLimits): object;
  shortlistSize: number;
  maxFamilies: number;
}

/** The same consultation, with more in its state. */
export function showing(consultation: Consultation, more: Consultation["state"]): Consultation {
  return { ...consultation, state: (room) => ({ ...consultation.state(room), ...more(room) }) };
}

function gistOf<T>({ gist, describe }: ChoiceSpec<T>, option: T): string[] {
  return (gist?.(option) ?? [describe(option, { options: 1, text: 0.5 })]).filter(Boolean);
}

function entriesOf<T>(spec: ChoiceSpec<T>, count: number): Entry[] {
  return spec.options
    .slice(0, count)
    .map((option, at) => ({ key: `${at}`, summary: gistOf(spec, option).join(" "), family: spec.family?.(option) }));
}

function optionOf<T>({ options }: ChoiceSpec<T>, entry: Entry | undefined): T {
  return options[Number(entry?.key)] as T;
}

function wordingOf<T>({ state }: Consultation, spec: ChoiceSpec<T>): Wording {
  const { which, subject } = spec;
  return {
    state,
    describe: (entry, room) => spec.describe(optionOf(spec, entry), room),
    whichEntry: { question: which, ...subject },
    whichFamily: { question: `${which} Choose the group that holds it.`, ...subject },
    none: "None of the other options is right.",
  };
}

/** One request for all the Choices, each over its shortlist. */
export async function ask<Options extends unknown[]>(
  consultation: Consultation,
  specs: { [At in keyof Options]: ChoiceSpec<Options[At]> },
): Promise<{ [At in keyof Options]: Verdict<Options[At]> }> {
  const offered: number[] = [];
  const build = (room: RequestLimits): Evaluation => {
    const questions: Record<string, Question> = {};
    // A Noul cannot see a Choice's options, so the state has their gist.
    const options = new Set<string>();
    for (const [index, spec] of specs.entries()) {
      if (spec.options.length === 0) continue;
      const entries = entriesOf(spec, Math.min(spec.fits ? consultation.shortlistSize : Infinity, room.options));
      offered[index] = entries.length;
      questions[`which_${index}`] = entryChoice(wordingOf(consultation, spec), entries, room);
      for (const entry of spec.fits ? entries : [])
        for (const part of gistOf(spec, optionOf(spec, entry))) options.add(part);
      const nouls = { ...(spec.fits && { fits: { instructions: spec.fits } }), ...spec.companions };
      for (const [id, noul] of Object.entries(nouls)) {
        const instructions = { question: noul.instructions, ...spec.subject };
        questions[`${id}_${index}`] = { type: "noul", ...noul, instructions };
      }
    }
    return { state: { ...consultation.state(room), ...(options.size > 0 && { options: [...options] }) }, questions };
  };
  const answers = specs.some(({ options }) => options.length > 0)
    ? await consultation.session.ask("decide", build)
    : undefined;
  const nothing = { doubt: "none", probability: 0, nearest: [], companions: {}, offered: 0 };
  return specs.map((spec, index) =>
    answers && offered[index] ? { ...verdictOf(spec, answers, index), offered: offered[index] } : nothing,
  ) as never;
}

function verdictOf<T>(spec: ChoiceSpec<T>, answers: Answers, index: number): Omit<Verdict<T>, "offered"> {
  const picked = answers.choice(`which_${index}`);
  const ranked = picked.ranked.map(({ entries, probability }) => ({ option: optionOf(spec, entries[0]), probability }));
  const best = ranked[0]?.option as T;
  const agreeing = ranked.filter(({ option }) => option === best || spec.same?.(best, option));
  const probability = Math.min(
    1,
    agreeing.reduce((sum, one) => sum + one.probability, 0),
  );
  const companions = Object.keys(spec.companions ?? {}).map((id) => [id, answers.noul(`${id}_${index}`)]);
  const verdict = { probability, nearest: ranked.slice(0, NEAREST), companions: Object.fromEntries(companions) };
  // A Choice always picks something, so it is acted on only when the model is also sure that something fits.
  if (spec.fits && answers.noul(`fits_${index}`) < YES_ABOVE) return { ...verdict, doubt: "none" };
  if (probability >= YES_ABOVE) return { ...verdict, chosen: best };
  // Doubt between options is for the user to settle. Doubt that any is right calls for a wider search.
  const rivals = verdict.nearest.filter((one) => one.probability >= RIVAL_FROM);
  const torn = picked.none < NO_BELOW && rivals.length > 1;
  return torn ? { ...verdict, doubt: "several", nearest: rivals } : { ...verdict, doubt: "none" };
}

/** Where nothing on the shortlist fits, the best options beyond it are found family by family, and asked about. */
export async function widened<T>(
  consultation: Consultation,
  spec: ChoiceSpec<T>,
  verdict: Verdict<T>,
): Promise<Verdict<T>> {
  if (verdict.doubt !== "none" || verdict.offered >= spec.options.length) return verdict;
  const { session, maxFamilies } = consultation;
  const entries = inParts(entriesOf(spec, spec.options.length).slice(verdict.offered), session.slots);
  const search = {
    entries,
    session,
    wording: wordingOf(consultation, spec),
    retrieve: async (among: Entry[], count: number) => among.slice(0, count),
  };
  const { scored } = await familyThenDecide(search, { families: maxFamilies, floor: WIDENING_FLOOR });
  const options = scored
    .filter(({ probability }) => probability >= WIDENING_FLOOR)
    .map(({ entry }) => optionOf(spec, entry));
  const [second] = await ask<[T]>(consultation, [{ ...spec, options }]);
  return second.nearest.length > 0 ? second : verdict;
}

export async function chooseEach<T>(consultation: Consultation, specs: ChoiceSpec<T>[]): Promise<Verdict<T>[]> {
  const verdicts = await ask<T[]>(consultation, specs);
  return Promise.all(verdicts.map((verdict, at) => widened(consultation, specs[at] as ChoiceSpec<T>, verdict)));
}

export async function chooseOne<T>(consultation: Consultation, spec: ChoiceSpec<T>): Promise<Verdict<T>> {
  return (await chooseEach(consultation, [spec]))[0] as Verdict<T>;
}

/** The probability of yes for each question, in one request. */
export async function askWhether(
  { session, state }: Consultation,
  nouls: Record<string, Omit<NoulQuestion, "type">>,
): Promise<number[]> {
  const questions = Object.fromEntries(
    Object.entries(nouls).map(([id, noul]) => [id, { type: "noul" as const, ...noul }]),
  );
  const answers = await session.ask("judge", (room) => ({ state: state(room), questions }));
  return Object.keys(nouls).map((id) => answers.noul(id));
}

function inParts(entries: Entry[], mostMembers: number): Entry[] {
  const filling = new Map<string | undefined, { part: number; members: number; length: number }>();
  return entries.map((entry) => {
    let current = filling.get(entry.family) ?? { part: 1, members: 0, length: 0 };
    if (current.members >= mostMembers || current.length >= PART_LENGTH)
      current = { part: current.part + 1, members: 0, length: 0 };
    current.members += 1;
    current.length += `${entry.summary} | `.length;
    filling.set(entry.family, current);
    return current.part === 1 ? entry : { ...entry, family: `Part ${current.part} of ${entry.family}` };
  });
}

export function choiceIn<T>({ companions: _, offered: __, ...choice }: Verdict<T>): Choice<T> {
  return choice;
}
