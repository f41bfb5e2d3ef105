import type { Choice } from "../../decide/index.js";
import { type Collection, type PageContent, SurefootError } from "../../task/index.js";
import type { Decision } from "./choose-control.js";
import type { Turn } from "./turn.js";
import { brief, listed } from "./words.js";

export interface FoundCollection {
  collection: Collection;
  page: PageContent;
  decision: Decision;
}

type Row = Collection["rows"][number];

/** More rows than this are refused rather than cut short. */
const MOST_ROWS = 100_000;

function describeCollection({ kind, name, rows, columns }: Collection): string {
  return `the ${kind} ${name ? `"${brief(name)}" ` : ""}of ${rows.length} rows (${brief(columns.join(", "))})`;
}

export async function findCollection(
  turn: Turn,
  text: string,
  fits: (collection: Collection) => boolean = () => true,
): Promise<FoundCollection> {
  const { run } = turn;
  const { notebook, values } = run;
  const what = turn.fill(text);
  const slot = { use: "extract", text, turn: 0 };
  let asked: { page: string; choice: Choice<Collection> } | undefined;
  await turn.calm();
  const found = await turn.until(async () => {
    const page = await turn.read();
    const safe = values.redactor.deep({ ...page, collections: page.collections.filter(fits) });
    let chosen = notebook.recallCollection(slot, safe, values.known());
    let decision: Decision = { decided_by: "memory" };
    const signature = page.collections.map(({ id, rows }) => id + rows.length).join();
    if (!chosen && signature !== asked?.page) {
      const { answer, by } = await run.decide((decider, signal) =>
        decider.chooseCollection({ what, page: safe, signal }),
      );
      asked = { page: signature, choice: answer };
      chosen = answer.chosen;
      decision = { decided_by: by, probability: answer.probability };
    }
    if (!chosen) return asked?.choice.doubt === "several" ? null : undefined;
    if (decision.decided_by === "memory") run.report.usage.remembered++;
    notebook.noteCollection(slot, { collection: chosen, page: safe }, values.known());
    return { collection: chosen, page, decision };
  });
  if (found) return found;
  const nearest = listed(asked?.choice.nearest.map(({ option }) => describeCollection(option)) ?? []);
  throw found === null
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
