import type { Choice, Decided } from "../../decide/index.js";
import { type Collection, type Excerpt, type PageContent, type Redacted, redact } from "../../page/index.js";
import type { Decision, ResolverContext } from "../context.js";
import { awaitData } from "../outcome/data.js";

/** Something that a step wants from a page's content. */
interface Wanted<Option> {
  isOneValue?: boolean;
  narrow?(page: PageContent): PageContent;
  recall(page: Redacted<PageContent>): Option | undefined;
  /** The decider is asked again only when this changes. */
  signature(page: PageContent): string;
  choose(page: Redacted<PageContent>): Promise<Decided<Choice<Option>>>;
  label(option: Option): string;
  /** False for what is only standing in until the page has loaded. */
  isReady?(option: Option): boolean;
  note(option: Option, page: Redacted<PageContent>): void;
}

export interface Chosen<Option> {
  chosen: Option;
  page: PageContent;
  decision: Decision;
}

const idOf = (option: Excerpt | Collection): string => ("rows" in option ? option.id : option.passage.id);

/** A page that has not loaded would give the same. */
const isEmpty = (option: Excerpt | Collection): boolean =>
  "rows" in option ? option.rows.length === 0 : !/(?!0)[\p{L}\p{N}]/u.test(option.value);

/** Waits for memory or the decider to name what is wanted. Failing that, tells what came nearest. */
export async function findContent<Option extends Excerpt | Collection>(
  context: ResolverContext,
  wanted: Wanted<Option>,
): Promise<Chosen<Option> | { chosen?: undefined; several: boolean; nearest: string[] }> {
  const { values, meter } = context;
  let asked: { signature: string; choice: Choice<Option> } | undefined;
  await awaitData(context.page, { isOneValue: wanted.isOneValue });
  const look = async (): Promise<{ page: PageContent; safe: Redacted<PageContent> }> => {
    const page = await context.page.snapshotWithText();
    return { page, safe: redact(wanted.narrow?.(page) ?? page, values.redactor) };
  };
  const since = context.page.progress.clock.now();
  const found = await context.page.until(async () => {
    const { page, safe } = await look();
    let chosen = wanted.recall(safe);
    let decision: Decision = { decided_by: "memory" };
    if (!chosen && wanted.signature(safe) !== asked?.signature) {
      const { answer, by } = await wanted.choose(safe);
      const options = answer.nearest.map(({ option, probability }) => ({ label: wanted.label(option), probability }));
      asked = { signature: wanted.signature(safe), choice: answer };
      chosen = answer.chosen;
      decision = { decided_by: by, probability: answer.probability, options };
    }
    if (!chosen && asked?.choice.doubt === "several") return "several";
    if (!chosen) return context.page.isTimeToAsk(since) ? "none" : undefined;
    if (wanted.isReady?.(chosen) === false) return undefined;
    const need = {
      isEmpty: isEmpty(chosen),
      isScant: "rows" in chosen && chosen.kind === "list" && chosen.rows.length < 3,
    };
    if ((need.isEmpty || need.isScant) && (await awaitData(context.page, need)) === "waited") {
      asked = undefined;
      return undefined;
    }
    if (decision.decided_by === "memory") meter.add("remembered");
    wanted.note(chosen, safe);
    return { chosen, page, decision };
  });
  if (typeof found === "object") return found;
  context.page.part.search = {
    nearest: asked?.choice.nearest.map(({ option }) => idOf(option)) ?? [],
    async isThere(): Promise<boolean> {
      const { chosen } = (await wanted.choose((await look()).safe)).answer;
      return chosen !== undefined && wanted.isReady?.(chosen) !== false;
    },
  };
  return {
    several: found === "several",
    nearest: asked?.choice.nearest.map(({ option }) => wanted.label(option)) ?? [],
  };
}
