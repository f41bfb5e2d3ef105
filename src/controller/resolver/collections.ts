import type { Collection, PageContent } from "../../page/index.js";
import { clip, listed, SurefootError } from "../../util/index.js";
import type { ResolverContext } from "../context.js";
import { type Chosen, findContent } from "./content.js";

type Row = Collection["rows"][number];

/** More rows than this are refused rather than cut short. */
const MOST_ROWS = 100_000;

function describeCollection({ kind, name, rows, columns }: Collection): string {
  return `the ${kind} ${name ? `"${clip(name)}" ` : ""}of ${rows.length} rows (${clip(columns.join(", "))})`;
}

export async function findCollection(
  context: ResolverContext,
  text: string,
  fits: (collection: Collection) => boolean = () => true,
): Promise<Chosen<Collection>> {
  const { cache, values } = context;
  const what = context.values.fill(text);
  const slot = { use: "extract", text, turn: 0 };
  await context.page.settle();
  const found = await findContent(context, {
    narrow: (page) => ({ ...page, collections: page.collections.filter(fits) }),
    recall: (page) => cache.lookupCollection(slot, page, values.known()),
    signature: ({ collections }) => collections.map(({ id, rows }) => id + rows.length).join(),
    choose: (page) => context.decisions.ask("chooseCollection", { what, page }),
    label: describeCollection,
    note: (collection, page) => cache.recordCollection(slot, { collection, page }, values.known()),
  });
  if (found.chosen) return found;
  const nearest = listed(found.nearest);
  throw found.several
    ? new SurefootError("ambiguous", `"${what}" could be ${nearest}.`, "Name its heading or one of its columns.")
    : new SurefootError("no_match", `The page has no table or list of "${what}".${nearest && ` It has ${nearest}.`}`);
}

/** The same table or list, on the page as it now is. */
export function sameCollection(page: PageContent, like: Collection): Collection | undefined {
  const shared = ({ columns }: Collection): number => columns.filter((column) => like.columns.includes(column)).length;
  const kin = page.collections.filter(
    (other) => other.kind === like.kind && other.hint === like.hint && shared(other) > 0,
  );
  const likeness = (other: Collection): number =>
    shared(other) + Number(other.name === like.name) + Number(other.id === like.id);
  return kin.sort((a, b) => likeness(b) - likeness(a))[0];
}

export function recordsOf({ columns, rows }: Collection): Record<string, string>[] {
  return rows.map(({ cells }) => Object.fromEntries(columns.map((column, at) => [column, cells[at] ?? ""])));
}

/** How many of a later view's first rows are the earlier one's last. */
export function overlap(earlier: Row[], later: Row[]): number {
  for (let size = Math.min(earlier.length, later.length); size > 0; size--) {
    const from = earlier.length - size;
    let same = 0;
    while (same < size && earlier[from + same]?.text === later[same]?.text) same++;
    if (same === size) return size;
  }
  return 0;
}

export function checkSize(rows: number): void {
  if (rows > MOST_ROWS)
    throw new SurefootError("too_large", `The list has more than ${MOST_ROWS} rows, which is the limit.`);
}
