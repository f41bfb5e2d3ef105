import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { TextFileSync } from "lowdb/node";
import { parseJson, quoted } from "../util/index.js";
import { FORMAT_VERSION, LIMITS, type SiteFile, siteFileSchema } from "./format.js";

/** `damaged` is a file of ours that cannot be read. `foreign` is someone else's that happens to have a site's name. */
export type Found =
  | { kind: "absent" | "newer" | "foreign" }
  /** `familiar` is false where it may as well be another program's, such as JSON with comments. */
  | { kind: "damaged"; why: string; familiar: boolean }
  | { kind: "site"; file: SiteFile };

const SUFFIX = ".json";
const SET_ASIDE = /\.unreadable(-\d+)?$/;
const OUR_MARK = /"surefoot"\s*:\s*\d+\s*,\s*"site"\s*:/;

/** A port's colon is not allowed in a Windows file name, and a host never holds a plus. */
function fileNameOf(site: string): string {
  const escaped = encodeURIComponent(site).replace(/^\.|\*/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  return escaped.replaceAll("%3A", "+") + SUFFIX;
}

export function siteNamedBy(fileName: string): string | undefined {
  try {
    const site = decodeURIComponent(fileName.slice(0, -SUFFIX.length).replaceAll("+", ":"));
    return fileNameOf(site) === fileName ? site : undefined;
  } catch {
    return undefined;
  }
}

/** The file, and the draft that lowdb leaves if it is killed while writing. */
export function pathsOf(folder: string, site: string): Record<"file" | "draft", string> {
  const name = fileNameOf(site);
  return { file: join(folder, name), draft: join(folder, `.${name}.tmp`) };
}

/** A free name for a file that is in the way. Someone else's gets one that forgetting never touches. */
export function asidePath(file: string, kind: "damaged" | "foreign"): string {
  if (kind === "foreign") return `${file}.${Date.now()}.other`;
  let path = `${file}.unreadable`;
  for (let copy = 2; existsSync(path); copy++) path = `${file}.unreadable-${copy}`;
  return path;
}

export function isSetAside(name: string): boolean {
  return SET_ASIDE.test(name);
}

/** The site whose file, set-aside copy or draft has this name. */
export function siteBehind(name: string): string | undefined {
  return siteNamedBy(name.replace(SET_ASIDE, "").replace(/^\.(.+)\.tmp$/, "$1"));
}

export function bearsOurMark(path: string): boolean {
  return existsSync(path) && statSync(path).isFile() && OUR_MARK.test(readFileSync(path, "utf8"));
}

/** Keys come out in the schema's order, so that equal content is equal text. */
export function textOf(file: SiteFile): string {
  return `${JSON.stringify(siteFileSchema.parse(file), null, 2)}\n`;
}

function judge(text: string, site: string): Found {
  // Trimming also drops a byte-order mark.
  const json = parseJson(text.trim()) as { surefoot?: unknown; site?: unknown } | null | undefined;
  const familiar = text.trim() === "" || /"surefoot"\s*:/.test(text);
  if (json === undefined) return { kind: "damaged", why: "it is not JSON in UTF-8", familiar };
  const isOurs = typeof json?.surefoot === "number" || (familiar && typeof json?.site === "string");
  if (!isOurs) return { kind: "foreign" };
  if (Number(json?.surefoot) > FORMAT_VERSION) return { kind: "newer" };
  const { data, error } = siteFileSchema.safeParse(json);
  if (data) return { kind: "site", file: { ...data, site } };
  return { kind: "damaged", why: `${quoted(error.issues[0]?.path.join(".") ?? "")} is missing or not valid`, familiar };
}

export function readSiteFile(folder: string, site: string): Found {
  const path = pathsOf(folder, site).file;
  const stat = statSync(path, { throwIfNoEntry: false });
  if (stat && (!stat.isFile() || stat.size > LIMITS.fileBytes)) return { kind: "foreign" };
  const text = stat ? new TextFileSync(path).read() : null;
  return text === null ? { kind: "absent" } : judge(text, site);
}
