import { networkInterfaces } from "node:os";
import { AllowedSites } from "../../gate/index.js";
import { SurefootError } from "../../util/index.js";
import { authorityOf, type Endpoint, endpointOf, isPublicAddress, isThisMachine } from "./addresses.js";
import type { Resolve } from "./resolver.js";

/** What a caller's task may connect to, besides the open internet. */
export interface EgressPolicy {
  /** The operator's `--allow` entries. */
  allow: string[];
  /** The service's own port on this machine, which no entry opens. */
  ownPort?: number;
}

export interface Route {
  /** The only addresses to connect to: resolving the name again could give others. */
  addresses: Endpoint[];
  /** The operator vouched for the name itself. */
  named: boolean;
}

/** Resolves a host once and keeps the addresses that are permitted. Throws when it has some and none is. */
export async function routeTo(to: Endpoint, egress: EgressPolicy, resolve: Resolve): Promise<Route> {
  const allowed = new AllowedSites("", egress.allow);
  const isAllowed = (endpoint: Endpoint): boolean => allowed.mayOpen(`http://${authorityOf(endpoint)}`);
  const own = Object.values(networkInterfaces()).flatMap((list = []) => list.map(({ address }) => address));
  const found = await resolve(to);
  if (found.some(({ host, port }) => port === egress.ownPort && isThisMachine(host, own)))
    throw new SurefootError("not_allowed", `${authorityOf(to)} is this service, which a task may not open.`);
  const named = isAllowed(to);
  const addresses = found.filter(
    (one) => named || isAllowed(one) || (isPublicAddress(one.host) && !isThisMachine(one.host, own)),
  );
  if (addresses.length > 0 || found.length === 0) return { addresses, named };
  throw new SurefootError(
    "not_allowed",
    `${authorityOf(to)} is a loopback or private address, which a caller's task may not reach.`,
    `The operator can start Surefoot with --allow ${authorityOf(to)}, or save the task under --tasks.`,
  );
}

/** An `--allow` value as an entry: `host`, `host:port` or `*.host`. A pasted address gives its host and port. */
export function allowEntry(text: string): string {
  const given = text.trim().toLowerCase();
  const url = /^https?:\/\//.test(given) ? URL.parse(given) : null;
  const entry = url ? authorityOf(endpointOf(url)) : given;
  const host = entry.replace(/^\*\./, "");
  if (!/[\s/*@?#,\\]/.test(host) && URL.canParse(`http://${host}`)) return entry;
  throw new SurefootError("usage", `--allow ${text} is not a host.`, 'Write host, host:port or "*.host", one a flag.');
}
