import { FINAL_STATUSES, isFinal, type TaskView } from "../task/index.js";
import type { TaskService } from "./task-service.js";

const DURATION_BUCKETS = [1, 2.5, 5, 10, 30, 60, 300, 900, Number.POSITIVE_INFINITY];
const USAGE_COUNTERS = {
  actions: "Actions made in pages",
  decisions: "Requests to the decider",
  remembered: "Targets found from site memory",
  rescues: "Rescues asked for",
  input_tokens: "Tokens sent to models",
  cost_usd: "Spent on models, in US dollars",
} as const;

type Samples = Iterable<[suffix: string, value: number]>;

/** Prometheus metrics. Labels come from fixed lists, never from a caller or a page. */
export class Metrics {
  readonly #service: TaskService;
  readonly #ended = new Map<string, number>(FINAL_STATUSES.map((status) => [`{status="${status}"}`, 0]));
  readonly #requests = new Map<string, number>();
  readonly #usage = new Map<string, number>();
  readonly #durations = new Map<string, number>();

  constructor(service: TaskService) {
    this.#service = service;
    service.onStatus((view) => isFinal(view.status) && this.#countEnding(view));
  }

  countRequest(route: string, status: number): void {
    add(this.#requests, `{route="${route}",status="${status}"}`, 1);
  }

  async text(): Promise<string> {
    const phases = Object.entries(await this.#service.queue.counts());
    const approvals = await this.#service.surefoot.state.approvals.list();
    return [
      family(
        "surefoot_tasks",
        "gauge",
        "Tasks that have not ended",
        phases.map(([phase, count]) => [`{phase="${phase}"}`, count]),
      ),
      family("surefoot_approvals_pending", "gauge", "Approvals that wait for an answer", [["", approvals.length]]),
      family("surefoot_tasks_ended_total", "counter", "Tasks that have ended", this.#ended),
      family("surefoot_task_duration_seconds", "histogram", "From start to end, pauses included", this.#durations),
      ...Object.entries(USAGE_COUNTERS).map(([name, help]) =>
        family(`surefoot_${name}_total`, "counter", `${help}, by tasks that have ended`, [
          ["", this.#usage.get(name) ?? 0],
        ]),
      ),
      family("surefoot_http_requests_total", "counter", "HTTP requests answered", this.#requests),
      family("process_resident_memory_bytes", "gauge", "Resident memory, without the browser", [
        ["", process.memoryUsage.rss()],
      ]),
    ].join("");
  }

  #countEnding({ status, usage }: TaskView): void {
    const seconds = usage.ms / 1000;
    add(this.#ended, `{status="${status}"}`, 1);
    for (const [name, amount] of Object.entries(usage)) add(this.#usage, name, amount);
    for (const bound of DURATION_BUCKETS)
      add(this.#durations, `_bucket{le="${Number.isFinite(bound) ? bound : "+Inf"}"}`, seconds <= bound ? 1 : 0);
    add(this.#durations, "_sum", seconds);
    add(this.#durations, "_count", 1);
  }
}

function add(totals: Map<string, number>, key: string, amount: number): void {
  totals.set(key, (totals.get(key) ?? 0) + amount);
}

function family(name: string, type: string, help: string, samples: Samples): string {
  const lines = Array.from(samples, ([suffix, value]) => `${name}${suffix} ${value}\n`);
  return `# HELP ${name} ${help}\n# TYPE ${name} ${type}\n${lines.join("")}`;
}
