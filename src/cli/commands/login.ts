import { untilAborted } from "../../util/index.js";
import { usesInbox, type WindowFlags, withInbox } from "../no-screen.js";
import { withSurefoot } from "../session.js";
import type { CommonOptions } from "../setting-flags.js";
import { stopping } from "../stop.js";
import { bold, cyan, green, out } from "../terminal/index.js";
import { canAsk, converse } from "../terminal/prompt.js";

export function login(url: string, options: CommonOptions & WindowFlags & { profile: string }): Promise<void> {
  return withSurefoot(options, async (surefoot) => {
    const over = new AbortController();
    out.line(
      `Sign in at ${url}`,
      usesInbox(options) ? ", then press Finish." : " in the window that opens, then close it.",
    );
    const finished = new Promise<void>((resolve) => {
      if (canAsk())
        void converse(over.signal, (prompt) =>
          prompt.ask([bold("Or press Enter here once you are in. ")]).then(() => resolve()),
        );
    });
    await withInbox(surefoot, options, (onInbox) =>
      untilAborted(surefoot.login(url, options.profile, { finished, onInbox }), stopping),
    ).finally(() => over.abort());
    out.line(green("✓ "), "Saved. To use this login, add to a task: ", cyan(`profile: ${options.profile}`));
  });
}
