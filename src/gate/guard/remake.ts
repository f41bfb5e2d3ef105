import type { Origin } from "../../browser/index.js";
import type { PageSnapshot, WireRequest } from "../../page/index.js";
import type { PlannedAction } from "../press/planned-action.js";
import { isTokenField, requestFields } from "../request/content.js";
import type { ActionRecord } from "./action-log.js";
import type { PageView } from "./ports.js";
import { fieldsOf } from "./showing.js";

// A held request keeps the token that it was made with, and an approval may outlast that. When the server turns the
// token down it has done nothing, so the press is made once more, for a fresh request under the same approval.

/** A token that is refused after a shorter wait was no good to begin with. */
const SLOW_MS = 2000;

/** The control is still there, and so is all that was entered. A page may switch them off while it waits. */
export function isAsPressed(page: PageSnapshot | undefined, { control, page: before }: PlannedAction): boolean {
  const now = page?.controls.find(({ id }) => id === control?.id);
  if (!page || !now || page.url !== before.url) return false;
  const uncovered = { ...page, controls: page.controls.map((one) => ({ ...one, covered: false })) };
  const others = { ...before, controls: before.controls.filter((one) => one.id !== now.id || one.role !== "select") };
  const fields = Object.values(fieldsOf(uncovered, now));
  return Object.values(fieldsOf(others, control)).every((value) => fields.includes(value));
}

export async function mayRemake(
  view: PageView,
  { record, origin }: { record: ActionRecord; origin: Origin },
): Promise<boolean> {
  const { action, isUnderWay, flagged, remakes } = record;
  const isSlow = Date.now() - (origin.at ?? record.at) > SLOW_MS;
  const isPress =
    ["click", "key", "choose"].includes(action.gesture) && (origin.kind === "action" || origin.kind === "unknown");
  return Boolean(isUnderWay) && isSlow && isPress && !flagged && !remakes && isAsPressed(await view.read(), action);
}

/** A form that has been given a new token while its navigation was stopped is better submitted afresh. */
export async function hasNewToken(
  view: PageView,
  write: { record: ActionRecord; origin: Origin },
  request: WireRequest,
): Promise<boolean> {
  const { action } = write.record;
  const tokens = requestFields(request).filter(({ name }) => isTokenField(name));
  if (tokens.length === 0 || !action.control || !(await mayRemake(view, write))) return false;
  const form = (await view.formState(action.control.id)) ?? "";
  return tokens.some(({ name, value }) => form.includes(JSON.stringify(name)) && !form.includes(JSON.stringify(value)));
}
