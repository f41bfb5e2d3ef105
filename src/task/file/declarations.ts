import { dirname, resolve } from "node:path";
import type * as z from "zod";
import { isSecretFact, type SecretSource } from "../../secrets/index.js";
import { quoted } from "../../util/index.js";
import type { Task } from "../task.js";
import type { sharedOutline } from "./schema.js";
import { childOf, refuse, type Written } from "./written.js";

export type Declarations = Pick<Task, "facts" | "secrets" | "allow">;

/** The facts, secrets and hosts that a file declares. A secret's own file is relative to `file`. */
export function declarationsOf(
  outline: Pick<z.output<typeof sharedOutline>, keyof Declarations>,
  root: Written,
  file: string | undefined,
): Declarations {
  const placeOf = (key: string, name: PropertyKey): string | undefined => childOf(childOf(root, key), name)?.where;
  const facts: Task["facts"] = {};
  const secrets = { ...outline.secrets } as Record<string, SecretSource>;
  for (const [name, source] of Object.entries(secrets))
    if ("file" in source) secrets[name] = { file: resolve(dirname(file ?? ""), source.file) };
  for (const [name, value] of Object.entries((outline.facts ?? {}) as Task["facts"])) {
    if (Object.hasOwn(secrets, name))
      refuse(placeOf("facts", name), `${quoted(name)} is both a fact and a secret.`, "Keep one of them.");
    // Moved here, so that nothing which lists a task's facts can show it.
    if (value && isSecretFact(name, value)) secrets[name] = { value };
    else facts[name] = value;
  }
  return { facts, secrets, allow: (outline.allow ?? []).map((entry, at) => allowedHost(entry, placeOf("allow", at))) };
}

function allowedHost(entry: string, where: string | undefined): string {
  if (!URL.canParse(`https://${entry.replace(/^\*\./, "")}`)) {
    refuse(where, `${quoted(entry)} in allow is not a valid host.`, 'Write host, host:port or "*.host".');
  }
  return entry.toLowerCase();
}
