import { untilAborted } from "../../util/index.js";
import { showPage, showPick } from "../run/inspection.js";
import { withSurefoot } from "../session.js";
import type { CommonOptions } from "../setting-flags.js";
import { stopping } from "../stop.js";
import { out } from "../terminal/index.js";

type Options = CommonOptions & { profile?: string; headed?: boolean };

export async function inspect(url: string, step: string | undefined, options: Options): Promise<void> {
  const seen = await withSurefoot(options, (surefoot) =>
    untilAborted(surefoot.inspect(url, { step, profile: options.profile }), stopping),
  );
  if (options.json) return out.json(seen);
  showPage(seen.page);
  seen.picks.forEach(showPick);
}
