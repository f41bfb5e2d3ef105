import { forgetSites } from "../../known-sites.js";
import { SurefootError, siteOf } from "../../util/index.js";
import type { CommonOptions } from "../setting-flags.js";
import { withState } from "../stores.js";
import { count, green, out } from "../terminal/index.js";

export default async function forget(
  given: string | undefined,
  options: CommonOptions & { all?: boolean },
): Promise<void> {
  if ((given === undefined) === (options.all === undefined)) {
    throw new SurefootError("usage", "Name one site, or give --all.", "To list them: surefoot sites");
  }
  const site = given === undefined ? undefined : siteOf(given);
  const forgotten = await withState(options, async (state, openMemory) =>
    forgetSites({ memory: await openMemory(), state }, site),
  );
  if (options.json) return out.json({ forgotten });
  if (forgotten.length === 0) return out.line(`Nothing was remembered${site ? ` about ${site}` : ""}.`);
  out.line(green("✓ "), `Forgot ${site ?? count(forgotten.length, "site")}.`);
}
