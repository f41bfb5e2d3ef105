import { additionsIn, isVeryName } from "../../language/index.js";
import { isField, isUsable } from "../../page/index.js";
import { only } from "../../util/index.js";
import type { ActionContext } from "../context.js";
import { setValue } from "./choose.js";

/** `add the tag "urgent"`, where one field of that very name holds several values. False when the words mean something else. */
export async function addToField(context: ActionContext, text: string): Promise<boolean> {
  const { page, values, selector } = context;
  const additions = selector ? [] : additionsIn(text);
  if (additions.length === 0) return false;
  await page.settle();
  const on = await page.snapshot();
  const fields = on.controls.filter((one) => isField(one) && isUsable(one));
  for (const { field, value } of additions) {
    const name = values.fill(field);
    const control = only(fields.filter(({ label }) => isVeryName(label, name)));
    if (!control || values.isSecret(value) || !(await page.fieldState(control))?.multiple) continue;
    return (await setValue(context, { control, page: on }, { text: values.fill(value), template: value })) === "done";
  }
  return false;
}
