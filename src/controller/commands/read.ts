import { runInNewContext } from "node:vm";
import {
  type CommandOf,
  CUT_SHORT,
  describeShape,
  finderFor,
  fold,
  isAmount,
  LAST_DIGITS,
  MASKED,
  STILL_LOADING,
  saysAllOf,
  type ValueShape,
} from "../../language/index.js";
import type { CacheKey } from "../../memory/index.js";
import {
  type Excerpt,
  type PageContent,
  readableAs,
  redact,
  restAfter,
  scaleOver,
  signOfOtherEnd,
  withOnly,
} from "../../page/index.js";
import { clip, only, quoted, quotedList, SurefootError } from "../../util/index.js";
import type { Decision, ResolverContext } from "../context.js";
import { awaitData } from "../outcome/data.js";
import { findContent } from "../resolver/content.js";
import { TargetResolver } from "../resolver/resolver.js";

interface Found {
  value: string;
  decision?: Decision;
}

/** How long a pattern may take over one page. */
const PATTERN_MS = 2000;
/** How long an empty value is watched, since a script may be about to fill it. */
const EMPTY_MS = 1000;
/** How long a figure must stay the same. */
const STILL_MS = { atFirst: 100, afterMoving: 500 };

const hasShape = ({ as, pattern }: ValueShape): boolean => as !== undefined || pattern !== undefined;
const signatureOf = ({ passages }: PageContent): string => passages.map(({ text }) => text).join();

/** A pattern can backtrack for years, and only a script's timeout interrupts it. */
function timed<Result>({ pattern }: ValueShape, work: () => Result): Result {
  if (pattern === undefined) return work();
  try {
    return runInNewContext("work()", { work }, { timeout: PATTERN_MS });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    throw new SurefootError(
      "invalid_task",
      `The pattern ${quoted(pattern)} was stopped after ${PATTERN_MS / 1000} s on this page.`,
      "Write it without one repeat inside another, such as (a+)+.",
    );
  }
}

function misshapen(what: string, value: string, shape: ValueShape): SurefootError {
  const shown = value ? `is ${quoted(value)}, which holds` : "is empty, so it holds";
  return new SurefootError("no_match", `"${what}" ${shown} no ${describeShape(shape)}.`);
}

function several(what: string, values: string, hint: string): SurefootError {
  return new SurefootError("ambiguous", `"${what}" could be any of ${values}.`, hint);
}

async function bySelector(context: ResolverContext, command: CommandOf<"read">): Promise<Found> {
  await awaitData(context.page);
  const { control } = await new TargetResolver(context).find({ use: "point", text: command.what });
  const shown = (await context.page.fieldState(control))?.value ?? "";
  // Only the snapshot knows raised cents and old prices, and only the element its line breaks.
  const isRewritten =
    control.role === "text" &&
    /\d/.test(control.label) &&
    control.label.replace(/\s/g, "") !== shown.replace(/\s/g, "");
  const text = isRewritten && fold(control.label) !== fold(shown) ? control.label : shown;
  if (!hasShape(command)) return { value: text };
  const [what, safe] = [context.values.show(command.what), context.values.redactor.text(text)];
  const found = timed(command, () => finderFor(command)(safe));
  if (found.length > 1) throw several(what, quotedList(found), "Give a pattern that only one of them matches.");
  if (found[0] === undefined) throw misshapen(what, safe, command);
  return { value: found[0] };
}

/** An address is one value, though each of its lines is a passage. */
function withOtherLines(what: string, { passage, value }: Excerpt, redacted: () => PageContent): string {
  const [element, line] = passage.id.split(/\.(?=\d+$)/);
  if (line !== "1" || value !== passage.text || !saysAllOf(passage.label ?? "", what)) return value;
  const { passages } = redacted();
  const lines = passages.filter(({ id, text }) => id.startsWith(`${element}.`) && text).map(({ text }) => text);
  const end = lines.findIndex((text, at) => at > 0 && /[:：](\s|$)/.test(text));
  const isAdjacent = passages[passages.findIndex(({ id }) => id === passage.id) + 1]?.text === lines[1];
  return isAdjacent ? lines.slice(0, end < 0 ? undefined : end).join("\n") : value;
}

/** "Acme Hol…" is not the name, and the 1234 of "•••• 1234" is not the number. */
function refusePart(what: string, { as, pattern }: ValueShape, { passage, value }: Excerpt, page: PageContent): void {
  const isLabelled = passage.kind === "cell" || (passage.kind === "text" && passage.label && !passage.guessed);
  const isCut = isLabelled && CUT_SHORT.test(value);
  const isMasked = as === "number" && MASKED.test(passage.text) && !LAST_DIGITS.test(fold(what));
  const isNamed = passage.label !== undefined || value !== passage.text;
  const rest = isNamed && passage.kind !== "notice" && as !== "number" && restAfter(passage, page);
  if (pattern === undefined && (isCut || isMasked || rest))
    throw new SurefootError(
      "incomplete",
      `The page shows only a part of "${what}": ${quoted(passage.text)}${rest ? `, with ${quoted(rest)} for the rest` : ""}.`,
      "Open a page that shows it whole, or give a pattern to take the part.",
    );
}

/** Where site memory keeps what a `read` took. */
export function slotOf({ what, as, pattern }: ValueShape & { what: string }): CacheKey {
  return { use: hasShape({ as, pattern }) ? `read ${describeShape({ as, pattern })}` : "read", text: what, turn: 0 };
}

async function byWords(
  context: ResolverContext,
  command: CommandOf<"read">,
): Promise<Found & { page: PageContent; id: string }> {
  const { cache, values } = context;
  const what = values.fill(command.what);
  const { as } = command;
  const slot = slotOf(command);
  const fits = ({ passage, value }: Excerpt): boolean => !hasShape(command) || passage.values?.includes(value) === true;
  let misfit: string | undefined;
  const found = await findContent<Excerpt>(context, {
    isOneValue: true,
    narrow: (whole) => {
      const page = readableAs(whole, what, command.what, values.known());
      // Secrets are masked first, since a part that is cut out of one would no longer be known for it.
      return hasShape(command)
        ? timed(command, () => withOnly(redact(page, values.redactor), what, finderFor(command)))
        : page;
    },
    recall: (page) => {
      const reading = cache.lookupReading(slot, page, values.known());
      if (!reading || fits(reading)) return reading;
      const value = only(reading.passage.values ?? []);
      return value === undefined ? undefined : { ...reading, value };
    },
    signature: signatureOf,
    choose: (page) => context.decisions.ask("chooseReading", { what, page }),
    label: ({ value }) => clip(value),
    isReady: (reading) => {
      misfit = fits(reading) ? undefined : reading.value;
      return misfit === undefined && !STILL_LOADING.test(fold(reading.value));
    },
    note: (reading, page) => cache.recordReading(slot, { ...reading, page }, values.known()),
  });
  if (found.chosen) {
    const more = signOfOtherEnd(what, found.chosen.passage, found.page);
    if (more)
      throw new SurefootError(
        "incomplete",
        `"${what}" may be on another page: ${more}.`,
        'For these rows alone, add "on this page".',
      );
    refusePart(what, command, found.chosen, found.page);
    const isSum = (as === "number" || as === "money") && !found.chosen.passage.text.includes("%");
    const scale = isSum && scaleOver(found.chosen.passage, found.page);
    if (scale)
      throw new SurefootError(
        "ambiguous",
        `"${what}" is ${quoted(found.chosen.value)}, but the page says ${quoted(scale)}.`,
        "Leave out as, to take the figure as it is written.",
      );
    const value = hasShape(command)
      ? found.chosen.value
      : withOtherLines(what, found.chosen, () => redact(found.page, values.redactor));
    return { value, decision: found.decision, page: found.page, id: found.chosen.passage.id };
  }
  const nearest = quotedList(found.nearest);
  if (found.several) throw several(what, nearest, "Name its row or its label.");
  if (misfit !== undefined) throw misshapen(what, misfit, command);
  throw new SurefootError(
    "no_match",
    `The page shows no ${hasShape(command) ? `${describeShape(command)} for ` : ""}"${what}".${nearest && ` The nearest are ${nearest}.`}`,
    'Use the words that stand beside the value, and give a name whole or after "containing".',
  );
}

/** A dashboard's figure may count up to its value. Waits until it stands still, and tells whether it had moved. */
async function wasCounting(
  { page }: ResolverContext,
  found: Found & { page: PageContent; id: string },
): Promise<boolean> {
  const textOn = ({ passages }: PageContent): string | undefined => passages.find(({ id }) => id === found.id)?.text;
  if (!found.page.animating || !isAmount(found.value)) return false;
  let text = textOn(found.page);
  for (let moved = false; ; moved = true) {
    await page.progress.within(new Promise(() => {}), moved ? STILL_MS.afterMoving : STILL_MS.atFirst, undefined);
    const now = textOn(await page.snapshotWithText());
    if (now === text) return moved;
    // A live figure never stops, and is right as it stands.
    if (page.progress.expired) return true;
    text = now;
  }
}

async function onceFilled(context: ResolverContext, command: CommandOf<"read">): Promise<Found> {
  const { clock } = context.page.progress;
  let found = await byWords(context, command);
  const since = clock.now();
  if (found.value === "")
    await context.page.until(async () => {
      const changed = signatureOf(await context.page.snapshotWithText()) !== signatureOf(found.page);
      if (changed) found = await byWords(context, command);
      return found.value !== "" || clock.now() - since >= EMPTY_MS || undefined;
    });
  return (await wasCounting(context, found)) ? byWords(context, command) : found;
}

export async function readValue(context: ResolverContext, command: CommandOf<"read">): Promise<void> {
  await context.page.settle();
  const { value, decision } = await (context.selector ? bySelector : onceFilled)(context, command);
  context.values.save(command.into, value);
  context.report.log({ kind: "check", text: `read ${command.into}: ${clip(value) || '""'}`, ...decision });
}
