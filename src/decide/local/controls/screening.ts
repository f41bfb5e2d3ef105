import { type Control, inDialog } from "../../../page/index.js";
import type { TermMatcher } from "./evidence.js";
import type { PageIndex } from "./page-index.js";
import { isNeeded, type Request } from "./request.js";
import { addressWords, roleFit } from "./traits.js";

/** However large the page, no more controls than this are looked at closely. */
export const MOST_CANDIDATES = 250;
/** However little matches, this many are, so that an error can name the nearest. */
const FEWEST_CANDIDATES = 8;

export interface Breadth {
  fewest?: number;
  /** The id of a control to look at whatever its words. */
  including?: string;
}

/** The controls worth a close look, in document order. One cheap pass keeps a huge page quick. */
export function screen(request: Request, pageIndex: PageIndex, matcher: TermMatcher, breadth: Breadth = {}): Control[] {
  const { fewest = FEWEST_CANDIDATES, including } = breadth;
  const { aim, terms, ordinal } = request;
  const usable = pageIndex.page.controls.filter((control) => roleFit(aim.use, control) > 0);
  const needed = terms.flatMap((term, at) => (isNeeded(term) ? [at] : []));
  if (usable.length <= fewest || needed.length === 0) return usable;
  const presses = aim.use === "press" || aim.use === "point";

  function promise(control: Control): number {
    if (control.id === including) return Number.MAX_VALUE;
    const label = matcher.match(control.label);
    const hint = matcher.match(control.hint).found;
    const row = matcher.match(control.context).found;
    const section = matcher.match(control.section).found;
    const address = matcher.match(control.href && addressWords(control.href)).found;
    const mayFitUnnamed =
      !presses || control.submits || control.expanded !== undefined || inDialog(control, pageIndex.page);
    let sum = label.cover + (mayFitUnnamed ? 0.5 : 0);
    for (const at of needed) {
      const around = terms[at]?.kind === "verb" ? 0 : Math.max(row[at] as number, section[at] as number);
      sum += Math.max(label.found[at] as number, hint[at] as number, around, (address[at] as number) / 2);
    }
    return sum;
  }

  const promises = usable.map(promise);
  if (ordinal !== undefined) return usable.filter((control, at) => control.row || promises[at] !== 0);
  const promising = promises.filter(Boolean).length;
  const count = Math.min(Math.max(promising, fewest), MOST_CANDIDATES);
  const bar = Float64Array.from(promises).sort().at(-Math.min(count, usable.length)) ?? 0;
  let roomAtBar = count - promises.filter((level) => level > bar).length;
  return usable.filter((_, at) => (promises[at] as number) > bar || (promises[at] === bar && roomAtBar-- > 0));
}
