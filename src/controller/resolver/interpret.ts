import type { ControlChoice } from "../../decide/index.js";
import {
  type Command,
  entriesIn,
  isOpen,
  openCommands,
  parseSentence,
  type Reading,
  readSentence,
  typedValues,
  within,
} from "../../language/index.js";
import { readingsOn, showsPhrase } from "../../page/index.js";
import { only } from "../../util/index.js";
import type { ResolverContext } from "../context.js";
import { Aliases } from "./aliases.js";
import { cacheKeyOf, mayHurry, type PageViews, targetOf, viewsOf } from "./view.js";

/** The look that reading a clause took, and any answer that came with it, so that finding its target repeats neither. */
export interface FirstLook {
  views: PageViews;
  answer?: { choice: ControlChoice; by: string };
}

/** The one reading that an earlier run acted on. A list's first half may have been learned as a step of its own. */
function remembered({ cache, page }: ResolverContext, readings: Reading[]): Reading | undefined {
  const isKnown = (command: Command): boolean => {
    const target = targetOf(command);
    return target !== undefined && cache.has(cacheKeyOf(target), page.session.url);
  };
  const known = readings.flatMap((reading) => {
    const { command, early } = reading;
    if (early) return [];
    if (isKnown(command)) return [reading];
    return command.kind === "click" && isOpen(command)
      ? openCommands(command)
          .filter(isKnown)
          .map((one) => ({ ...reading, command: one }))
      : [];
  });
  return only(known);
}

/** Reads a sentence's first clause. The decider is asked only when neither the grammar nor memory settles it. */
export async function interpret(
  context: ResolverContext,
  sentence: string,
  place?: string,
): Promise<Reading & { look?: FirstLook }> {
  const reading = await chooseReading(context, sentence, place);
  const { values } = context;
  // What the likeliest reading would have typed may have turned out to be part of a label.
  if (values.unplaced.size > 0) {
    const typed = [reading.command, ...parseSentence(reading.rest)].flatMap(typedValues);
    values.unplaced = new Set(typed);
  }
  return reading;
}

async function chooseReading(
  context: ResolverContext,
  sentence: string,
  place?: string,
): Promise<Reading & { look?: FirstLook }> {
  const { page, values, decisions } = context;
  const all = readSentence(sentence).map((one) => ({ ...one, command: within(one.command, place) })) as [Reading];
  const [first] = all;
  const known = remembered(context, all);
  if (all.length === 1 && (known || !isOpen(first.command) || context.selector)) return known ?? first;

  const needsText = all.some(({ command }, at) => at > 0 && (command.kind === "read" || command.kind === "pick"));
  const look = async (): Promise<PageViews> =>
    viewsOf(context, await (needsText ? page.snapshotWithText() : page.snapshot()));
  let views = await look();
  const target = targetOf(first.command);
  if (views.raw.busy && !(target && mayHurry(context, views, target))) {
    await page.settle();
    views = await look();
  }
  const shown = values.redactor.deep(values.known());
  const readings = readingsOn(views.raw, all, shown);
  const isLabelled = ({ command, phrase }: Reading): boolean =>
    (command.kind === "click" && command.asLabel === true) ||
    (phrase !== undefined && showsPhrase(values.show(phrase), views.raw));
  if (known && !readings.some((one) => one.command !== known.command && isLabelled(one)))
    return { ...known, look: { views } };
  if (readings.length === 1 && !isOpen(first.command)) return { ...first, look: { views } };
  const aliases = new Aliases(sentence, readings, views.raw, values);
  const question = { ...aliases.hide(readings, shown), page: views.safe, history: values.redactor.deep(page.history) };
  const { answer, by } = await decisions.ask("interpret", question);
  const reading = aliases.restore(answer.reading);
  // A control to press is not taken from a decider that was not told all of the words.
  const isInformed = !aliases.hidesAny || entriesIn(reading.command).length > 0;
  return {
    ...reading,
    look: { views, answer: isInformed ? answer.choice && { choice: answer.choice, by } : undefined },
  };
}
