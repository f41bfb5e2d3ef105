import type { TaskView } from "../task/index.js";

/** Structured logging. Fields never hold facts, secrets, tokens or keys. */
export type Log = (level: "info" | "warn" | "error", event: string, fields?: Record<string, unknown>) => void;

/** One JSON object a line. */
export function jsonLog(stream: { write(line: string): unknown }): Log {
  return (level, event, fields) => {
    stream.write(`${JSON.stringify({ time: new Date().toISOString(), level, event, ...fields })}\n`);
  };
}

export function logStatus(log: Log, { id, name, status, error }: TaskView): void {
  log("info", "task", { task_id: id, name, status, error: error?.code });
}

/** For the `onNotice` of a process that logs. */
export function noticesTo(log: Log): (message: string) => void {
  return (message) => log("warn", "notice", { message });
}
