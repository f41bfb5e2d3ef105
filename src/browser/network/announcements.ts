import type { WireRequest } from "../../page/index.js";
import type { Announcement } from "../page/activity/announce.js";
import { briefly } from "./held.js";

interface Half<Value> {
  value: Value;
  at: number;
  met: Promise<Announcement>;
  meet(announcement: Announcement): void;
}

/** How long one half of a pair waits for the other. The page's word and its request travel by different roads. */
const WAIT_MS = 1000;
const KEPT_MS = 10_000;

function half<Value>(value: Value): Half<Value> {
  let meet: Half<Value>["meet"] = () => {};
  const met = new Promise<Announcement>((resolve) => {
    meet = resolve;
  });
  return { value, at: performance.now(), met, meet };
}

function takeFirst<Value>(
  halves: Half<Value>[],
  keptMs: number,
  fits: (value: Value) => boolean,
): Half<Value> | undefined {
  while (halves[0] && performance.now() - halves[0].at > keptMs) halves.shift();
  const index = halves.findIndex(({ value }) => fits(value));
  return index < 0 ? undefined : halves.splice(index, 1)[0];
}

function describes({ url, body }: Announcement, request: WireRequest): boolean {
  // The last character of a cut body may be half of a pair.
  return url === request.url && (body === undefined || (request.body ?? "").startsWith(body.slice(0, -1)));
}

/** Pairs each request with what its page said as it sent it. */
export class Announcements {
  readonly #announced: Half<Announcement>[] = [];
  readonly #arrived: Half<WireRequest>[] = [];

  hear(announcement: Announcement): void {
    const arrived = takeFirst(this.#arrived, WAIT_MS, (request) => describes(announcement, request));
    if (arrived) arrived.meet(announcement);
    else this.#announced.push(half(announcement));
  }

  /** Whether a request that has failed was announced and never arrived, so the browser itself refused to send it. */
  wasBlocked(request: WireRequest): boolean {
    return takeFirst(this.#announced, KEPT_MS, (announcement) => describes(announcement, request)) !== undefined;
  }

  /** Notes a request's arrival, and gives a way to wait for its announcement. */
  pair(request: WireRequest): () => Promise<Announcement | undefined> {
    const isRead = request.method === "OPTIONS" || (request.method === "GET" && !request.url.includes("?"));
    if (isRead) return async () => undefined;
    const announced = takeFirst(this.#announced, KEPT_MS, (announcement) => describes(announcement, request));
    if (announced) {
      announced.meet(announced.value);
      return () => announced.met;
    }
    takeFirst(this.#arrived, WAIT_MS, () => false);
    const arrived = half(request);
    this.#arrived.push(arrived);
    let waited: Promise<Announcement | undefined> | undefined;
    return () => {
      waited ??= briefly(arrived.met, WAIT_MS);
      return waited;
    };
  }

  /** Resolves once all that actions have announced has reached the interceptor, or has had time to. */
  async arrival(): Promise<void> {
    const due = this.#announced.filter(
      ({ value, at }) => value.origin.kind === "action" && performance.now() - at < WAIT_MS,
    );
    if (due.length > 0) await briefly(Promise.all(due.map(({ met }) => met)), WAIT_MS);
  }
}
