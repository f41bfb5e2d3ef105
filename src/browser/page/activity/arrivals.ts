import { isElement } from "../nodes.js";
import { type Cause, now } from "./cause.js";

// Over a socket or a long poll, nothing pairs an answer with its question, and a view may come in many messages. Code
// that a view fetches for itself is no request of a script's either. So it is a lull that tells when all has come.

/** How long an answer may take to begin, and how long a stream of news can keep it going. */
const ANSWER_MS = 850;
const LONGEST_MS = 5000;
const LATE_CODE = "link[rel=modulepreload]";

let askedAt = -Infinity;
let heardAt = -Infinity;
const arrived = new WeakSet<EventTarget>();

/** A message has left on a channel that stays open. */
export function noteAsked({ kind }: Cause): void {
  if (kind !== "background") askedAt = now();
}

export function noteHeard(): void {
  heardAt = now();
}

export function trackLateCode(): void {
  const note = ({ target }: Event): void => {
    if (!isElement(target) || !target.matches(`${LATE_CODE}, script`)) return;
    arrived.add(target);
    noteHeard();
  };
  for (const type of ["load", "error"]) document.addEventListener(type, note, true);
}

/** How long it has been since the latest part of an answer came. Undefined when none is under way. */
export function lullMs(): number | undefined {
  const waited = now() - askedAt;
  if (waited > LONGEST_MS) return undefined;
  if (heardAt < askedAt) return Math.max(0, waited - ANSWER_MS);
  return [...document.querySelectorAll(LATE_CODE)].some((link) => !arrived.has(link)) ? 0 : now() - heardAt;
}
