import type { Collection, Control, PageContent, PageSnapshot, Passage } from "../page/index.js";
import type { Step } from "../task/index.js";

/** Names one thing that a step looks for. */
export interface Slot {
  /** What is done to it, such as `press`, `type` or `read`. */
  use: string;
  /** The user's words with `${name}` left in: a clause, or a field's name. */
  text: string;
  /** Which of the step's turns, from 0. */
  turn: number;
  /** The option to choose, filled in. A control that is itself the option is kept as "whichever option is asked for". */
  option?: string;
}

/** Facts and saved values as they stand now, by the name that a template would use. */
export type KnownValues = Record<string, string>;

export interface Traits {
  /** The decider thought that pressing it cannot be undone. */
  risky?: boolean;
  /** The step went on to another turn after it. */
  partial?: boolean;
}

export type Recall =
  | ({ kind: "match" | "drifted"; control: Control } & Traits)
  /** Something is remembered, and it is not on this page, or not alone. `amongText` when it was plain text. */
  | { kind: "miss"; amongText?: boolean }
  | { kind: "unknown" };

export interface Ending {
  /** The run ended `done` or at its payment checkpoint. */
  finished: boolean;
  /** A step failed the run. */
  failed: boolean;
  rescued: boolean;
  values: KnownValues;
  /** The redactor's last word on each text that would be stored. */
  holdsSecret?: (text: string) => boolean;
}

/** One run's use of a site's memory. Notes stay in the notebook until `close` decides what is kept. */
export interface Notebook {
  recall(slot: Slot, page: PageSnapshot, values: KnownValues): Recall;
  /** Called once acting on the control was seen to take effect, remembered or not. */
  note(slot: Slot, found: { control: Control; page: PageSnapshot } & Traits, values: KnownValues): void;
  /** Called when the control last recalled for the slot had no effect or was refused. It is not offered again. */
  reject(slot: Slot): void;
  recallReading(slot: Slot, page: PageContent, values: KnownValues): { passage: Passage; value: string } | undefined;
  noteReading(slot: Slot, found: { passage: Passage; value: string; page: PageContent }, values: KnownValues): void;
  recallCollection(slot: Slot, page: PageContent, values: KnownValues): Collection | undefined;
  noteCollection(slot: Slot, found: { collection: Collection; page: PageContent }, values: KnownValues): void;
  /** The plan kept for this goal and these fact names. */
  recallPlan(): Step[] | undefined;
  notePlan(steps: Step[]): void;
  /** Throws a SurefootError when the store cannot be written, which does not change how the task ended. */
  close(ending: Ending): Promise<void>;
}

export interface SiteSummary {
  site: string;
  elements: number;
  flows: number;
  plans: number;
  last_used_at: string;
  /** When the last of its entries expires. */
  expires_at: string;
}

type Dated<Entry> = Entry & Pick<SiteSummary, "last_used_at" | "expires_at">;

export interface SiteDetail extends SiteSummary {
  entries: {
    elements: Dated<
      {
        step: string;
        use: string;
        turn: number;
        role: string;
        label: string;
        region: string;
        row?: string;
        place?: number;
      } & Traits
    >[];
    flows: Dated<{ task: string; actions: number }>[];
    plans: Dated<{ goal: string; facts: string[]; steps: unknown[] }>[];
  };
}
