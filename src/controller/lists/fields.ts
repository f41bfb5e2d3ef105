import { columnsLookingLike, exactLabel, rewords, titleColumn } from "../../language/index.js";
import { isUnnamedColumn } from "../../page/index.js";
import { clip, numbered, only, quotedList, SurefootError } from "../../util/index.js";
import type { ActionContext } from "../context.js";
import { meantLabel } from "../resolver/labels.js";
import type { Gathering, Source } from "./gathering.js";

type Context = Pick<ActionContext, "values" | "decisions">;

/** A source as it is offered for a field. */
interface Option extends Source {
  /** The page has named it, by a header. */
  headed: boolean;
  values: string[];
}

/** A field to save, and how it is read from a record. */
export type Field = [name: string, read: (record: Map<string, string>) => string];

const SAMPLES = 8;

function optionsOf({ sources, records, view }: Gathering): Option[] {
  const isHeaded = ({ name, partOf }: Source): boolean =>
    view.kind === "table" && partOf === undefined && !isUnnamedColumn(name);
  const names = numbered(
    sources.map(({ name, partOf }) => {
      const column = sources.find(({ key }) => key === partOf);
      return column && isHeaded(column) ? `${column.name} ${name}` : name;
    }),
  );
  return sources.map((source, at) => ({
    ...source,
    name: names[at] as string,
    headed: isHeaded(source),
    values: records.slice(0, SAMPLES).flatMap((record) => record.get(source.key) ?? []),
  }));
}

/** By a column's name, then by a part's. */
async function byName(context: Context, wanted: string, options: Option[]): Promise<Option | undefined> {
  const columns = options.filter(({ partOf }) => partOf === undefined);
  for (const offered of columns.length < options.length ? [columns, options] : [columns]) {
    const names = offered.map(({ name }) => name);
    const reworded = only(names.filter((name) => rewords(wanted, name)));
    const name = (await meantLabel(context, wanted, names)) ?? reworded ?? titleColumn(wanted, names);
    if (name) return offered[names.indexOf(name)];
  }
  return undefined;
}

/** By what its values look like. A model can also tell by reading some of them. */
async function byValues(context: Context, wanted: string, options: Option[]): Promise<Option | undefined> {
  const alike = await columnsLookingLike(wanted, options);
  if (alike.length > 1)
    throw new SurefootError(
      "ambiguous",
      `"${wanted}" could be any of ${quotedList(alike.map(({ name }) => name))}.`,
      "Describe the field by one of those names.",
    );
  if (alike[0]) return alike[0];
  const unnamed = options.filter(({ headed, values }) => !headed && values.length > 1);
  const labels = unnamed.map(({ name, values }) => `${name}, with values like ${clip(values.slice(0, 3).join("; "))}`);
  const label = await meantLabel(context, wanted, labels);
  return label === undefined ? undefined : unnamed[labels.indexOf(label)];
}

const whole =
  ({ key }: Source): Field[1] =>
  (record) =>
    record.get(key) ?? "";

/** Every column, under its own name. */
export function allFields({ sources }: Gathering): Field[] {
  return sources.filter(({ partOf }) => partOf === undefined).map((source) => [source.name, whole(source)]);
}

/** Finds the column, or the part of a cell, that each field means. */
export async function fieldsFor(
  context: Context,
  { fields, descriptions = {} }: { fields: string[]; descriptions?: Record<string, string> },
  gathering: Gathering,
): Promise<Field[]> {
  const options = optionsOf(gathering);
  const names = options.map(({ name }) => name);
  const wantedFor = (field: string): string =>
    Object.hasOwn(descriptions, field) ? context.values.fill(descriptions[field] as string) : field;
  const chosen = new Map<string, Option>();
  for (const field of fields) {
    const option =
      (await byName(context, wantedFor(field), options)) ??
      only(options.filter(({ name }) => exactLabel(field, [name])));
    if (option) chosen.set(field, option);
  }
  for (const field of fields.filter((one) => !chosen.has(one))) {
    const free = options.filter((option) => ![...chosen.values()].includes(option));
    const option = await byValues(context, wantedFor(field), free);
    if (!option)
      throw new SurefootError("no_match", `The list has no "${wantedFor(field)}". It has ${quotedList(names)}.`);
    chosen.set(field, option);
  }
  return fields.map((field) => {
    const option = chosen.get(field) as Option;
    const twin = fields.find((other) => chosen.get(other) === option && wantedFor(other) !== wantedFor(field));
    if (twin)
      throw new SurefootError(
        "ambiguous",
        `"${field}" and "${twin}" both come to "${option.name}".`,
        `The list has ${quotedList(names)}.`,
      );
    // A cell gives up the parts that other fields take: "Ann Lee ann@example.com" is a name and an email address.
    const taken = [...chosen.values()].filter(({ partOf }) => partOf === option.key).map(whole);
    const rest: Field[1] = (record) =>
      taken.reduce((text, part) => text.replace(part(record), "").replace("  ", " ").trim(), whole(option)(record));
    // Where a cell holds only one thing, that is its first part.
    const parts = options.filter(({ partOf }) => partOf === option.partOf);
    const isFirst = option.partOf && parts[0] === option;
    const alone: Field[1] = (record) =>
      parts.some(({ key }) => record.has(key)) ? whole(option)(record) : (record.get(option.partOf ?? "") ?? "");
    return [field, isFirst ? alone : rest];
  });
}
