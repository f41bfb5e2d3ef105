import { type CommandOf, fold, STILL_LOADING } from "../../language/index.js";
import { clip, quotedList, SurefootError } from "../../util/index.js";
import type { Decision, ResolverContext } from "../context.js";
import { findContent } from "../resolver/content.js";
import { TargetResolver } from "../resolver/resolver.js";

async function bySelector(context: ResolverContext, what: string): Promise<{ value: string; decision?: Decision }> {
  const { control } = await new TargetResolver(context).find({ use: "point", text: what });
  return { value: (await context.page.fieldState(control))?.value ?? "" };
}

async function byWords(context: ResolverContext, text: string): Promise<{ value: string; decision?: Decision }> {
  const { cache, values } = context;
  const what = context.values.fill(text);
  const slot = { use: "read", text, turn: 0 };
  const found = await findContent(context, {
    recall: (page) => cache.lookupReading(slot, page, values.known()),
    signature: ({ passages }) => passages.map((passage) => passage.text).join(),
    choose: (page) => context.decisions.ask("chooseReading", { what, page }),
    label: ({ value }) => clip(value),
    isReady: ({ value }) => !STILL_LOADING.test(fold(value)),
    note: (reading, page) => cache.recordReading(slot, { ...reading, page }, values.known()),
  });
  if (found.chosen) return { value: found.chosen.value, decision: found.decision };
  const nearest = quotedList(found.nearest);
  throw found.several
    ? new SurefootError("ambiguous", `"${what}" could be any of ${nearest}.`, "Name its row or its label.")
    : new SurefootError(
        "no_match",
        `The page shows no "${what}".${nearest && ` The nearest are ${nearest}.`}`,
        "Use the words that stand beside the value.",
      );
}

export async function readValue(context: ResolverContext, command: CommandOf<"read">): Promise<void> {
  await context.page.settle();
  const { value, decision } = await (context.selector
    ? bySelector(context, command.what)
    : byWords(context, command.what));
  context.values.save(command.into, value);
  context.report.log({ kind: "check", text: `read ${command.into}: ${clip(value)}`, ...decision });
}
