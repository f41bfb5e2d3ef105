import type * as z from "zod";
import { nearest } from "../../language/index.js";
import { quoted } from "../../util/index.js";
import { plain } from "./tidy.js";
import { childOf, refuse, type Written } from "./written.js";

type Issue = z.core.$ZodIssue;

/** Checks part of a task against its schema. `key` is the key that it stands under. */
export function validate<Schema extends z.ZodType>(schema: Schema, node: Written, key: string): z.output<Schema> {
  const result = schema.safeParse(plain(node, key));
  return result.success ? result.data : explain(mostTelling(result.error.issues), node, key);
}

/** Refuses a key that has no meaning where it stands. */
export function refuseKey(key: string, node: Written | undefined, owner: string, known: string[]): never {
  const where = node?.where;
  const written = quoted(node?.key ?? key);
  if (/approv|harmless/.test(key)) {
    refuse(
      where,
      `A task cannot carry an approval (${written}).`,
      "Whoever launches the run gives one, with --approve or --approve-all.",
    );
  }
  const likely = nearest(key, known);
  refuse(
    where,
    `Unknown key ${written} in ${owner}.`,
    likely ? `Did you mean ${likely}?` : `It takes: ${known.join(", ")}.`,
  );
}

/** A misspelt key also leaves a key missing, and the misspelling is the cause. */
function mostTelling(issues: Issue[]): Issue {
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? (issues[0] as Issue);
  if (issue.code !== "invalid_union") return issue;
  const [closest, next] = issue.errors
    .filter((branch) => !branch.some(({ code, path }) => code === "invalid_type" && path.length === 0))
    .sort((a, b) => faultsIn(a) - faultsIn(b));
  if (!closest) return issue;
  const inner = mostTelling(closest);
  if (inner.code === "unrecognized_keys") {
    const unknown = inner.keys.filter((key) => !inner.message.split(" ").includes(key));
    // With none unknown, the keys are each fine and do not go together.
    return unknown.length > 0 ? { ...inner, keys: unknown, path: issue.path } : issue;
  }
  if (next && faultsIn(next) === faultsIn(closest)) return issue;
  return { ...inner, path: [...issue.path, ...inner.path] };
}

function faultsIn(branch: Issue[]): number {
  return branch.reduce((sum, issue) => sum + (issue.code === "unrecognized_keys" ? issue.keys.length : 1), 0);
}

function explain(issue: Issue, root: Written, rootKey: string): never {
  const nodes: (Written | undefined)[] = [root];
  for (const step of issue.path) nodes.push(childOf(nodes.at(-1), step));
  const node = nodes.at(-1);
  const where = nodes.findLast((found) => found !== undefined)?.where;
  const keys = [rootKey, ...issue.path].filter((key) => typeof key === "string");
  const [key = "", owner = ""] = keys.toReversed().map((name) => (name === "" ? "the task" : quoted(name)));
  if (issue.code === "unrecognized_keys") {
    const [unknown = ""] = issue.keys;
    refuseKey(unknown, childOf(node, unknown), key, issue.message.replace("$schema ", "").split(" "));
  }
  if (issue.code === "invalid_key")
    refuse(where, `${key} cannot be used in ${owner}.`, `It must be ${issue.issues[0]?.message}.`);
  if (node === undefined) refuse(where, `${key} is missing from ${owner}.`, `Add it, as ${issue.message}.`);
  const subject = typeof issue.path.at(-1) === "number" ? `Each entry of ${key}` : key.replace(/^the task/, "The task");
  const cause = `${subject} must be ${issue.message}`;
  if (!("text" in node)) {
    refuse(
      where,
      `${cause}.`,
      issue.message.startsWith("text") ? "If it holds a colon or starts with a bracket, put it in quotes." : undefined,
    );
  }
  if (!node.text?.trim()) {
    const clears = keys.at(-2) === "enter";
    refuse(
      where,
      `${cause}, and has no value.`,
      clears ? 'Write "" to clear the field, or "null" to type that word.' : undefined,
    );
  }
  // What stands where a secret belongs may be the secret.
  const confidential =
    ["secrets", "enter", "http_auth"].some((one) => keys.includes(one)) ||
    keys.at(-1) === "facts" ||
    keys.at(-1) === "";
  refuse(
    where,
    confidential ? `${cause}.` : `${cause}, not ${quoted(node.text)}.`,
    confidential ? undefined : likelyFix(keys.at(-1), node.text),
  );
}

function likelyFix(key: string | undefined, text: string): string | undefined {
  if (key === "url" && /^[\w.-]+(:\d+)?(\/|$)/.test(text)) return `Write url: https://${text}`;
  if (key === "url" && text.includes("${"))
    return "Write the site itself out; ${name} may stand in the path or the query.";
  if (key === "allow" && URL.canParse(text) && new URL(text).host) return `Write only the host: ${new URL(text).host}`;
  if (key === "allow" && text.includes(",")) return "Write them as a list: [a.example.com, b.example.com]";
  return undefined;
}
