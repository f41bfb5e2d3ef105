import { untilAborted } from "../../util/index.js";
import { withSurefoot } from "../session.js";
import type { CommonOptions } from "../setting-flags.js";
import { stopping } from "../stop.js";
import { bold, cyan, green, out } from "../terminal/index.js";
import { canAsk, converse } from "../terminal/prompt.js";

export function login(url: string, options: CommonOptions & { profile: string }): Promise<void> {
  return withSurefoot({ ...options, headed: true }, async (surefoot) => {
    const over = new AbortController();
    out.line(`Sign in at ${url} in the window that opens, then close it.`);
    const finished = new Promise<void>((resolve) => {
      if (canAsk())
        void converse(over.signal, (prompt) =>
          prompt.ask([bold("Or press Enter here once you are in. ")]).then(() => resolve()),
        );
    });
    await untilAborted(surefoot.login(url, options.profile, { finished }), stopping).finally(() => over.abort());
    out.line(green("✓ "), "Saved. To use this login, add to a task: ", cyan(`profile: ${options.profile}`));
  });
}
