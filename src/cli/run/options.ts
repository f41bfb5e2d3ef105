import type { RunOptions } from "../../controller/index.js";
import type { CommonOptions } from "../setting-flags.js";

export interface RunFlags
  extends CommonOptions,
    Pick<RunOptions, "approve" | "approveAll" | "dryRun" | "unattended" | "downloads"> {
  url?: string;
  fact?: Record<string, string>;
  headed?: boolean;
  profile?: string;
  report?: string;
  save?: string;
  applyRepair?: boolean;
  rows?: string;
  out?: string;
  concurrency?: number;
  fresh?: boolean;
}

export function runOptionsOf({ fact, approve, approveAll, dryRun, unattended, downloads }: RunFlags): RunOptions {
  return { facts: fact, approve, approveAll, dryRun, unattended, downloads };
}
