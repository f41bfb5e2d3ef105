import { noteHeard } from "./arrivals.js";
import { now } from "./cause.js";

/** Event streams and sockets that are not closed, with when each was opened if it has yet to deliver anything. */
const streams = new Map<EventSource | WebSocket, number | undefined>();

export function trackStreams(): void {
  for (const name of ["EventSource", "WebSocket"] as const) {
    const tracked = new Proxy(self[name], {
      construct(target, args, newTarget) {
        const stream: EventSource = Reflect.construct(target, args, newTarget);
        dropClosed();
        streams.set(stream, now());
        stream.addEventListener("message", () => streams.set(stream, undefined), { once: true });
        stream.addEventListener("message", noteHeard);
        return stream;
      },
    });
    tracked.prototype.constructor = tracked;
    Reflect.set(self, name, tracked);
  }
}

function dropClosed(): void {
  for (const stream of streams.keys()) if (stream.readyState === stream.CLOSED) streams.delete(stream);
}

/** For each open stream, how long it has been waiting for its first message. Infinity once that has come. */
export function streamsSilentMs(): number[] {
  dropClosed();
  return Array.from(streams.values(), (openedAt) => (openedAt === undefined ? Infinity : now() - openedAt));
}
