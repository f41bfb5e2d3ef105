import { ANNOUNCER, type CauseKind, CLOSING_KEY, type Parting } from "../protocol.js";
import { type Cause, wallClock } from "./cause.js";

/** So much of a body is enough to tell two requests to one address apart. */
export const OPENING_LENGTH = 300;

/** What set a request off, and when by the wall clock. */
export interface Origin {
  kind: CauseKind;
  began: number;
  /** When the request itself was made, if the page has said. */
  at?: number;
  /** The same work has just failed to get an answer from the same address. */
  isRetry?: boolean;
}

export interface Announcement {
  url: string;
  body?: string;
  origin: Origin;
  /** The page stands still until this is answered. */
  blocking?: boolean;
  /** Said a second time, with the method, when the page has been told that the request failed. */
  failed?: { method: string };
  /** The id of a socket message, which waits here until Node decides. */
  message?: number;
}

const { stringify } = JSON;
let tell: ((announcement: string) => Promise<void> | undefined) | undefined;

let announced = 0;

/** Goes up with each write and socket message. */
export const announcedSoFar = (): number => announced;

export function takeAnnouncer(): void {
  tell = Reflect.get(self, ANNOUNCER);
  Reflect.deleteProperty(self, ANNOUNCER);
}

/** Told as it happens, because a page that is blocked or on its way out cannot be asked afterwards. */
export function announce(sending: Omit<Announcement, "origin">, { kind, began }: Cause, isRetry?: boolean): void {
  announced++;
  tell?.(stringify({ ...sending, origin: { kind, began: began || wallClock(), at: wallClock(), isRetry } }))?.catch(
    () => {},
  );
}

export function announceParting(parting: Parting): void {
  tell?.(stringify({ parting }))?.catch(() => {});
}

export function acknowledgeClosing(): void {
  tell?.(CLOSING_KEY)?.catch(() => {});
}
