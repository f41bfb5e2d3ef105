import { lookup } from "node:dns/promises";
import { isIP } from "node:net";
import { escapeRegExp } from "../../util/index.js";
import { type Endpoint, endpointOf } from "./addresses.js";

/** Where a host and port lead. An unknown name leads nowhere. */
export type Resolve = (to: Endpoint) => Promise<Endpoint[]>;

const RULES_FLAG = "--host-resolver-rules=";

/** A browser behind a proxy resolves nothing, so the operator's `--host-resolver-rules` are applied here. */
export function resolverFor(browserArgs: string[]): Resolve {
  const flag = browserArgs.findLast((arg) => arg.startsWith(RULES_FLAG)) ?? "";
  const rules = flag
    .slice(RULES_FLAG.length)
    .split(",")
    .map((rule) => rule.trim().toLowerCase().split(/\s+/));

  function mapped(to: Endpoint): Endpoint | undefined {
    const fitting = rules.filter(
      ([, pattern = ""]) => fits(pattern, to.host) || fits(pattern, `${to.host}:${to.port}`),
    );
    const replacement = fitting.find(([verb]) => verb === "map")?.[2];
    if (!replacement || fitting.some(([verb]) => verb === "exclude")) return to;
    const url = /^[~^]/.test(replacement) ? null : URL.parse(`http://${replacement}`);
    if (!url) return undefined;
    return /:\d+$/.test(replacement) ? endpointOf(url) : { host: endpointOf(url).host, port: to.port };
  }

  return async (wanted) => {
    const to = mapped(wanted);
    if (!to || isIP(to.host)) return to ? [to] : [];
    if (/(^|\.)localhost$/.test(to.host)) return ["127.0.0.1", "::1"].map((host) => ({ host, port: to.port }));
    const found = await lookup(to.host, { all: true }).catch(() => []);
    return found.map(({ address }) => ({ host: address, port: to.port }));
  };
}

function fits(pattern: string, text: string): boolean {
  return new RegExp(`^${pattern.split("*").map(escapeRegExp).join(".*")}$`).test(text);
}
