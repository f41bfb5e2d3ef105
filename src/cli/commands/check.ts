import { variableOf } from "../../secrets/index.js";
import {
  checkTask,
  everyStep,
  explainTask,
  failureOf,
  loadTaskOrShared,
  withPasswordsMasked,
} from "../../task/index.js";
import { SurefootError } from "../../util/index.js";
import { BAD_INPUT, reportError } from "../report.js";
import type { CommonOptions } from "../setting-flags.js";
import { count, dim, green, out } from "../terminal/index.js";

type Options = CommonOptions & { fact?: Record<string, string>; explain?: boolean };

export async function check(files: string[], options: Options): Promise<number> {
  let code = 0;
  for (const file of files) {
    try {
      await checkOne(file, options);
    } catch (error) {
      if (!(error instanceof SurefootError)) throw error;
      code = BAD_INPUT;
      if (options.json) out.json({ file, valid: false, error: failureOf(error) });
      else reportError(error);
    }
  }
  return code;
}

async function checkOne(file: string, { fact = {}, json, explain }: Options): Promise<void> {
  const { task, isShared } = await loadTaskOrShared(file);
  // Shared steps may use any name that the task which uses them has.
  if (!isShared) checkTask(task, fact);
  const steps = everyStep(task).length;
  const inputs = Object.keys(task.facts).filter((name) => task.facts[name] === null && !(name in fact));
  const unset_variables = Object.values(task.secrets)
    .flatMap((source) => variableOf(source) ?? [])
    .filter((variable) => !process.env[variable]);
  const shown = withPasswordsMasked(task);
  const explanation = explain ? explainTask(shown) : undefined;
  const shared = isShared || undefined;
  if (json)
    return out.json({ file, valid: true, shared, name: task.name, steps, inputs, unset_variables, explanation });
  const where = isShared ? "to share, with no url" : `on ${shown.url}`;
  out.line(green("✓ "), `${file} is valid`, dim(`  ${steps > 0 ? count(steps, "step") : "a goal"} ${where}`));
  if (inputs.length > 0) out.line("  ", dim("Inputs to supply: "), inputs.join(", "));
  if (unset_variables.length > 0) out.line("  ", dim("To set before a run: "), unset_variables.join(", "));
  for (const { step, depth, clauses } of explanation ?? []) {
    const indent = "  ".repeat(depth + 1);
    out.line(indent, step);
    for (const { reading, otherwise } of clauses) {
      out.line(indent, dim("  → "), reading);
      for (const other of otherwise) out.line(indent, dim(`    or, if the page says so: ${other}`));
    }
  }
}
