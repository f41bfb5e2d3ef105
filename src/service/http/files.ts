import type { Context } from "hono";
import { SurefootError } from "../../util/index.js";

/** The header that has a browser save a reply under this name (RFC 8187). */
export function attachment(name: string): { "content-disposition": string } {
  const encoded = encodeURIComponent(name.toWellFormed()).replace(
    /['()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  return { "content-disposition": `attachment; filename*=UTF-8''${encoded}` };
}

export function csvReply(c: Context, name: string, text: string): Response {
  return c.body(text, 200, { "content-type": "text/csv; charset=utf-8", ...attachment(name) });
}

export function jpegReply(c: Context, image: Uint8Array | undefined, ifNone: string): Response {
  if (!image) throw new SurefootError("not_found", ifNone);
  return c.body(new Uint8Array(image), 200, { "content-type": "image/jpeg" });
}
