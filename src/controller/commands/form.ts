import { clickOn } from "../../decide/index.js";
import { type Command, type CommandOf, clickCommand, type FormEntry, templateNames } from "../../language/index.js";
import { type Control, isEmptyBox, isSearchBox, loginOn, takesSecret } from "../../page/index.js";
import { type Step, stepOf } from "../../task/index.js";
import { SurefootError } from "../../util/index.js";
import { pressKey } from "../actions/press.js";
import { type CommandContext, TargetResolver } from "../resolver/resolver.js";
import { type Target, targetOf } from "../resolver/view.js";
import { setValue } from "../widgets/choose.js";
import { clickDescribed } from "./click.js";
import { entryOf, type FieldEntry } from "./type.js";

type Context = CommandContext & { parts: Step[] };

const typeCommand = (field: string, { value }: FormEntry): CommandOf<"type"> => ({
  kind: "type",
  field,
  value,
  said: field,
});

/** The first of the entry's names that a field on the page answers to. */
async function fieldFor(
  context: Context,
  entry: FormEntry,
): Promise<(FieldEntry & { command: Command; control: Control }) | undefined> {
  const { values, resolver } = context;
  const [secret] = values.isSecret(entry.value) ? templateNames(entry.value) : [];
  // What the clause does not mention goes only where nothing is yet, and a secret only where it belongs.
  const mayTake = (control: Control): boolean =>
    !isSearchBox(control) &&
    (!entry.optional || (isEmptyBox(control) && !control.readonly)) &&
    (!secret || takesSecret(control, secret));
  for (const name of entry.names) {
    const command = typeCommand(name, entry);
    const fieldEntry = entryOf(context, command, false);
    const [{ found } = {}] = await resolver.peek([fieldEntry.target], mayTake);
    if (found) return { ...fieldEntry, command, control: found.control };
  }
  return undefined;
}

async function send(context: Context, verb: string, field: Control): Promise<void> {
  const { resolver } = context;
  const commands = [...new Set([verb, "save", "submit"])].map(clickCommand);
  const inForm = ({ role, form }: Control): boolean =>
    role !== "textbox" && (field.form === undefined || form === field.form);
  for (const command of commands) {
    const [{ found } = {}] = await resolver.peek([targetOf(command) as Target], inForm);
    if (!found || found.partial) continue;
    const move = { ...found, control: context.values.redactor.deep(found.control) };
    const exact = clickOn(move.control, { page: found.page, values: {} });
    context.parts.push(stepOf(exact));
    return clickDescribed({ ...context, resolver: new TargetResolver(context, { move }) }, command);
  }
  context.parts.push({ kind: "press", key: "Enter" });
  return pressKey(context, "Enter");
}

/** Opens the form unless it is open, fills it, and sends it. It is not sent unless every value that was named is in. */
export async function fillForm(context: Context, { opener, entries, verb }: CommandOf<"form">): Promise<void> {
  const { page, resolver, parts } = context;
  await page.settle();
  const [first] = entries.filter(({ optional }) => !optional);
  const isShown = first ? (await fieldFor(context, first)) !== undefined : loginOn(await page.snapshot()) !== undefined;
  if (!isShown) {
    const command = clickCommand(opener);
    await clickDescribed({ ...context, following: () => entries.map((entry) => typeCommand("", entry)) }, command);
    parts.push(stepOf(command));
    if (page.driver.lastUsed) resolver.passOver(page.driver.lastUsed);
    await page.settle();
  }
  let last: Control | undefined;
  for (const entry of entries) {
    const field = await fieldFor(context, entry);
    if (!field && entry.optional) continue;
    if (!field)
      throw new SurefootError(
        "no_match",
        `The form has no field for "${entry.names[0]}".`,
        "Name the field as the page does.",
      );
    last = (await resolver.use(field.target, (found) => setValue(context, found, field.typing()))).control;
    resolver.passOver(last);
    parts.push(stepOf(field.command));
  }
  if (!last)
    throw new SurefootError("no_match", "None of the task's facts and secrets is named for a field of the form.");
  await send(context, verb, last);
}
