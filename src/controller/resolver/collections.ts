import { THIS_PAGE } from "../../language/index.js";
import type { CacheKey } from "../../memory/index.js";
import { type Collection, collectionsFor, type PageContent, withRecordsOnly } from "../../page/index.js";
import { clip, listed, SurefootError } from "../../util/index.js";
import type { ResolverContext } from "../context.js";
import { type Chosen, findContent } from "./content.js";

function describeCollection({ kind, name, rows, columns }: Collection): string {
  return `the ${kind} ${name ? `"${clip(name)}" ` : ""}of ${rows.length} rows (${clip(columns.join(", "))})`;
}

/** Stands for the table of a section that says that it has nothing to list. */
const isStandIn = ({ columns, kind, rows }: Collection): boolean =>
  kind === "list" && columns.length + rows.length === 0;

/** Neither memory nor a decider is offered a collection that cannot be the one. */
function offered(what: string, page: PageContent): Collection[] {
  const { possible, none } = collectionsFor(what, page);
  // Any block with a few parts can pass for a list of one card, so beside a table it needs a name.
  const isStray = ({ kind, rows, name, columns }: Collection): boolean =>
    kind === "list" &&
    (columns.length === 0 || (rows.length === 1 && !name && possible.some((one) => one.kind === "table")));
  if (!none || possible.length > 0) return possible.filter((one) => !isStray(one)).map(withRecordsOnly);
  return [{ id: none.id, kind: "list", name: none.text, region: none.region, columns: [], rows: [] }];
}

/** Where site memory keeps the list that these words found. */
export const listSlotOf = (text: string): CacheKey => ({ use: "extract", text, turn: 0 });

export async function findCollection(
  context: ResolverContext,
  text: string,
  narrow: (collections: Collection[]) => Collection[] = (all) => all,
): Promise<Chosen<Collection>> {
  const { cache, values } = context;
  const what = context.values.fill(text.replace(THIS_PAGE, ""));
  const slot = listSlotOf(text);
  await context.page.settle();
  const found = await findContent(context, {
    narrow: (page) => ({ ...page, collections: narrow(offered(what, page)) }),
    recall: (page) => page.collections.find(isStandIn) ?? cache.lookupCollection(slot, page, values.known()),
    signature: ({ collections }) => collections.map(({ id, rows }) => id + rows.length).join(),
    choose: (page) => context.decisions.ask("chooseCollection", { what, page }),
    label: describeCollection,
    note: (collection, page) =>
      isStandIn(collection) || cache.recordCollection(slot, { collection, page }, values.known()),
  });
  if (found.chosen) return found;
  const nearest = listed(found.nearest);
  throw found.several
    ? new SurefootError("ambiguous", `"${what}" could be ${nearest}.`, "Name its heading or one of its columns.")
    : new SurefootError("no_match", `The page has no table or list of "${what}".${nearest && ` It has ${nearest}.`}`);
}

/** The same table or list, on the page as it now is. `others` are the names of those that stood beside it. */
export function sameCollection(page: PageContent, like: Collection, others: Set<string>): Collection | undefined {
  const shared = ({ columns }: Collection): number => columns.filter((column) => like.columns.includes(column)).length;
  // Later classes tell of states, such as a row's stripe or a table that is loading.
  const markOf = ({ hint }: Collection): string | undefined => hint?.split(" ")[0];
  const isKin = (other: Collection): boolean =>
    other.kind === like.kind &&
    (other.name === like.name || !others.has(other.name)) &&
    (markOf(other) === markOf(like)
      ? shared(other) > 0
      : other.kind === "table" && shared(other) === like.columns.length);
  const likeness = (other: Collection): number =>
    shared(other) + Number(other.name === like.name) + Number(other.hint === like.hint);
  const same =
    page.collections.find(({ id, kind }) => id === like.id && kind === like.kind) ??
    page.collections.filter(isKin).sort((a, b) => likeness(b) - likeness(a))[0];
  return same && withRecordsOnly(same);
}

export function recordsOf({ columns, rows }: Collection): Record<string, string>[] {
  return rows.map(({ cells }) => Object.fromEntries(columns.map((column, at) => [column, cells[at] ?? ""])));
}
