import type { SecretSource } from "../secrets/index.js";
import type { Step } from "./step.js";

export interface Budget {
  actions: number;
  decisions: number;
  rescues: number;
  seconds: number;
}

/** A validated task with its defaults filled in. */
export interface Task {
  name: string;
  description?: string;
  /** A template, like the goal, but its site is always written out. */
  url: string;
  goal?: string;
  /** Runs once for each browser context, before the steps or the goal. */
  setup?: Step[];
  steps: Step[];
  allow: string[];
  /** A fact with no value is an input. */
  facts: Record<string, string | null>;
  /** The facts and secrets that belong to a `use`, which no row or caller supplies. */
  fixed?: string[];
  secrets: Record<string, SecretSource>;
  /** Templates. The password is always a single `${name}`. */
  httpAuth?: { username: string; password: string };
  payment: "checkpoint" | "approve";
  profile?: string;
  /** A cron pattern, by which `serve` runs a saved task. */
  schedule?: string;
  /** For the schedule and the browser. */
  timezone?: string;
  locale?: string;
  viewport?: { width: number; height: number };
  budget: Partial<Budget>;
  /** The absolute path of the file that the task came from. */
  file?: string;
  /** The absolute paths of the files that it uses. */
  uses?: string[];
  /** Where the url and the goal were written, as `file:line`. */
  where?: { url?: string; goal?: string };
}
