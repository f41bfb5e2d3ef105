import type { Context } from "hono";
import { streamSSE } from "hono/streaming";
import type { TimelineEntry } from "../../task/index.js";
import { SurefootError } from "../../util/index.js";
import type { TaskService } from "../task-service.js";

/** Proxies close a stream that stays silent, as one does while a person is asked. */
const HEARTBEAT_MS = 15_000;

/** A task's timeline so far and its view, then each change. The last event is its final view. */
export function streamEvents(c: Context, service: TaskService, id: string): Response {
  c.header("x-accel-buffering", "no");
  return streamSSE(c, async (stream) => {
    const gone = new AbortController();
    stream.onAbort(() => gone.abort());
    const heartbeat = setInterval(() => stream.write(": waiting\n\n"), HEARTBEAT_MS);
    let lastId = c.req.header("last-event-id");
    let lastView = "";
    try {
      for await (const { view, timeline } of service.events(id, gone.signal)) {
        const ids = idsOf(timeline);
        for (let at = ids.indexOf(lastId ?? "") + 1; at < ids.length; at++)
          await stream.writeSSE({ event: "timeline", id: ids[at], data: JSON.stringify(timeline[at]) });
        lastId = ids.at(-1) ?? lastId;
        const state = JSON.stringify([view.status, view.step, view.pending?.token, view.needs]);
        if (state !== lastView) await stream.writeSSE({ event: "status", data: JSON.stringify(view) });
        lastView = state;
      }
    } catch (error) {
      // The client connects again with Last-Event-ID, and is told why if it still fails.
      if (!(error instanceof SurefootError)) throw error;
    } finally {
      clearInterval(heartbeat);
    }
  });
}

/** By time and not by position, since a very long timeline loses its beginning. */
function idsOf(timeline: TimelineEntry[]): string[] {
  let repeat = 0;
  return timeline.map(({ at }, index) => {
    repeat = timeline[index - 1]?.at === at ? repeat + 1 : 0;
    return `${Date.parse(at)}-${repeat}`;
  });
}
