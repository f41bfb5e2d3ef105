import type { Choice, Decided, Decider } from "../../decide/index.js";
import type { PageContent } from "../../page/index.js";
import type { Decision } from "./choose-control.js";
import type { Turn } from "./turn.js";

/** Something that a step wants from a page's content. Each function but `narrow` is given the page redacted. */
interface Wanted<Option> {
  narrow?(page: PageContent): PageContent;
  recall(page: PageContent): Option | undefined;
  /** The decider is asked again only when this changes. */
  signature(page: PageContent): string;
  choose(decider: Decider, page: PageContent, signal: AbortSignal): Promise<Decided<Choice<Option>>>;
  label(option: Option): string;
  /** False for what is only standing in until the page has loaded. */
  isReady?(option: Option): boolean;
  note(option: Option, page: PageContent): void;
}

export interface Chosen<Option> {
  chosen: Option;
  page: PageContent;
  decision: Decision;
}

/** Waits for memory or the decider to name what is wanted. Failing that, tells what came nearest. */
export async function recallOrDecide<Option>(
  turn: Turn,
  wanted: Wanted<Option>,
): Promise<Chosen<Option> | { chosen?: undefined; several: boolean; nearest: string[] }> {
  const { run } = turn;
  let asked: { signature: string; choice: Choice<Option> } | undefined;
  const found = await turn.until(async () => {
    const page = await turn.read();
    const safe = run.values.redactor.deep(wanted.narrow?.(page) ?? page);
    let chosen = wanted.recall(safe);
    let decision: Decision = { decided_by: "memory" };
    if (!chosen && wanted.signature(safe) !== asked?.signature) {
      const { answer, by } = await run.decide((decider, signal) => wanted.choose(decider, safe, signal));
      const options = answer.nearest.map(({ option, probability }) => ({ label: wanted.label(option), probability }));
      asked = { signature: wanted.signature(safe), choice: answer };
      chosen = answer.chosen;
      decision = { decided_by: by, probability: answer.probability, options };
    }
    if (!chosen) return asked?.choice.doubt === "several" ? "several" : undefined;
    if (wanted.isReady?.(chosen) === false) return undefined;
    if (decision.decided_by === "memory") run.report.usage.remembered++;
    wanted.note(chosen, safe);
    return { chosen, page, decision };
  });
  if (typeof found === "object") return found;
  return {
    several: found === "several",
    nearest: asked?.choice.nearest.map(({ option }) => wanted.label(option)) ?? [],
  };
}
