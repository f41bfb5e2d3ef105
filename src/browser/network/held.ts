import { setTimeout as sleep } from "node:timers/promises";
import type { WireReply, WireRequest } from "../../page/index.js";
import type { SurefootError } from "../../util/index.js";
import type { Origin } from "../page/activity/announce.js";
import type { Holding } from "../page/activity/holding.js";
import type { Heard } from "../page/activity/sockets.js";

export type Delivery =
  /** `at` is by the wall clock. `landing` is the answer to the request that a script's redirect leads to. */
  | ({
      kind: "answered";
      at?: number;
      landing?: Promise<Exclude<Delivery, { kind: "unsent" }> | undefined>;
    } & WireReply)
  /** A socket message has no answer of its own, so what the socket hears next is kept until `stop`. */
  | { kind: "sent"; listen(limitMs: number): Promise<Heard>; stop(): void }
  | { kind: "lost"; reason: string }
  /** With `error`, it was kept back because it could not be sent at most once. */
  | { kind: "unsent"; error?: SurefootError };

/** A request that has not left the browser. Exactly one of `pass`, `watch`, `drop`, `release` and `fetchFile` settles it. */
export interface HeldRequest {
  request: WireRequest;
  /** It would replace a whole tab's page. */
  opensPage: boolean;
  /** For a socket message: resolves once it has been sent or dropped. */
  settled?: Promise<void>;
  origin(): Promise<Origin>;
  /** Whether the page has a use for its answer. */
  isAwaited(): Promise<boolean>;
  pass(): Promise<void>;
  /** Passes it, and tells what became of it. */
  watch(): Promise<Delivery>;
  drop(): Promise<void>;
  /** Readies the page for a long wait. False when it is blocked, and cannot be looked at meanwhile. */
  park(): Promise<boolean>;
  /** Sends it, at most once. An answer that `hides` picks is kept from the page, which sees the request fail. */
  release(hides?: (reply: WireReply) => boolean): Promise<Delivery>;
  /** Sends it, and keeps the answer only if that is a file to save. False when it was a page. */
  fetchFile(): Promise<boolean>;
}

type Orders = Holding & { linger(limitMs: number): Promise<void> };

/** Calls into the script in a frame or a worker. Undefined when that has gone. */
export type Realm = <Name extends keyof Orders>(
  name: Name,
  ...args: Parameters<Orders[Name]>
) => Promise<Awaited<ReturnType<Orders[Name]>> | undefined>;

/** A page can be blocked, as by a native dialog, and then a call into it would never return. */
const ASK_MS = 1500;

export function briefly<Result>(work: Promise<Result>, ms = ASK_MS): Promise<Result | undefined> {
  return Promise.race([work.catch(() => undefined), sleep(ms, undefined, { ref: false })]);
}
