import type { CommonOptions } from "../setting-flags.js";
import { withState } from "../stores.js";
import { green, out } from "../terminal/index.js";

export default async function continueTask(
  id: string,
  options: CommonOptions & { fact?: Record<string, string> },
): Promise<void> {
  await withState(options, (state) => state.mailbox.send(id, { kind: "continue", facts: options.fact ?? {} }));
  out.line(green("✓ "), `Told ${id} to go on.`);
}
