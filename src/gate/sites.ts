import { getDomain } from "tldts";

interface Place {
  host: string;
  /** Absent when any port will do. */
  port?: string;
  subdomains?: boolean;
}

/** Where an http or https address leads. Anything else leads nowhere that a task may go. */
function placeOf(address: string): { host: string; port: string } | undefined {
  const url = URL.parse(address);
  if (url?.protocol !== "http:" && url?.protocol !== "https:") return undefined;
  return { host: url.hostname.replace(/\.$/, ""), port: url.port || (url.protocol === "https:" ? "443" : "80") };
}

function parseEntry(entry: string): Place[] {
  const [, wildcard, host, port] = /^(\*\.)?(.+?)(?::(\d+))?$/.exec(entry.trim()) ?? [];
  const place = placeOf(`http://${host}`);
  return place ? [{ host: place.host, port, subdomains: wildcard !== undefined }] : [];
}

function includes(places: Place[], address: string): boolean {
  const to = placeOf(address);
  if (!to) return false;
  return places.some(
    ({ host, port, subdomains }) =>
      (subdomains ? to.host.endsWith(`.${host}`) : to.host === host) && (port === undefined || port === to.port),
  );
}

/** Where a task's pages may open, and where its secrets may be typed. */
export class AllowedSites {
  readonly #pages: Place[];
  readonly #secrets: Place[];

  constructor(startUrl: string, allow: string[]) {
    const named = allow.flatMap(parseEntry);
    const start = placeOf(startUrl);
    // Private suffixes count, so one tenant of a hosting service does not open its neighbours.
    const domain = start && getDomain(start.host, { allowPrivateDomains: true });
    // A site may move from http up to https, never down.
    const ports = start?.port === "80" ? ["80", "443"] : [start?.port];
    const bare = start?.host.replace(/^www\./, "");
    const hosts = domain ? [bare, `www.${bare}`] : [start?.host];
    const own = hosts.flatMap((host) => (start && host ? ports.map((port) => ({ host, port })) : []));
    this.#secrets = [...own, ...named];
    this.#pages = domain ? [{ host: domain }, { host: domain, subdomains: true }, ...named] : this.#secrets;
  }

  mayOpen(url: string): boolean {
    return includes(this.#pages, url);
  }

  mayTypeSecret(url: string): boolean {
    return includes(this.#secrets, url) && this.mayOpen(url);
  }

  /** The line of a task file that would allow this address. */
  allowLine(url: string): string {
    const host = URL.parse(url)?.host ?? url;
    return `allow: [${host.startsWith("[") ? JSON.stringify(host) : host}]`;
  }
}
