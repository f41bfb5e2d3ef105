import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { loadSettings, type Settings } from "../settings/index.js";
import { loadTask, type Task } from "../task/index.js";
import { SurefootError } from "../util/index.js";

export interface PracticeSite {
  url: string;
  login: { email: string; password: string };
  books: { payments: { invoice: string; account: string; amount: string }[] };
  close(): void;
}

export const PRACTICE_TASK = fileURLToPath(import.meta.resolve("#examples/pay-invoice.yaml"));
/** Through these a practice run would reach other people, or miss a site on this machine. */
const LEFT_OUT = ["webhook_url", "notify_url", "redis_url", "browser_proxy"] as const;

export async function startPractice(port = 0): Promise<PracticeSite> {
  const { startPracticeSite } = await import(import.meta.resolve("#examples/practice-site/server.js"));
  return startPracticeSite(port).catch((error: NodeJS.ErrnoException) => {
    throw error.code === "EADDRINUSE"
      ? new SurefootError("port_in_use", `Port ${port} is in use.`, "Choose another with --port.")
      : error;
  });
}

export async function practiceTask({ url, login }: PracticeSite): Promise<Task> {
  return { ...(await loadTask(PRACTICE_TASK)), url, secrets: { password: { value: login.password } } };
}

/** The user's browser and models are used, and nothing else of theirs is read, written or told. */
export function practiceSettings(given: Partial<Settings> | undefined): Settings {
  const home = mkdtempSync(join(tmpdir(), "surefoot-demo-"));
  process.once("exit", () => rmSync(home, { recursive: true, force: true }));
  const theirs = loadSettings(given);
  const env = { ...theirs.env, ...Object.fromEntries(LEFT_OUT.map((name) => [`SUREFOOT_${name.toUpperCase()}`, ""])) };
  const unset = Object.fromEntries(LEFT_OUT.map((name) => [name, undefined]));
  return { ...theirs, ...unset, home, sites_dir: join(home, "sites"), learn_from_tasks: true, env };
}

export function ledgerOf({ books }: PracticeSite): string {
  return books.payments.map(({ invoice, amount }) => `${amount} paid for ${invoice}`).join(", ") || "nothing paid";
}
