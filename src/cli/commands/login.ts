import type { Surefoot } from "../../surefoot.js";
import { SurefootError, untilAborted } from "../../util/index.js";
import { usesInbox, type WindowFlags, withInbox } from "../no-screen.js";
import { withSurefoot } from "../session.js";
import type { CommonOptions } from "../setting-flags.js";
import { stopping } from "../stop.js";
import { bold, cyan, green, out } from "../terminal/index.js";
import { canAsk, converse } from "../terminal/prompt.js";

type Options = CommonOptions & WindowFlags & { profile: string; from?: string };

export function login(url: string | undefined, options: Options): Promise<void> {
  const { from, profile } = options;
  return withSurefoot(options, async (surefoot) => {
    if (from !== undefined) await untilAborted(surefoot.importLogin(from, profile, { url }), stopping);
    else if (url !== undefined) await signIn(surefoot, url, options);
    else throw new SurefootError("usage", "There is nowhere to sign in.", "Give an address, or --from STATE.json.");
    out.line(green("✓ "), "Saved. To use this login, add to a task: ", cyan(`profile: ${profile}`));
  });
}

async function signIn(surefoot: Surefoot, url: string, options: Options): Promise<void> {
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
}
