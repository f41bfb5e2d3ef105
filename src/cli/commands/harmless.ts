import { SurefootError, siteOf } from "../../util/index.js";
import type { CommonOptions } from "../setting-flags.js";
import { recordOf, withState } from "../stores.js";
import { cyan, dim, green, out, SUREFOOT } from "../terminal/index.js";

/** A write that no step caused is dropped without a pause, so it has no token to be marked by. */
export default function harmless(id: string, number: number | undefined, options: CommonOptions): Promise<void> {
  return withState(options, async (state) => {
    const { url, timeline } = await recordOf(state, id);
    const dropped = timeline.flatMap((entry) => entry.dropped ?? []);
    if (number === undefined) return options.json ? out.json(dropped) : list(id, dropped);
    const [site, shape] = [siteOf(url), dropped[number - 1]];
    if (!shape)
      throw new SurefootError(
        "usage",
        `${id} has no dropped request ${number}.`,
        `To list them: ${SUREFOOT} harmless ${id}`,
      );
    await state.harmless.mark(site, shape);
    if (options.json) return out.json({ site, marked: shape });
    out.line(green("✓ "), `From the next run on ${site}, this passes: `, shape);
  });
}

function list(id: string, dropped: string[]): void {
  out.table(
    [],
    dropped.map((shape, at) => [dim(String(at + 1)), shape]),
  );
  if (dropped.length === 0) out.line(`${id} dropped nothing.`);
  else out.line(dim("To let one through from now on: "), cyan(`${SUREFOOT} harmless ${id} NUMBER`));
}
