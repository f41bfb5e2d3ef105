import { type OpenOptions, Surefoot } from "../surefoot.js";
import { notice } from "./report.js";
import type { CommonOptions } from "./setting-flags.js";
import { stopGracefully } from "./stop.js";

/** A Surefoot whose browser is closed however the command ends. */
export async function withSurefoot<T>(
  options: { settings: CommonOptions["settings"] | OpenOptions; headed?: boolean },
  use: (surefoot: Surefoot) => Promise<T>,
): Promise<T> {
  stopGracefully();
  process.stdout.once("error", () => notice("The output was closed, so Surefoot is stopping."));
  const surefoot = await Surefoot.open({
    ...(options.settings as OpenOptions),
    headed: options.headed,
    onNotice: notice,
  });
  try {
    return await use(surefoot);
  } finally {
    await surefoot.close();
  }
}
