import { clip } from "../util/index.js";
import type { Entry } from "./entry.js";
import type { NoulQuestion, Question } from "./evaluator.js";
import { choiceOf, type RequestLimits } from "./inquiry.js";
import { entryChoice, NO_BELOW, type Scored, type Search, scoredEntries } from "./search.js";

const FINALISTS = 3;
/** A catalogue that needs more Choices than this to skim is cut by the retriever. */
const MAX_SKIMS = 8;
const LENGTH = { skimmed: 160, summary: 400, detail: 700, hint: 120 };

const NEEDS: Record<string, Omit<NoulQuestion, "type">> = {
  wants_action: { instructions: "Does `request` ask for something to be done, made, changed or looked up?" },
  wants_procedure: { instructions: "Would a specialised tool or written procedure help with `request`?" },
  only_talk: { instructions: "Is a short reply from general knowledge all that `request` needs?", inverted: true },
};

export const NOTHING_APPLIES = "Nothing in the catalogue applies to this request.";

export function hintFor(key: string): string {
  return `${JSON.stringify(clip(key, LENGTH.hint))} may help with this request. Ignore this hint if it does not fit.`;
}

/** Skims everything by short descriptions, then reads the best few in full. Undefined when it is better to be silent. */
export async function suggestOne(search: Search): Promise<Scored | undefined> {
  const finalists = await skim(search);
  return finalists.length > 0 ? reread(search, finalists) : undefined;
}

async function skim(search: Search): Promise<Entry[]> {
  const { entries, session, wording } = search;
  let parts: string[] = [];
  const answers = await session.ask("skim", async (room) => {
    const most = room.options * MAX_SKIMS;
    const skimmed = entries.length <= most ? entries : await search.retrieve(entries, most);
    const describe = (entry: Entry): string => clip(wording.describe(entry, room), LENGTH.skimmed * room.text);
    const questions: Record<string, Question> = {};
    for (let start = 0; start < skimmed.length; start += room.options) {
      const part = skimmed.slice(start, start + room.options);
      questions[`entries_from_${start}`] = entryChoice({ ...wording, describe }, part, room);
    }
    parts = Object.keys(questions);
    for (const [id, need] of Object.entries(NEEDS)) questions[id] = { type: "noul", ...need, entries: skimmed };
    return { state: wording.state(room), questions };
  });
  const needs = Object.entries(NEEDS).map(([id, { inverted }]) => (inverted ? 1 - answers.noul(id) : answers.noul(id)));
  if (needs.reduce((sum, need) => sum + need) < NO_BELOW * needs.length - Number.EPSILON) return [];
  const likeliest = parts
    .flatMap((id) => scoredEntries(answers.choice(id)))
    .sort((a, b) => b.probability - a.probability);
  return likeliest[0]?.probability ? likeliest.slice(0, FINALISTS).map(({ entry }) => entry) : [];
}

function inFull({ key, summary, detail = "" }: Entry, room: RequestLimits): string {
  return `${clip(`${key}: ${summary}`, LENGTH.summary * room.text)} ${clip(detail, LENGTH.detail * room.text)}`.trim();
}

async function reread({ session, wording }: Search, finalists: Entry[]): Promise<Scored | undefined> {
  let read = finalists;
  const answers = await session.ask("reread", (room) => {
    read = finalists.slice(0, room.options);
    const options = read.map((entry) => ({ description: inFull(entry, room), entries: [entry] }));
    const questions: Record<string, Question> = { entry: choiceOf(wording.whichEntry, options, wording.none) };
    for (const [index, { description, entries }] of options.entries()) {
      const instructions = { question: "Does `candidate` do what `request` asks for?", candidate: description };
      questions[`fits_${index}`] = { type: "noul", instructions, entries };
    }
    return { state: wording.state(room), questions };
  });
  const bestFit = Math.max(...read.map((_, index) => answers.noul(`fits_${index}`)));
  const [winner] = scoredEntries(answers.choice("entry"));
  return bestFit >= NO_BELOW && winner?.probability ? winner : undefined;
}
