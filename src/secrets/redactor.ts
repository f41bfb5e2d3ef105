import { findUnderEscapes, type Span } from "./escapes.js";
import { patternsFor } from "./patterns.js";

/** It holds no letters, so it can neither contain a secret nor match a step's words. */
export const MASK = "••••••";

/** Some servers quote the key that they refuse. */
export const withoutKey = (message: string, key: string | undefined, mask = MASK): string =>
  key ? message.replaceAll(key, mask) : message;

const FORMS: [form: RegExp, keys: string][] = [
  [/^[a-z_]+$/, "role kind status code action gesture channel submits guessed comparison decided_by"],
  [/^[\w:.-]+$/, "id form opener taskId task_id inputType method into list as"],
  [/^\d{4}-\d\d-\d\dT/, "at expires_at"],
  [/^[\w-]{20,}$/, "token"],
];
/** Keys whose values Surefoot makes up itself, with the form that those take. */
const STRUCTURE = new Map(FORMS.flatMap(([form, keys]) => keys.split(" ").map((key) => [key, form] as const)));
/** Under these keys, names come from a user or a page, so a column called `id` is data like any other. */
const DATA_KEYS = new Set(["values", "fields", "facts", "headers"]);

/** Masks secrets in whatever is about to be shown, stored or sent to a model. */
export class Redactor {
  readonly #secrets = new Set<string>();
  #patterns: RegExp[] = [];
  /** Those that cannot turn up by chance. */
  readonly #distinctive: RegExp[] = [];

  get empty(): boolean {
    return this.#patterns.length === 0;
  }

  add(secret: string): void {
    if (secret.trim() === "" || this.#secrets.has(secret)) return;
    this.#secrets.add(secret);
    for (const { pattern, ordinary } of patternsFor(secret)) {
      this.#patterns.push(pattern);
      if (!ordinary) this.#distinctive.push(pattern);
    }
  }

  /** For a text that may only be the start of a secret. Gives the way to take it back. */
  addForNow(secret: string): () => void {
    const added = secret.trim() === "" ? [] : patternsFor(secret).map(({ pattern }) => pattern);
    this.#patterns.push(...added);
    return () => {
      this.#patterns = this.#patterns.filter((pattern) => !added.includes(pattern));
    };
  }

  finds(text: string): boolean {
    return spansOf(text, this.#patterns).length > 0;
  }

  text(text: string): string {
    return mask(text, this.#patterns);
  }

  /** Masks every string in plain data. The input is never changed, and parts with no secret are shared with it. */
  deep<T>(value: T): T {
    return this.empty ? value : (this.#walk(value, "", false) as T);
  }

  #walk(value: unknown, key: string, inData: boolean): unknown {
    if (typeof value === "string") return inData ? this.text(value) : this.#field(key, value);
    if (typeof value !== "object" || value === null) return value;
    if (Array.isArray(value)) {
      const items = value.map((item) => this.#walk(item, "", inData));
      return items.some((item, index) => item !== value[index]) ? items : value;
    }
    if (Object.prototype.toString.call(value) !== "[object Object]") return value;
    const record = value as Record<string, unknown>;
    let copy: Record<string, unknown> | undefined;
    for (const name of Object.keys(record)) {
      const item = this.#walk(record[name], name, inData || DATA_KEYS.has(name));
      const safeName = inData ? mask(name, this.#distinctive) : name;
      if (item === record[name] && safeName === name) continue;
      copy ??= { ...record };
      if (safeName !== name) delete copy[name];
      copy[safeName] = item;
    }
    return copy ?? value;
  }

  /** The password `done` must not turn a status into a mask. */
  #field(key: string, text: string): string {
    if (STRUCTURE.get(key)?.test(text)) return mask(text, this.#distinctive);
    const masked = this.text(text);
    const kind = key === "region" && masked !== text ? /^[a-z]+(?=$|: )/.exec(text)?.[0] : undefined;
    return kind ? mask(kind, this.#distinctive) + this.text(text.slice(kind.length)) : masked;
  }
}

function spansOf(text: string, patterns: RegExp[]): Span[] {
  if (patterns.length === 0) return [];
  return findUnderEscapes(text, (view) => {
    const spans: Span[] = [];
    for (const pattern of patterns) {
      for (let match = pattern.exec(view); match; match = pattern.exec(view))
        spans.push([match.index, pattern.lastIndex]);
    }
    return spans;
  });
}

function mask(text: string, patterns: RegExp[]): string {
  const spans = spansOf(text, patterns);
  if (spans.length === 0) return text;
  let masked = "";
  let reached = 0;
  for (const [start, end] of spans.sort(([a], [b]) => a - b)) {
    if (start > reached || masked === "") masked += text.slice(reached, start) + MASK;
    reached = Math.max(reached, end);
  }
  return masked + text.slice(reached);
}
