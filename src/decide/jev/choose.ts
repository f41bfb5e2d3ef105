import {
  type Answers,
  type Entry,
  entryChoice,
  familyThenDecide,
  type Inquiry,
  NO_BELOW,
  type NoulQuestion,
  type Question,
  type Room,
  type Wording,
} from "../../rank/index.js";
import type { Choice } from "../decider.js";
import { NEAREST } from "../local/choice.js";

/** Above this, a Choice is acted on and a Noul's answer is yes. */
export const YES_ABOVE = 0.7;

const RIVAL_FROM = 0.05;
/** A family is cut into parts of about this many characters, so that its description can name every member. */
const PART_LENGTH = 1700;
/** Options under this are not worth a second look after widening. */
const WIDENING_FLOOR = 0.02;

/** One thing to find among the options that a page offers. */
export interface Sought<T> {
  /** The likeliest first. */
  options: T[];
  /** The step, field or value in question, as fields that the questions point at. */
  subject: object;
  which: string;
  /** Asks whether any of `options`, which the state lists, is right. */
  fits: string;
  companions?: Record<string, Pick<NoulQuestion, "instructions" | "criteria">>;
  describe(option: T, room: Room): string;
  /** A few words, for the description of its family. */
  name(option: T): string;
  family(option: T): string;
  /** Whether two options come to the same thing, so that their probabilities add up. */
  same?(a: T, b: T): boolean;
}

export interface Verdict<T> extends Choice<T> {
  companions: Record<string, number>;
}

export interface Turn {
  inquiry: Inquiry;
  state(room: Room): object;
  shortlistSize: number;
  maxFamilies: number;
}

/** One request about every shortlist. Only where nothing on one fits does the search widen to families. */
export async function chooseAmong<T>(turn: Turn, sought: Sought<T>[]): Promise<Verdict<T>[]> {
  const firsts = await decide(turn, sought);
  return Promise.all(
    firsts.map(async ({ verdict, offered }, index) => {
      const one = sought[index] as Sought<T>;
      if (verdict.doubt !== "none" || offered >= one.options.length) return verdict;
      const options = await widen(turn, one, offered);
      const [second] = await decide(turn, [{ ...one, options }]);
      return second?.verdict.nearest.length ? second.verdict : verdict;
    }),
  );
}

function entriesOf<T>({ options, name, family }: Sought<T>, count: number): Entry[] {
  return options.slice(0, count).map((option, at) => ({ key: `${at}`, summary: name(option), family: family(option) }));
}

function optionOf<T>({ options }: Sought<T>, entry: Entry | undefined): T {
  return options[Number(entry?.key)] as T;
}

function wordingOf<T>(turn: Turn, sought: Sought<T>): Wording {
  const { which, subject } = sought;
  return {
    state: turn.state,
    describe: (entry, room) => sought.describe(optionOf(sought, entry), room),
    whichEntry: { question: which, ...subject },
    whichFamily: { question: `${which} Choose the group that holds it.`, ...subject },
    none: "None of the other options is right.",
  };
}

async function decide<T>(turn: Turn, all: Sought<T>[]): Promise<{ verdict: Verdict<T>; offered: number }[]> {
  const nothing = { verdict: { doubt: "none" as const, probability: 0, nearest: [], companions: {} }, offered: 0 };
  if (all.every(({ options }) => options.length === 0)) return all.map(() => nothing);
  let offered = 0;
  const answers = await turn.inquiry.ask("decide", (room) => {
    offered = Math.min(turn.shortlistSize, room.options);
    const questions: Record<string, Question> = {};
    // A Noul cannot see a Choice's options, so the state lists them too.
    const options = new Set<string>();
    for (const [index, sought] of all.entries()) {
      if (sought.options.length === 0) continue;
      const choice = entryChoice(wordingOf(turn, sought), entriesOf(sought, offered), room);
      for (const { entries, description } of choice.options) if (entries.length > 0) options.add(description);
      questions[`which_${index}`] = choice;
      for (const [id, noul] of Object.entries({ fits: { instructions: sought.fits }, ...sought.companions })) {
        const instructions = { question: noul.instructions, ...sought.subject };
        questions[`${id}_${index}`] = { type: "noul", ...noul, instructions };
      }
    }
    return { state: { ...turn.state(room), options: [...options] }, questions };
  });
  return all.map((sought, index) =>
    sought.options.length === 0 ? nothing : { verdict: verdictOf(sought, answers, index), offered },
  );
}

function verdictOf<T>(sought: Sought<T>, answers: Answers, index: number): Verdict<T> {
  const picked = answers.choice(`which_${index}`);
  const ranked = picked.ranked.map(({ entries, probability }) => ({
    option: optionOf(sought, entries[0]),
    probability,
  }));
  const best = ranked[0]?.option as T;
  const agreeing = ranked.filter(({ option }) => option === best || sought.same?.(best, option));
  const probability = Math.min(
    1,
    agreeing.reduce((sum, one) => sum + one.probability, 0),
  );
  const companions = Object.keys(sought.companions ?? {}).map((id) => [id, answers.noul(`${id}_${index}`)]);
  const verdict = { probability, nearest: ranked.slice(0, NEAREST), companions: Object.fromEntries(companions) };
  if (answers.noul(`fits_${index}`) < NO_BELOW) return { ...verdict, doubt: "none" };
  if (probability >= YES_ABOVE) return { ...verdict, chosen: best };
  // Doubt between options is for the user to settle. Doubt that any is right calls for a wider search.
  const rivals = verdict.nearest.filter((one) => one.probability >= RIVAL_FROM);
  const torn = picked.none < NO_BELOW && rivals.length > 1;
  return torn ? { ...verdict, doubt: "several", nearest: rivals } : { ...verdict, doubt: "none" };
}

/** The best options beyond the shortlist, found family by family. */
async function widen<T>(turn: Turn, sought: Sought<T>, seen: number): Promise<T[]> {
  const { inquiry, maxFamilies } = turn;
  const entries = inParts(entriesOf(sought, sought.options.length).slice(seen), inquiry.slots);
  const search = {
    entries,
    inquiry,
    wording: wordingOf(turn, sought),
    retrieve: async (among: Entry[], count: number) => among.slice(0, count),
  };
  const { scored } = await familyThenDecide(search, { families: maxFamilies, floor: WIDENING_FLOOR });
  return scored.filter(({ probability }) => probability >= WIDENING_FLOOR).map(({ entry }) => optionOf(sought, entry));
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
