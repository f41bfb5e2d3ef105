import { type Environment, otpauth, SurefootError } from "../util/index.js";
import type { Redactor } from "./redactor.js";

export type SecretSource = { env: string } | { totp_env: string } | { value: string };

/** Gives a secret at the moment of typing, since a TOTP code lasts only seconds. */
export type Reveal = () => string;

/** Finds a declared secret, and tells the redactor of all that is confidential about it. */
export function openSecret(name: string, source: SecretSource, env: Environment, redactor: Redactor): Reveal {
  const text =
    "value" in source ? source.value : fromEnvironment(name, "env" in source ? source.env : source.totp_env, env);
  redactor.add(text);
  if (!("totp_env" in source)) return () => text;
  const totp = totpFrom(text.trim(), source.totp_env);
  redactor.add(totp.secret.base32);
  return () => {
    const code = totp.generate();
    redactor.add(code);
    return code;
  };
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
