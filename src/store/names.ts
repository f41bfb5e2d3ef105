import { createHash } from "node:crypto";

/** A file name or key for text that must never be used as one. */
export function nameFor(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 32);
}

/** An id that is safe as a file name on any system stays readable. Any other is hashed. */
export function taskKey(id: string): string {
  return /^t_[a-z0-9_-]{1,64}$/.test(id) ? id : nameFor(id);
}
