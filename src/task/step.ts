import type { Condition, ValueShape } from "../language/index.js";

interface StepOptions {
  optional?: boolean;
  timeoutSeconds?: number;
  selector?: string;
  /** The part of the page that holds its target. */
  within?: string;
  /** Where the step was written, as `file:line`. */
  where?: string;
  /** It came by `use`: from which file, and what its names became on the way, innermost first. */
  used?: { file: string; renamings: Renaming[] };
}

/** For each name, the template that takes its place. */
export type Renaming = Record<string, string>;

/**
 * A validated step. Its strings are templates: `${name}` is filled in when the step runs.
 * `into`, `list` and a loop's `as` are bare names, and `key` is spelt as the browser spells it.
 */
export type Step = StepOptions &
  (
    | { kind: "do"; text: string }
    | { kind: "browse"; url: string }
    | { kind: "enter"; fields: { field: string; value: string }[] }
    | { kind: "choose"; what: string; option: string }
    | { kind: "press"; key: string }
    | { kind: "upload"; what: string; file: string }
    | ({ kind: "read"; what: string; into: string } & ValueShape)
    | {
        kind: "extract";
        what: string;
        into: string;
        /** The names that its fields are saved under. */
        fields?: string[];
        /** By saved name: what the field is, where the task says. */
        descriptions?: Record<string, string>;
        next?: string;
        save?: string;
      }
    | { kind: "pick"; from: string; by: string; into?: string }
    | { kind: "verify"; condition: Condition }
    | { kind: "wait_for"; condition: Condition }
    | { kind: "stop_before"; text: string }
    | { kind: "if"; condition: Condition; whenTrue: Step[]; whenFalse: Step[] }
    | { kind: "repeat_until"; condition: Condition; steps: Step[]; max: number }
    | { kind: "for_each"; list: string; as: string; steps: Step[] }
  );

export type StepOf<Kind extends Step["kind"]> = Extract<Step, { kind: Kind }>;
