import { BlockList, isIP } from "node:net";

function blockList(family: "ipv4" | "ipv6", ranges: string[]): BlockList {
  const list = new BlockList();
  for (const [base = "", bits] of ranges.map((range) => range.split("/"))) list.addSubnet(base, Number(bits), family);
  return list;
}

/** IANA's special-purpose ranges that are not globally reachable, multicast, and Azure's host address. */
const PRIVATE_V4_RANGES = [
  ...["0.0.0.0/8", "10.0.0.0/8", "100.64.0.0/10", "127.0.0.0/8", "169.254.0.0/16", "172.16.0.0/12", "192.0.0.0/24"],
  ...["192.0.2.0/24", "192.88.99.0/24", "192.168.0.0/16", "198.18.0.0/15", "198.51.100.0/24", "203.0.113.0/24"],
  ...["224.0.0.0/3", "168.63.129.16/32"],
];
const PRIVATE_V4 = blockList("ipv4", PRIVATE_V4_RANGES);

/** Global unicast, and the prefix under which NAT64 networks reach IPv4. */
const GLOBAL_V6 = blockList("ipv6", ["2000::/3", "64:ff9b::/96"]);
/** Tunnels that can carry any IPv4 address, documentation, and private IPv4 behind NAT64. */
const PRIVATE_V6 = blockList("ipv6", [
  ...["2001::/23", "2002::/16", "2001:db8::/32", "3fff::/20"],
  ...PRIVATE_V4_RANGES.map((range) => range.replace(/(.*)\/(.*)/, (_, base, bits) => `64:ff9b::${base}/${96 + +bits}`)),
]);

/** Whether an IP address is on the open internet. Anything that is not an IP address is not. */
export function isPublicAddress(address: string): boolean {
  if (isIP(address) === 4) return !PRIVATE_V4.check(address, "ipv4");
  return isIP(address) === 6 && GLOBAL_V6.check(address, "ipv6") && !PRIVATE_V6.check(address, "ipv6");
}

/** Whether a connection to this address stays on the machine that has `own` addresses. */
export function isThisMachine(address: string, own: string[]): boolean {
  const familyOf = (ip: string): "ipv4" | "ipv6" => (isIP(ip) === 4 ? "ipv4" : "ipv6");
  const list = blockList("ipv4", ["127.0.0.0/8", "0.0.0.0/8"]);
  for (const ip of ["::", "::1", ...own]) list.addAddress(ip, familyOf(ip));
  return list.check(address, familyOf(address));
}

export interface Endpoint {
  /** A name or an IP address, without brackets. */
  host: string;
  port: number;
}

export function endpointOf(url: URL): Endpoint {
  const port = Number(url.port || (url.protocol === "https:" ? 443 : 80));
  return { host: url.hostname.replace(/^\[|\]$|\.$/g, ""), port };
}

export function authorityOf({ host, port }: Endpoint): string {
  return `${isIP(host) === 6 ? `[${host}]` : host}:${port}`;
}
