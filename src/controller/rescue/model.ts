import type { Advice, Rescuer } from "../../rescue/index.js";
import { describeStep } from "../../task/index.js";
import type { Recovery } from "../context.js";
import { Mending, mayBeRescued, type RescueContext } from "./mending.js";

async function adviceOn(run: RescueContext, rescuer: Rescuer, mending: Mending): Promise<Advice> {
  run.meter.add("rescues");
  const question = await mending.question();
  const { advice } = await run.decisions.askModel(() => rescuer.rescue(question));
  const text = advice.kind === "replace" ? advice.steps.map(describeStep).join("; ") : advice.reason;
  run.report.log({ kind: "rescue", text: `${advice.kind.replace("_", " ")}: ${text}`, decided_by: "rescue" });
  return advice;
}

/** Hands a failed step to the rescue model until its advice works. */
export function askingModel(run: RescueContext, rescuer: Rescuer | undefined): Recovery {
  return async (failed, failure, runner) => {
    const { step, origin, page } = failed;
    // A model's advice is for a whole step, and a part of this one has been seen to.
    if (!rescuer || !mayBeRescued(run, failed) || origin.resumes?.done.length) return "stuck";
    const isAtStart = page.history.length === (failure.code === "no_effect" ? 1 : 0);
    const mending = new Mending(
      run,
      { failed, failure, runner },
      { origin: { author: "rescuer", upcoming: origin.upcoming }, step, turn: isAtStart ? 0 : undefined },
    );
    while (run.meter.hasLeft("rescues")) {
      const advice = await adviceOn(run, rescuer, mending);
      if (advice.kind === "give_up") {
        failure.message += ` The rescuer gave up: ${advice.reason}`;
        return "stuck";
      }
      try {
        await mending.take(advice.kind === "replace" ? advice.steps : []);
        mending.finish();
        mending.offer(mending.ran);
        return "recovered";
      } catch (error) {
        run.report.note(`The rescue did not work: ${mending.setback(error).message}`);
      }
    }
    return "stuck";
  };
}
