import { SurefootError } from "./errors.js";

/** The key of a site in memory: its host, with the port when that is not the default. */
export function siteOf(hostOrUrl: string): string {
  const text = hostOrUrl.trim();
  const url = text.includes("://") ? text : `${/^[^/]*:80(\/|$)/.test(text) ? "http" : "https"}://${text}`;
  const host = URL.canParse(url) ? new URL(url).host : "";
  if (host.replaceAll(".", "") === "") {
    throw new SurefootError(
      "invalid_site",
      `${JSON.stringify(hostOrUrl)} is not a site.`,
      "Give a host, such as billing.example.com, or any address on it.",
    );
  }
  return host.replace(/\.(?=$|:\d+$)/, "");
}
