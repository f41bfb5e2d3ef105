import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { checkDecisionKeys } from "../../decide/index.js";
import { checkChatModel } from "../../rescue/index.js";
import type { Surefoot } from "../../surefoot.js";
import { messageOf, PRIVATE_FOLDER, SurefootError, untilAborted } from "../../util/index.js";
import type { Finding, LiveCheck } from "../live-check.js";
import { FAILED } from "../report.js";
import { withSurefoot } from "../session.js";
import type { CommonOptions } from "../setting-flags.js";
import { stopping } from "../stop.js";
import { count, dim, err, green, out, red } from "../terminal/index.js";

const NO_DECIDER_KEY: Finding = {
  name: "Decider",
  ok: true,
  detail: "local, which needs no key. For Jev, set TYPESAFE_API_KEY, OPENROUTER_API_KEY or TINYHUMANS_TOKEN",
};
const NO_CHAT_MODEL: Finding = {
  name: "Rescue",
  ok: true,
  detail:
    "off, so a failed step asks you or ends its task. To turn it on, set OPENROUTER_API_KEY, TINYHUMANS_TOKEN, or chat_base_url and rescue_model",
};

type Options = CommonOptions & { live?: boolean };

export async function doctor(options: Options): Promise<number> {
  const findings = await withSurefoot(options, (surefoot) => untilAborted(examine(surefoot), stopping));
  const { findings: more = [], ...live } = options.live ? await examineLive(findings, options) : {};
  findings.push(...more);
  const ok = findings.every((finding) => finding.ok);
  if (options.json) out.json({ ok, checks: findings, ...live });
  else
    out.table(
      findings.flatMap(({ name, ok, detail, hint }) => [
        [(ok ? green : red)(`${ok ? "✓" : "✗"} ${name}`), detail],
        ...(hint ? [["", dim(hint)]] : []),
      ]),
    );
  return ok ? 0 : FAILED;
}

async function examineLive(findings: Finding[], { settings, json }: Options): Promise<Partial<LiveCheck>> {
  const hasRescuer = findings.some(({ name }) => name === "rescue_model");
  if (findings.includes(NO_DECIDER_KEY) || !hasRescuer || !findings.every(({ ok }) => ok)) {
    const detail = "not run: it needs Jev, a rescue model, and every check above to pass";
    return { findings: [{ name: "Live chore", ok: false, detail, hint: "OPENROUTER_API_KEY gives both models." }] };
  }
  const { checkLive } = await import("../live-check.js");
  return checkLive(settings, json ? err : out);
}

async function examine(surefoot: Surefoot): Promise<Finding[]> {
  const { settings, memory, redis } = surefoot;
  const findings = await Promise.all([
    examineBrowser(surefoot),
    attempt("Home", async () => `${await writable(settings.home)} is writable`),
    attempt("Site store", async () => {
      const place = redis ? `Redis at ${redis.address}` : await writable(settings.sites_dir);
      return `${place} holds ${count((await memory.sites()).length, "site")}`;
    }),
    checkDecisionKeys(settings).then((found) => (found.length > 0 ? found : NO_DECIDER_KEY)),
    checkChatModel(settings).then((found) => (found.length > 0 ? found : NO_CHAT_MODEL)),
  ]);
  return [{ name: "Node", ok: true, detail: process.versions.node }, ...findings.flat()];
}

async function examineBrowser(surefoot: Surefoot): Promise<Finding[]> {
  const browser = await attempt("Browser", async () => {
    const { path, version, sandboxed } = await surefoot.checkBrowser();
    return `${version} at ${path}${sandboxed === undefined ? "" : `, ${sandboxed ? "in" : "without"} its sandbox`}`;
  });
  if (!browser.ok) return [browser];
  const commits = await attempt("Commits", async () => {
    const why = await surefoot.whyCannotCommit();
    if (!why) return "the browser can send each one at most once";
    throw new SurefootError("cannot_commit", `${why.reason} Tasks can only read.`, why.hint);
  });
  return [browser, commits];
}

async function attempt(name: string, test: () => Promise<string>): Promise<Finding> {
  try {
    return { name, ok: true, detail: await test() };
  } catch (error) {
    return { name, ok: false, detail: messageOf(error), hint: error instanceof SurefootError ? error.hint : undefined };
  }
}

async function writable(folder: string): Promise<string> {
  await mkdir(folder, { recursive: true, mode: PRIVATE_FOLDER });
  const probe = await mkdtemp(join(folder, ".doctor-"));
  await writeFile(join(probe, "probe"), "ok").finally(() => rm(probe, { recursive: true }));
  return folder;
}
