import { explain, readClauses, replacePasswords } from "../language/index.js";
import { MASK } from "../secrets/index.js";
import { describeStep } from "./describe.js";
import { withPasswordLifted } from "./passwords.js";
import { nestedSteps } from "./script.js";
import type { Step } from "./step.js";
import type { Task } from "./task.js";

interface Explanation {
  step: string;
  /** How many branches and loops it is inside. */
  depth: number;
  /** Empty for a step that is not a sentence, which says just what it does. */
  clauses: { reading: string; otherwise: string[] }[];
}

function explainSteps(steps: Step[], depth: number): Explanation[] {
  return steps.flatMap((step) => {
    const text = replacePasswords(describeStep(step), () => MASK);
    const clauses = (step.kind === "do" ? readClauses(text) : []).map(([first, ...others]) => ({
      reading: explain(first.command),
      // Any clause may be a control's very label, which is not worth a line each time.
      otherwise: others
        .filter(({ command }) => !("asLabel" in command))
        .map(({ command, rest }) => explain(command) + (rest && rest !== first.rest ? `, then ‹${rest}›` : "")),
    }));
    return [{ step: text, depth, clauses }, ...explainSteps(nestedSteps(step), depth + 1)];
  });
}

/** How the grammar reads a task with no page to go by. A goal is read as it would be with no model. */
export function explainTask(task: Task): Explanation[] {
  const { goal = "", setup = [], steps } = withPasswordLifted(task);
  return explainSteps([...setup, ...(steps.length > 0 ? steps : [{ kind: "do", text: goal } as const])], 0);
}
