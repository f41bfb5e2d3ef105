import { isUtf8 } from "node:buffer";
import { mkdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { pathsUnder, scratchFolder } from "../support/files.js";
import { openSurefoot } from "../support/surefoot.js";
import { startCommand, startService } from "./doors.js";
import { serveBooks } from "./site.js";

const V1 = fileURLToPath(new URL("v1", import.meta.url));
const build = fileURLToPath(new URL("../..", import.meta.url));
const DAY_MS = 86_400_000;

/** When the fixtures were written, and the ids of the tasks in them. */
export const written = JSON.parse(readFileSync(join(V1, "written.json"), "utf8"));

// What is stored expires after 30 days, so a copy has all its times moved by the same whole number of days, to make
// it two or three days old. That is old enough to see a use renew it. No stored hash covers a time.
const WRITTEN_AT = Date.parse(written.at);
const SHIFT_MS = (Math.floor((Date.now() - WRITTEN_AT) / DAY_MS) - 2) * DAY_MS;

function shifted(text: string) {
  return text
    .replace(/\d{4}-\d\d-\d\d(?=T|")/g, (day) => new Date(Date.parse(day) + SHIFT_MS).toISOString().slice(0, 10))
    .replace(/(?<=^00|[":])\d{13}(?=[-".,}\\])/g, (ms) => `${Number(ms) + SHIFT_MS}`);
}

export const isRenewed = (time: string) => Date.parse(time) > WRITTEN_AT + SHIFT_MS;

/** A copy of one installation as the release left it, the site that it knew, and this build's doors onto both. */
export async function openFixture(name: "files" | "fleet", redis_url?: string) {
  const folder = scratchFolder();
  for (const from of pathsUnder(join(V1, name)).filter((path) => statSync(path).isFile())) {
    const to = join(folder, dirname(relative(join(V1, name), from)), shifted(relative(dirname(from), from)));
    const bytes = readFileSync(from);
    mkdirSync(dirname(to), { recursive: true, mode: 0o700 });
    writeFileSync(to, isUtf8(bytes) ? shifted(bytes.toString()) : bytes, { mode: 0o600 });
    // Git keeps no file times, and a harmless mark's last use and a process's heartbeat are just that.
    utimesSync(to, new Date(WRITTEN_AT + SHIFT_MS), new Date(WRITTEN_AT + SHIFT_MS));
  }
  const site = await serveBooks();
  onTestFinished(site.close);
  const { browser_args } = site;
  const installation = { build, folder, browser_args, redis_url };

  function command(...args: string[]) {
    const started = startCommand(installation, ...args);
    onTestFinished(async () => void (await started.stop()));
    return started;
  }

  return {
    site,
    command,
    path: (file: string) => join(folder, file),
    read: (file: string) => readFileSync(join(folder, file), "utf8"),
    json: (...args: string[]) => command(...args, "--json").json(),
    library: () => openSurefoot({ home: join(folder, "home"), browser_args }),
    async service() {
      const service = await startService(installation);
      onTestFinished(async () => void (await service.stop()));
      return service;
    },
  };
}
