import type { CommandOf } from "../../language/index.js";
import { type Control, searchButton } from "../../page/index.js";
import { hasCode } from "../../util/index.js";
import { click, pressKey } from "../actions/press.js";
import type { ActionContext } from "../context.js";
import type { CommandContext } from "../resolver/resolver.js";
import { type Target, targetOf } from "../resolver/view.js";
import { editCell } from "../widgets/cell.js";
import { setValue } from "../widgets/choose.js";
import { setSpreadField } from "../widgets/spread.js";
import type { Typing } from "../widgets/type.js";

export interface FieldEntry {
  target: Target;
  typing: () => Typing;
}

/** A secret is filled in only at the moment of typing, and is no part of what a decider is asked. */
export function entryOf(
  { values }: Pick<ActionContext, "values">,
  command: CommandOf<"type" | "search">,
  stay: boolean,
): FieldEntry {
  const { value } = command;
  const secret = values.isSecret(value) || values.redactor.finds(values.show(value));
  const target = targetOf({ ...command, field: command.field || "the text box" }) as Target;
  return {
    target: { ...target, value: secret ? undefined : values.fill(value) },
    typing(): Typing {
      values.place(value);
      const append = command.kind === "type" && command.append;
      return { text: values.fillToType(value).text, template: value, secret, stay, append };
    },
  };
}

export async function type(context: CommandContext, command: CommandOf<"type" | "search">): Promise<Control> {
  // A key that follows is meant for the field.
  const stay = command.kind === "search" || command.stay === true || context.following()[0]?.kind === "key";
  const { target, typing } = entryOf(context, command, stay);
  const page = command.field === "" ? await context.page.snapshot() : undefined;
  const control = page?.controls.find(({ role, focused }) => role === "textbox" && focused);
  if (page && control && (await setValue(context, { control, page }, typing())) === "done") return control;
  const editor = command.kind === "type" ? await editCell(context, command.field, typing) : undefined;
  const first =
    editor ?? (stay || command.kind !== "type" || command.append ? undefined : await setSpreadField(context, target));
  return first ?? (await context.resolver.use(target, (found) => setValue(context, found, typing()))).control;
}

/** Types, then presses Enter. A list that narrows as one types needs no more than the typing. */
export async function search(context: CommandContext, command: CommandOf<"search">): Promise<void> {
  const box = await type(context, command);
  const [next] = context.following();
  if (next?.kind === "key" && next.key === "Enter" && context.page.text.includes(next.said)) return;
  const typed = await context.page.settle("response");
  try {
    await pressKey(context, "Enter");
  } catch (error) {
    if (!hasCode(error, "no_effect")) throw error;
    const page = await context.page.snapshot();
    const control = searchButton(box, page);
    if (control) await click(context, { control, page });
    else if (!typed.drew && !typed.busy) throw error;
  }
}
