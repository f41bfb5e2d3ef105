import { createHash, timingSafeEqual } from "node:crypto";
import type { HonoRequest } from "hono";
import { SurefootError } from "../../util/index.js";

export type Role = "api" | "approver";
export type Keys = Record<Role, string>;

const ROLE_NAMES: Record<Role, string> = { api: "API", approver: "approver" };

/** On every reply. The inbox can load only its own files, and no script in it can turn text into markup. */
export const SAFETY_HEADERS = {
  "content-security-policy": [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "connect-src 'self'",
    "img-src 'self' blob:",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",
  ].join("; "),
  "x-frame-options": "DENY",
  "x-content-type-options": "nosniff",
  "cross-origin-resource-policy": "same-origin",
  "referrer-policy": "same-origin",
  "cache-control": "no-store",
};

/** Keys travel only in a header, never in a cookie, so no other site can have a browser send one. */
export function checkAccess(request: HonoRequest, needed: Role, keys: Keys): void {
  if (isCrossSite(request)) throw new SurefootError("cross_site", "Requests from other sites are refused.");
  const given = /^bearer +(.+)$/i.exec(request.header("authorization") ?? "")?.[1] ?? "";
  const role = (["api", "approver"] as const).find((one) => timingSafeEqual(digest(keys[one]), digest(given)));
  if (role === needed) return;
  const hint = `Send the header "Authorization: Bearer KEY" with the ${needed}_key.`;
  if (!role) throw new SurefootError("unauthorized", given ? "That key is not right." : "This needs a key.", hint);
  throw new SurefootError(
    "wrong_key",
    `This needs the ${ROLE_NAMES[needed]} key, not the ${ROLE_NAMES[role]} key.`,
    hint,
  );
}

function isCrossSite(request: HonoRequest): boolean {
  const site = request.header("sec-fetch-site");
  if (site) return site !== "same-origin" && site !== "none";
  // Browsers leave that header out on plain HTTP, except to loopback.
  const origin = request.header("origin");
  return origin !== undefined && URL.parse(origin)?.host !== request.header("host");
}

function digest(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}
