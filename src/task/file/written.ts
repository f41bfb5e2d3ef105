import { likelyKey } from "../../language/index.js";
import { quoted, SurefootError } from "../../util/index.js";

/** What a task may hold. `values` counts every key's value and list item, with YAML aliases expanded. */
export const TASK_LIMITS = { bytes: 1_048_576, steps: 10_000, nesting: 10, depth: 40, values: 100_000 } as const;

interface Placed {
  /** `file:line`, or a path such as `steps[2].read` for a task that came as an object. */
  where: string;
  /** The key that it stands under, as that was spelt. */
  key?: string;
}

/** `cut` is what followed an unquoted value as a comment, where that looks like part of the value. */
export type WrittenText = Placed & { text: string | null; cut?: string };
type WrittenList = Placed & { items: Written[] };
export type WrittenMap = Placed & { entries: Map<string, Written> };

/** A task as its author wrote it: every value is still text, keys keep their order, and each part knows its place. */
export type Written = WrittenText | WrittenList | WrittenMap;

export function refuse(where: string | undefined, cause: string, hint?: string): never {
  throw new SurefootError("invalid_task", where ? `${where}: ${cause}` : cause, hint);
}

export function childOf(node: Written | undefined, key: PropertyKey): Written | undefined {
  if (node === undefined || "text" in node) return undefined;
  return "items" in node ? node.items[Number(key)] : node.entries.get(String(key));
}

/** Counts a tree as it is built, so that an alias bomb or a cycle is refused before it is expanded. */
export function sizeGuard(name: string): (depth: number, text?: string) => void {
  let values = 0;
  let characters = 0;
  return (depth, text = "") => {
    values += 1;
    characters += text.length;
    if (depth > TASK_LIMITS.depth) refuseDepth(name);
    if (values > TASK_LIMITS.values) refuseSize(name, "values");
    if (characters > TASK_LIMITS.bytes) refuseSize(name, "bytes");
  };
}

export function refuseSize(where: string, limit: "bytes" | "values"): never {
  refuse(
    where,
    `The task is over the limit of ${limit === "bytes" ? "1 MiB" : `${TASK_LIMITS.values} values`}.`,
    "Split it, or pass the data as rows with --rows. What a YAML alias repeats counts each time.",
  );
}

export function refuseDepth(where: string): never {
  refuse(where, `The task is nested deeper than the limit of ${TASK_LIMITS.depth} levels.`, "Flatten it.");
}

/** Reads a plain object, such as a request's body or a model's reply. */
export function writtenFromValue(input: unknown, root = ""): Written {
  const count = sizeGuard(root);
  function read(value: unknown, where: string, depth: number): Written {
    count(depth, typeof value === "string" ? value : "");
    if (value === null || value === undefined) return { where, text: null };
    if (["string", "number", "boolean", "bigint"].includes(typeof value) || value instanceof URL) {
      return { where, text: String(value) };
    }
    if (Array.isArray(value)) {
      return { where, items: Array.from(value, (item, index) => read(item, `${where}[${index}]`, depth + 1)) };
    }
    if (Object.prototype.toString.call(value) !== "[object Object]") {
      refuse(where, "A task holds only text, numbers, lists and plain objects.", "Pass this value as a string.");
    }
    const entries = Object.entries(value)
      .filter(([, item]) => item !== undefined)
      .map(([key, item]): [string, Written] => {
        const step = /^[\w ]{1,40}$/.test(key) ? key : quoted(key);
        return [key, read(item, where ? `${where}.${step}` : step, depth + 1)];
      });
    return { where, entries: new Map(entries) };
  }
  return read(input, root, 0);
}

export function refuseChord(written: string, where: string): never {
  const likely = likelyKey(written);
  const usual = `Name a key such as Enter, Tab or Control+a. To press a button, write the sentence ${quoted(`press ${written}`)}.`;
  refuse(where, `${quoted(written)} is not a key or a chord.`, likely ? `Did you mean ${likely}? ${usual}` : usual);
}
