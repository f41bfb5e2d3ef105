import { clip } from "../util/index.js";
import type { Picked } from "./answers.js";
import type { Entry } from "./entry.js";
import type { ChoiceQuestion, NoulQuestion } from "./evaluator.js";
import { choiceOf, type ModelSession, type RequestLimits } from "./inquiry.js";

/** Under this, a Noul's answer is no. */
export const NO_BELOW = 0.3;

/** How one kind of search puts its questions. */
export interface Wording {
  state(room: RequestLimits): object;
  describe(entry: Entry, room: RequestLimits): string;
  whichEntry: string | object;
  whichFamily: string | object;
  none: string;
}

/** What a strategy works with. */
export interface Search {
  entries: Entry[];
  session: ModelSession;
  wording: Wording;
  /** The likeliest of `among`, in order. It may load a model, so it is called only when something must be left out. */
  retrieve(among: Entry[], count: number): Promise<Entry[]>;
}

export interface Scored {
  entry: Entry;
  probability: number;
}

/** What a strategy found. */
export interface Found {
  /** Likeliest first. */
  scored: Scored[];
  /** The probability that nothing fits, on the same scale. */
  none: number;
  /** The Noul on whether anything applies, where one was asked. */
  applies?: number;
  /** Likeliest first. Entries with no family make up one, named null. */
  families: { family: string | null; probability: number }[];
}

export function entryChoice(wording: Wording, entries: Entry[], room: RequestLimits): ChoiceQuestion {
  const options = entries.map((entry) => ({ description: wording.describe(entry, room), entries: [entry] }));
  return choiceOf(wording.whichEntry, options, wording.none);
}

export function scoredEntries({ ranked }: Picked, scale = 1): Scored[] {
  return ranked.map(({ entries, probability }) => ({ entry: entries[0] as Entry, probability: probability * scale }));
}

const LENGTH = { request: 4000, option: 320, gist: 100, gists: 4000 };

/** The wording for tools, skills and saved tasks. */
export function catalogueWording(request: string): Wording {
  return {
    state: (room) => ({ request: clip(request, LENGTH.request * room.text) }),
    describe: (entry, room) => clip(`${entry.key}: ${entry.summary}`, LENGTH.option * room.text),
    whichEntry: "Which option would carry out `request`? Judge by what each one does, not by words that they share.",
    whichFamily: "Which group holds something that would carry out `request`? Each shows some of its members.",
    none: "No other option would carry out the request.",
  };
}

/** Questions cannot see one another's options, so this one lists its own. */
export function anythingApplies(entries: Entry[], room: RequestLimits): NoulQuestion {
  const length = Math.min(LENGTH.gist, LENGTH.gists / entries.length) * room.text;
  const options = entries.map(({ key, summary }) => clip(`${key}: ${summary}`, Math.max(length, LENGTH.gist / 2)));
  return {
    type: "noul",
    instructions: { question: "Would at least one of `options` help to carry out `request`?", options },
    criteria: {
      true: "One of the options does what the request asks for",
      false: "The request is conversation, or asks for something that no option does",
    },
    entries,
  };
}
