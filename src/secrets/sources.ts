import { type Environment, otpauth, readTextSync, SurefootError, withoutBom } from "../util/index.js";
import type { Redactor } from "./redactor.js";

export type SecretSource = { env: string } | { file: string } | { totp_env: string } | { value: string };

/** Gives a secret at the moment of typing, since a TOTP code lasts only seconds. */
export type Reveal = () => string;

const LARGEST_FILE = 2 ** 20;
/** By seed. */
const codesSpent = new Map<string, number>();

/** Finds a declared secret, and tells the redactor of all that is confidential about it. */
export function openSecret(name: string, source: SecretSource, env: Environment, redactor: Redactor): Reveal {
  const variable = variableOf(source);
  const text = variable
    ? fromEnvironment(name, variable, env)
    : "file" in source
      ? fromFile(name, source.file)
      : (source as { value: string }).value;
  redactor.add(text);
  if (!("totp_env" in source)) return () => text;
  const totp = totpFrom(text.trim(), source.totp_env);
  redactor.add(totp.secret.base32);
  return () => {
    const code = totp.generate();
    redactor.add(code);
    codesSpent.set(text, Date.now() + totp.remaining());
    return code;
  };
}

/** The environment variable that a secret comes from, if it does. */
export function variableOf(source: SecretSource): string | undefined {
  return "env" in source ? source.env : "totp_env" in source ? source.totp_env : undefined;
}

/** When a secret next gives a code that this process has not typed. A site takes each only once (RFC 6238, section 5.2). */
export function nextCodeAt(source: SecretSource, env: Environment): number {
  return ("totp_env" in source && codesSpent.get(env[source.totp_env] ?? "")) || 0;
}

function fromFile(name: string, file: string): string {
  const refuse = (problem: string, hint?: string): never => {
    throw new SurefootError("invalid_task", `The secret ${name} comes from ${file}. ${problem}`, hint);
  };
  // Editors add both of these.
  const text = withoutBom(readTextSync(file, LARGEST_FILE, refuse)).replace(/[\r\n]+$/, "");
  return text || refuse("The file is empty.", "Write the secret into it.");
}

function fromEnvironment(name: string, variable: string, env: Environment): string {
  const text = env[variable];
  if (typeof text === "string" && text !== "") return text;
  throw new SurefootError(
    "invalid_task",
    `The secret ${name} comes from the environment variable ${variable}, which is ${text === "" ? "empty" : "not set"}.`,
    `Set ${variable} before running the task.`,
  );
}

function totpFrom(seed: string, variable: string): import("otpauth").TOTP {
  const { TOTP, URI } = otpauth();
  try {
    const totp = /^otpauth:/i.test(seed) ? URI.parse(seed) : new TOTP({ secret: seed.replace(/[\s-]/g, "") });
    if (totp instanceof TOTP && totp.secret.bytes.length >= 5) return totp;
  } catch {
    // The library's message quotes the seed.
  }
  throw new SurefootError(
    "invalid_task",
    `${variable} does not hold a TOTP seed.`,
    "Use the Base32 key or the otpauth://totp/ address that the site showed when two-step sign-in was set up, not a code.",
  );
}
