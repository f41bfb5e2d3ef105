import { stripVTControlCharacters, type styleText } from "node:util";
import { truncate } from "../../util/index.js";

type Format = Parameters<typeof styleText>[0];

/** Styles travel beside the text and never inside it, so that every string can be cleaned as it is printed. */
export type Part = string | { text: string; format: Format };

const styled =
  (format: Format) =>
  (text: string): Part => ({ text, format });

export const bold = styled("bold");
export const dim = styled("dim");
export const red = styled("red");
export const green = styled("green");
export const yellow = styled("yellow");
export const cyan = styled("cyan");
export const magenta = styled("magenta");

export function textOf(part: Part): string {
  return typeof part === "string" ? part : part.text;
}

const BREAKS = /[\t\n\v\f\r\u0085\u2028\u2029]+/g;
const CONTROLS = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

/** Text that cannot move the cursor, start a line or reorder what stands beside it. */
export function inert(text: string): string {
  return stripVTControlCharacters(text).replace(BREAKS, " ").replace(CONTROLS, "");
}

export function clip(text: string, width: number): string {
  return truncate(inert(text), width);
}

export function count(amount: number, one: string, many = `${one}s`): string {
  return `${String(amount).replace(/\B(?=(\d{3})+$)/g, ",")} ${amount === 1 ? one : many}`;
}

export function duration(ms: number): string {
  const seconds = ms / 1000;
  if (seconds < 1) return `${Math.round(Math.max(0, ms))} ms`;
  if (seconds < 90) return `${seconds.toFixed(seconds < 10 ? 1 : 0)} s`;
  if (seconds < 90 * 60) return `${Math.round(seconds / 60)} min`;
  if (seconds < 36 * 3600) return `${Math.round(seconds / 3600)} h`;
  return count(Math.round(seconds / 86_400), "day");
}

/** "in 14 min" or "3 days ago". */
export function fromNow(time: string): string {
  const ms = Date.parse(time) - Date.now();
  if (Math.abs(ms) < 1000) return "now";
  return ms > 0 ? `in ${duration(ms)}` : `${duration(-ms)} ago`;
}

/** One argument of a command that the user may copy. */
export function shellWord(text: string): string {
  return /^[\w./:-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** How to call this program again: in a checkout or a project, it is not on the PATH. */
export const SUREFOOT = process.env.npm_execpath ? "npx surefoot" : "surefoot";
