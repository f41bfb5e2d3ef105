import * as z from "zod";
import { isSecretFact } from "../../secrets/index.js";
import { type Task, Values } from "../../task/index.js";
import { siteOf } from "../../util/index.js";
import { callerFacts } from "../saved-tasks.js";
import type { Schedules } from "../schedules.js";
import type { TaskService } from "../task-service.js";
import { type History, rowSchema } from "./history.js";

export const choreSchema = z.object({
  name: z.string(),
  description: z.string().optional(),
  site: z.string(),
  facts: z.array(
    z.object({ name: z.string(), required: z.boolean(), masked: z.boolean(), usual: z.string().optional() }),
  ),
  schedule: z
    .object({ words: z.string(), timezone: z.string(), next: z.string().optional(), last: rowSchema.optional() })
    .optional(),
});
export type Chore = z.infer<typeof choreSchema>;

/** The saved tasks as the inbox lists them, with what a form for each needs. */
export async function choresOf(service: TaskService, schedules: Schedules, history: History): Promise<Chore[]> {
  async function scheduleOf(task: Task): Promise<Chore["schedule"]> {
    const standing = await schedules.standingOf(task);
    if (!standing || !task.schedule) return undefined;
    const { toString: inWords } = (await import("cronstrue")).default;
    const last = standing.last ? await service.surefoot.state.tasks.get(standing.last) : undefined;
    return {
      words: inWords(task.schedule, { use24HourTimeFormat: true, throwExceptionOnParseError: false }),
      timezone: task.timezone ?? new Intl.DateTimeFormat().resolvedOptions().timeZone,
      next: standing.next,
      last: last && (await history.rowOf(last)),
    };
  }
  async function choreOf(task: Task): Promise<Chore> {
    const usual = new Values({ ...task, secrets: {} }, {}, {}).listedFacts();
    const facts = callerFacts(task).map((fact) => ({
      ...fact,
      masked: isSecretFact(fact.name),
      usual: usual[fact.name],
    }));
    return {
      name: task.name,
      description: task.description,
      site: siteOf(task.url),
      facts,
      schedule: await scheduleOf(task),
    };
  }
  return Promise.all(Array.from(service.saved.values(), choreOf));
}
