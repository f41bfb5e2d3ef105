import type { Environment } from "./environment.js";

/** The proxy that the environment names for a host, unless `NO_PROXY` exempts it. As in curl, no scheme means HTTP. */
export function proxyFor(to: { host: string; port: number; secure: boolean }, env: Environment): URL | undefined {
  const address = (to.secure && (env.https_proxy || env.HTTPS_PROXY)) || env.http_proxy || env.HTTP_PROXY;
  const bare = (text: string): string => text.toLowerCase().replace(/^\*?\.|[[\]]/g, "");
  const names = [`.${bare(to.host)}`, `.${bare(to.host)}:${to.port}`];
  const exempt = (env.no_proxy || env.NO_PROXY || "").split(/[\s,]+/);
  if (!address || exempt.some((one) => one === "*" || (one && names.some((name) => name.endsWith(`.${bare(one)}`)))))
    return undefined;
  return new URL(address.includes("://") ? address : `http://${address}`);
}

/** For a host as a URL gives it. */
export const isLoopback = (hostname: string): boolean => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
