import type { CommonOptions } from "../setting-flags.js";
import { withState } from "../stores.js";
import { dim, green, out, SUREFOOT } from "../terminal/index.js";

export default async function cancel(id: string, options: CommonOptions): Promise<void> {
  await withState(options, (state) => state.mailbox.send(id, { kind: "cancel" }));
  out.line(green("✓ "), `Told ${id} to stop. `, dim(`To see how it ended: ${SUREFOOT} tasks ${id}`));
}
