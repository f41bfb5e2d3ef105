import { Counter, Gauge, Histogram, Registry } from "prom-client";
import { FINAL_STATUSES, isFinal, type Usage } from "../task/index.js";
import type { TaskService } from "./task-service.js";

const DURATION_BUCKETS = [1, 2.5, 5, 10, 30, 60, 300, 900];
const USAGE_COUNTERS = {
  actions: "Actions made in pages",
  decisions: "Requests to the decider",
  remembered: "Targets found from site memory",
  rescues: "Rescues asked for",
  input_tokens: "Tokens sent to models",
  cost_usd: "Spent on models, in US dollars",
} as const;

export interface Metrics {
  countRequest(route: string, status: number): void;
  text(): Promise<string>;
}

/** Prometheus metrics. Labels come from fixed lists, never from a caller or a page. */
export function createMetrics(service: TaskService): Metrics {
  const registry = new Registry();
  const registers = [registry];
  const counter = (name: string, help: string, ...labelNames: string[]): Counter =>
    new Counter({ name: `surefoot_${name}_total`, help, labelNames, registers });
  const gauge = (name: string, help: string, ...labelNames: string[]): Gauge =>
    new Gauge({ name, help, labelNames, registers });

  const tasks = gauge("surefoot_tasks", "Tasks that have not ended", "phase");
  const approvals = gauge("surefoot_approvals_pending", "Approvals that wait for an answer");
  const ended = counter("tasks_ended", "Tasks that have ended", "status");
  const help = "From start to end, pauses included";
  const durations = new Histogram({
    name: "surefoot_task_duration_seconds",
    help,
    buckets: DURATION_BUCKETS,
    registers,
  });
  const spent = Object.entries(USAGE_COUNTERS).map(
    ([name, about]) => [name as keyof Usage, counter(name, `${about}, by tasks that have ended`)] as const,
  );
  const requests = counter("http_requests", "HTTP requests answered", "route", "status");
  const memory = gauge("process_resident_memory_bytes", "Resident memory, without the browser");

  for (const status of FINAL_STATUSES) ended.inc({ status }, 0);
  service.onStatus(({ status, usage }) => {
    if (!isFinal(status)) return;
    ended.inc({ status });
    durations.observe(usage.ms / 1000);
    // A counter throws on a negative amount, and a chat server may report any cost.
    for (const [name, total] of spent) total.inc(Math.max(0, usage[name]));
  });

  return {
    countRequest: (route, status) => requests.inc({ route, status }),
    async text(): Promise<string> {
      for (const [phase, count] of Object.entries(await service.queue.counts())) tasks.set({ phase }, count);
      approvals.set((await service.surefoot.state.approvals.list()).length);
      memory.set(process.memoryUsage.rss());
      return registry.metrics();
    },
  };
}
