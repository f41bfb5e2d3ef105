import {
  commandFor,
  explain,
  fillKnown,
  isOpen,
  namesExactly,
  type Operation,
  type Reading,
  targetsOf,
  valueSpans,
  type WordSpan,
} from "../../language/index.js";
import type { Control } from "../../page/index.js";
import { clip, distinctBy, interleave, SurefootError } from "../../util/index.js";
import type { Interpretation, SentenceQuestion } from "../decider.js";
import { ask, type ChoiceSpec, type Consultation, widened } from "./choose.js";
import { controlChoice, controlSpec } from "./controls.js";
import { ASK, ASK_CONTROL, OPERATIONS } from "./prompts.js";

const LONGEST = 200;

export function spanSpec(
  spans: WordSpan[],
  question: { which: string },
  subject: object,
  values = {},
): ChoiceSpec<WordSpan> {
  const options = distinctBy(spans, ({ text }) => text);
  return { options, subject, ...question, describe: ({ text }) => clip(fillKnown(text, values), LONGEST) };
}

/**
 * Which reading, which operation, which value and which control, all in the request that the control alone would have
 * cost. The questions are independent, so the answers that do not apply are dropped.
 */
export async function interpretByModel(
  consultation: Consultation,
  question: SentenceQuestion,
): Promise<Interpretation> {
  const { readings, page, values, signal } = question;
  const fill = (text: string): string => clip(fillKnown(text, values), LONGEST);
  const [first] = readings as [Reading];
  const own = readings.filter(({ command }) => command.said === first.command.said);
  const open = readings.find(({ command }) => isOpen(command))?.command;
  const clause = open?.kind === "click" ? open.target : "";
  // A clause that is just a control's label asks for that control.
  const isLabel =
    readings.length === 1 &&
    page.controls.some(({ label, role }) => role !== "textbox" && namesExactly(fill(clause), label));
  const subject = { step: fill(first.command.said) };

  const aims = own
    .flatMap(({ command }) => targetsOf(command).slice(0, 1))
    .map(({ use, text }) => ({ use, text: fill(text) }));
  const [aim = { use: "press", text: subject.step }] = aims;
  if (open && !isLabel) aims.push({ use: "type", text: subject.step });
  const orders = await Promise.all(aims.map((one) => consultation.retriever.controls(one, page, signal)));
  const control = {
    ...controlSpec({ use: "press", text: subject.step }, interleave(orders)),
    ...(aims.length > 1 && ASK_CONTROL.any),
  };
  const describe = ({ command, rest }: Reading): string =>
    `${fill(isOpen(command) ? `do ‹${command.said}›` : explain(command))}${rest ? `, and only after that: ${fill(rest)}` : ""}`;
  const unsure = open !== undefined && !isLabel;
  const sentence = fill([first.command.said, first.rest].filter(Boolean).join(", then "));
  const [controls, reading, operation, value] = await ask<[Control, Reading, Operation, WordSpan]>(consultation, [
    control,
    { options: readings.length > 1 ? readings : [], subject: { sentence }, ...ASK.reading, describe },
    {
      options: unsure ? (Object.keys(OPERATIONS) as Operation[]) : [],
      subject: { step: fill(clause) },
      ...ASK.operation,
      describe: (one) => OPERATIONS[one],
    },
    spanSpec(unsure ? valueSpans(clause) : [], ASK.value, { step: fill(clause) }, values),
  ]);

  let chosen = reading.chosen ?? first;
  if (isOpen(chosen.command) && chosen.command !== open) {
    // Another cut was chosen, so the other answers were about the wrong words.
    return interpretByModel(consultation, { ...question, readings: [chosen] });
  }
  if (chosen.command === open && operation.chosen) {
    const command = commandFor(operation.chosen, open, value.chosen);
    if (!command)
      throw new SurefootError(
        "ambiguous",
        `It is not clear which words of "${fill(clause)}" are the value.`,
        "Put the value in quotes.",
      );
    chosen = { ...chosen, command };
  }
  if (
    chosen.command.said !== first.command.said ||
    targetsOf(chosen.command).length !== 1 ||
    control.options.length === 0
  )
    return { reading: chosen };
  return {
    reading: chosen,
    choice: controlChoice(await widened(consultation, control, controls), aim, control.options),
  };
}
