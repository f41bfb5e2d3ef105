import { randomBytes } from "node:crypto";

const TOKEN_BYTES = 16;

/** An unguessable approval token. Hex, so it is safe in a file name, a URL and a command line. */
export function mintToken(): string {
  return randomBytes(TOKEN_BYTES).toString("hex");
}
