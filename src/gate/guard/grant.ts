import { gravest, type Risk, type WriteEffect } from "../press/planned-action.js";
import { type Operation, sameOperation } from "../request/operation.js";

// An approval covers what it showed, and what plainly belongs to that.

/** A write, as far as an approval is concerned. */
export interface Covered {
  effect: WriteEffect;
  operation: Operation;
  /** The ids in its path, and the names of its fields. */
  ids: string;
  fieldNames: string[];
  /** It is a log, a beacon or a GET beside the deed, and so says nothing of what the press does. */
  isAside: boolean;
  /** It holds an amount, a recipient or the like. */
  hasSubstance: boolean;
  /** It holds what the task entered, which every approval shows. */
  carriesInput: boolean;
}

export interface Grant {
  /** What the control or its dialog said, when the approval was given before the press. */
  press?: WriteEffect;
  /** The press says nothing itself, and was approved for what it did on an earlier run. */
  isFromMemory?: boolean;
  /** The writes that have been shown, or have gone under it. */
  writes: Covered[];
}

function effectsOf(grant: Grant | undefined): (WriteEffect | undefined)[] {
  return [grant?.press, ...(grant?.writes ?? []).map(({ effect }) => effect)];
}

/** The gravest that an approval was given for. */
export const gravestIn = (grant: Grant | undefined): WriteEffect => gravest(effectsOf(grant));

/** The grant of a press that says yes to a question: for the gravest that it or the press before it was approved for. */
export function grantFor(risk: Risk | undefined, earlier: Grant | undefined): Grant {
  return { press: gravest([risk?.effect, ...effectsOf(earlier)]), writes: [] };
}

/** Whether an approval also covers the answer to a question that its press has raised. */
export function coversQuestion(grant: Grant | undefined, { effect }: Risk): boolean {
  if (!grant) return false;
  return (effect !== "pays" && effect !== "destroys") || effectsOf(grant).includes(effect);
}

export function coversWrite(
  grant: Grant | undefined,
  write: Covered,
  control: { saysChange: boolean; isInRow: boolean },
): boolean {
  if (!grant) return false;
  const { effect, operation } = write;
  const { press } = grant;
  const deeds = grant.writes.filter(({ isAside }) => !isAside);
  const twins = deeds.filter((one) => sameOperation(one.operation, operation));
  // Paying takes several requests, and none of them twice.
  if (effect === "pays") return press === "pays" && twins.length === 0;
  const isPlain = effect === "changes";
  if (isPlain && write.isAside) return true;
  if (deeds.length === 0) {
    // Only an aside was shown, so it is the control's own words that were approved.
    if (press === undefined) return isPlain && control.saysChange;
    return !grant.isFromMemory || isPlain || effect === press;
  }
  if (effect === press && !isPlain && deeds.every((one) => one.effect !== effect)) return true;
  // A bulk action sends the same for each record, whereas a row's button is about that row.
  const isAnother = (twin: Covered): boolean =>
    twin.effect === effect &&
    write.fieldNames.every((name) => twin.fieldNames.includes(name)) &&
    (isPlain || !control.isInRow || twin.ids === write.ids);
  if (twins.some(isAnother)) return true;
  if (press === "pays") return effect !== "destroys";
  const isSameRecord = (deed: Covered): boolean =>
    deed.operation.place === operation.place && deed.operation.name === operation.name;
  return isPlain && control.saysChange && (write.carriesInput || (!write.hasSubstance && deeds.some(isSameRecord)));
}
