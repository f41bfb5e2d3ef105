import { templateNames } from "../../../language/index.js";
import type { Control, PageContent } from "../../../page/index.js";
import type { Aim } from "../../decider.js";
import { chooseNow } from "../../local/controls/choose.js";
import type { Act, GoalQuestion, Played } from "../move.js";
import type { Part } from "../reading/index.js";
import { filled } from "../reading/text.js";
import { clickStep } from "../steps.js";

/** What to do about one part of the goal: an action, nothing because it is already so, or no way. */
export type Proposal = Act | "met" | undefined;

/** One part of a goal, on one page. */
export class Situation {
  readonly page: PageContent;
  readonly values: Record<string, string>;
  readonly secrets: string[];
  readonly past: Played[];
  /** What has been done for this part. */
  readonly tried: Played[];
  /** The parts after this one. */
  readonly later: Part[];
  /** What can be operated, without what already failed for this part. */
  readonly controls: Control[];
  /** Plain text, which may react to a click without showing it. */
  readonly texts: Control[];

  constructor({ page, values, secrets, past }: GoalQuestion, parts: Part[], at: number) {
    this.page = page;
    this.values = values;
    this.secrets = secrets;
    this.past = past;
    this.tried = past.filter(({ act }) => act.part === at);
    this.later = parts.slice(at + 1);
    const failed = new Set(this.tried.flatMap(({ act, failure }) => (failure && act.control?.id) || []));
    const left = page.controls.filter(({ id }) => !failed.has(id));
    this.controls = left.filter(({ role }) => role !== "text");
    this.texts = left.filter(({ role }) => role === "text");
  }

  fill(template: string): string {
    return filled(template, this.values);
  }

  holdsSecret(template: string): boolean {
    return templateNames(template).some((name) => this.secrets.includes(name));
  }

  /** The control that the words name, when the matcher is sure of one. */
  match(use: Aim["use"], text: string, controls = this.controls, value?: string): Control | undefined {
    return chooseNow({ use, text: this.fill(text), value }, { ...this.page, controls }).chosen;
  }

  click(control: Control, partial = false): Act {
    return { kind: "act", step: clickStep(control, this), control, partial };
  }

  hasTried({ id }: Control): boolean {
    return this.tried.some(({ act }) => act.control?.id === id);
  }
}

export const isUsable = ({ disabled, covered, hidden }: Control): boolean => !disabled && !covered && !hidden;

export function only<Item>(items: Item[]): Item | undefined {
  return items.length === 1 ? items[0] : undefined;
}
