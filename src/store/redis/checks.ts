import { SurefootError } from "../../util/index.js";
import { type Link, PREFIX } from "./link.js";

const FORMAT_VERSION = 1;

/** With any other value Redis can forget a commit that it has acknowledged, and the task would be run again. */
const NEEDED: Record<string, string> = {
  appendonly: "yes",
  appendfsync: "always",
  "no-appendfsync-on-rewrite": "no",
  "maxmemory-policy": "noeviction",
};

export async function checkFormat(link: Link): Promise<void> {
  const found = await link.script<string>(
    `if call('EXISTS', key('format')) == 0 then call('SET', key('format'), version) end
    return call('GET', key('format'))`,
    { version: FORMAT_VERSION },
  );
  if (found === String(FORMAT_VERSION)) return;
  const message = `Redis at ${link.address} holds data from a newer Surefoot (${PREFIX}format is not ${FORMAT_VERSION}).`;
  throw new SurefootError("newer_format", message, "Upgrade Surefoot to read it.");
}

/** Refuses a server that is set up to lose data, and tells of the settings that it would not show. */
export async function checkDurability(link: Link, onNotice: (text: string) => void): Promise<void> {
  const found = await visibleSettings(link);
  const names = Object.keys(NEEDED);
  const wrong = names.filter((name) => found[name] !== undefined && found[name] !== NEEDED[name]);
  if (wrong.length > 0) {
    throw new SurefootError(
      "invalid_redis",
      `Redis at ${link.address} could lose a task or repeat a commit: it has ${listed(wrong, found)}.`,
      `Put ${listed(wrong, NEEDED)} in redis.conf. For a trial that can afford the risk, set redis_checks to false.`,
    );
  }
  const hidden = names.filter((name) => found[name] === undefined);
  if (hidden.length > 0)
    onNotice(`Redis at ${link.address} does not show its settings. Make sure that it has ${listed(hidden, NEEDED)}.`);
}

function listed(names: string[], values: Record<string, string | undefined>): string {
  return names.map((name) => `"${name} ${values[name]}"`).join(", ");
}

/** Hosted servers often turn CONFIG off, and INFO still shows two of the settings. */
async function visibleSettings(link: Link): Promise<Record<string, string | undefined>> {
  const info = await link.call((redis) => redis.info()).catch(() => "");
  const field = (name: string): string | undefined => new RegExp(`^${name}:(\\S+)`, "m").exec(info)?.[1];
  const found: Record<string, string | undefined> = {
    appendonly: { 0: "no", 1: "yes" }[field("aof_enabled") ?? ""],
    "maxmemory-policy": field("maxmemory_policy"),
  };
  for (const name of Object.keys(NEEDED)) {
    const reply = await link.call((redis) => redis.config("GET", name)).catch(() => []);
    found[name] ??= (reply as string[])[1];
  }
  return found;
}
