import type { Page } from "playwright";
import { messageOf, SurefootError } from "../util/index.js";

const TRUST_HINT =
  "If it is your own, set trust_certificates to a PEM file with the authority's certificate, or the self-signed one.";
const CAUSES: [pattern: RegExp, cause: string, hint?: string][] = [
  [
    /PROXY_|TUNNEL_/,
    "the proxy could not be reached, or would not connect to it",
    "Check the address, and browser_proxy if it is set.",
  ],
  [/SOCKS_/, "its name does not resolve on this machine, or it refused the connection"],
  [/NAME_NOT_RESOLVED|NAME_RESOLUTION/, "its name does not resolve"],
  [/CONNECTION_REFUSED/, "it refused the connection"],
  [/TIMED_OUT/, "it did not answer in time"],
  [
    /CERT_AUTHORITY_INVALID/,
    "its certificate is from no known authority, nor from one in trust_certificates",
    TRUST_HINT,
  ],
  [/CERT_COMMON_NAME_INVALID/, "its certificate is for another host", "Use a name that the certificate lists."],
  [/CERT_DATE_INVALID/, "its certificate has expired, or is not valid yet", "Renew it, or check this machine's clock."],
  [/CERT_|SSL_/, "its certificate or TLS set-up is not trusted"],
  [/INTERNET_DISCONNECTED|UNREACHABLE/, "there is no route to it"],
  [/EMPTY_RESPONSE|CONNECTION_(RESET|CLOSED)/, "it dropped the connection"],
  [/UNSAFE_PORT/, "browsers refuse that port"],
  [/TOO_MANY_REDIRECTS/, "it redirects in a circle"],
  [/HTTP_RESPONSE_CODE_FAILURE/, "it answered with an error and no page"],
];

export function unreachable(url: string, failure: string): SurefootError {
  const [, known, hint] = CAUSES.find(([pattern]) => pattern.test(failure)) ?? [];
  const cause = known ?? /net::\w+/.exec(failure)?.[0] ?? failure;
  return new SurefootError(
    "unreachable",
    `Could not open ${url}: ${cause}.`,
    hint ?? "Check the address, and that the site is up.",
  );
}

/** A navigation that is stopped, replaced by another or turned into a download is no failure of the site's. */
export function endedQuietly(failure: string): boolean {
  return /ERR_ABORTED|Download is starting|interrupted by another navigation/.test(failure);
}

export async function openAddress(page: Page, url: string): Promise<void> {
  try {
    await page.goto(url, { waitUntil: "commit", timeout: 0 });
  } catch (error) {
    if (!endedQuietly(messageOf(error)))
      throw /net::/.test(messageOf(error)) ? unreachable(url, messageOf(error)) : error;
  }
}
