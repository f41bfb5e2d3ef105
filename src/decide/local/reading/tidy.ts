import { means, wordsOf } from "../../../language/index.js";
import { cellsOf, type PageContent, type Passage } from "../../../page/index.js";

/** The column names of each table whose header is just its first row of cells, by the text of the rows below it. */
function looseHeaders({ passages }: PageContent): Map<string, string[]> {
  const headers = new Map<string, string[]>();
  let columns: string[] = [];
  for (const { kind, context, row } of passages) {
    if (kind !== "cell" || !context) continue;
    const cells = cellsOf(context);
    if (!row) columns = cells;
    else if (cells.length === columns.length && cells.length > 2) headers.set(context, columns);
  }
  return headers;
}

/**
 * The passages that could be values, each with a label that can be trusted. Headers and commands are not values, and
 * the text before a passage is not its label when it is a link or a button.
 */
export function valuePassages(page: PageContent): Passage[] {
  const pressable = page.controls.filter(({ role }) => role === "link" || role === "button" || role === "tab");
  const labels = new Set(pressable.map(({ label }) => label));
  const isCommand = ({ label, submits }: (typeof pressable)[number]): boolean => {
    const [first, , third] = wordsOf(label);
    return submits !== undefined || (first !== undefined && !third && (first.action || means(first, "view")));
  };
  const commands = new Set(pressable.filter(isCommand).map(({ label }) => label));
  const columns = new Set(
    page.collections.flatMap((one) => (one.kind === "table" && one.columns.length > 2 ? one.columns.join(" | ") : [])),
  );
  const headers = looseHeaders(page);
  for (const names of headers.values()) columns.add(names.join(" | "));

  return page.passages.flatMap((passage) => {
    const { kind, text, label, context = "" } = passage;
    if (kind === "field") return passage;
    const isHeader = kind === "cell" && !passage.row && columns.has(context);
    if (isHeader || (kind !== "heading" && commands.has(text)) || !/[\p{L}\p{N}]/u.test(text)) return [];
    if (kind === "cell")
      return label ? passage : { ...passage, label: headers.get(context)?.[cellsOf(context).indexOf(text)] };
    return label !== undefined && labels.has(label) ? { ...passage, label: undefined } : passage;
  });
}
