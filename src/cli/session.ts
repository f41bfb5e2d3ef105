import { type OpenOptions, Surefoot } from "../surefoot.js";
import { notice } from "./report.js";
import { stopGracefully } from "./stop.js";

interface SessionOptions extends Pick<OpenOptions, "headed" | "startBrowser" | "onNotice"> {
  settings: OpenOptions;
  /** How long the command may take to wind down, when that is longer than usual. */
  graceMs?: number;
}

/** A Surefoot whose browser is closed however the command ends. */
export async function withSurefoot<T>(options: SessionOptions, use: (surefoot: Surefoot) => Promise<T>): Promise<T> {
  const { settings, headed, startBrowser, onNotice = notice, graceMs } = options;
  stopGracefully(graceMs);
  process.stdout.once("error", () => onNotice("The output was closed, so Surefoot is stopping."));
  const surefoot = await Surefoot.open({ ...settings, headed, startBrowser, onNotice });
  try {
    return await use(surefoot);
  } finally {
    await surefoot.close();
  }
}
