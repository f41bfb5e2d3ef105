import { loadavg } from "node:os";
import type { Launch } from "./contestants/script.js";

export interface Bench {
  scratch: string;
  /** Surefoot's own browser and switches, which every contestant gets. */
  launch: Launch;
  shared?: string;
  /** Replaces each row's own number of rounds. */
  rounds?: number;
  /** Whether to run the peers. */
  peers: boolean;
  chart: boolean;
  /** Only these flows. */
  flows?: string[];
}

let runs = 0;
export const nextRun = (): number => ++runs;

export function quantile(samples: number[], share: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  const at = (sorted.length - 1) * share;
  return sorted[Math.floor(at)] + (at % 1) * (sorted[Math.ceil(at)] - sorted[Math.floor(at)]);
}

export const median = (samples: number[]): number => quantile(samples, 0.5);

export const whole = (value: number): string => Math.round(value).toLocaleString("en");

/** The median, then the quartiles. */
export const spread = (samples: number[]): string =>
  `${whole(median(samples))} (${whole(quantile(samples, 0.25))}–${whole(quantile(samples, 0.75))})`;

export const ratio = (samples: number[], base: number[]): string => (median(samples) / median(base)).toFixed(2);

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** Each entrant's samples, after one round that is not counted. The order turns, so none always follows another. */
export async function interleave<Entrant, Sample>(
  entrants: Entrant[],
  rounds: number,
  sample: (entrant: Entrant) => Promise<Sample>,
): Promise<Sample[][]> {
  const samples = entrants.map((): Sample[] => []);
  for (let round = 0; round <= rounds; round++) {
    for (const place of entrants.keys()) {
      const at = ((round % 2 ? entrants.length - place : place) + round) % entrants.length;
      const taken = await sample(entrants[at]);
      if (round > 0) samples[at].push(taken);
    }
  }
  return samples;
}

export function printTable(title: string, rows: Record<string, string | number>[]): void {
  const columns = [...new Set(rows.flatMap(Object.keys))];
  const lines = [columns, columns.map(() => "---"), ...rows.map((row) => columns.map((name) => row[name] ?? ""))];
  console.log(`\n${title} (load ${loadavg()[0].toFixed(1)})\n`);
  for (const cells of lines) console.log(`| ${cells.join(" | ")} |`);
}

export async function inParallel(count: number, atOnce: number, work: (at: number) => Promise<unknown>): Promise<void> {
  let begun = 0;
  const worker = async (): Promise<void> => {
    while (begun < count) await work(begun++);
  };
  await Promise.all(Array.from({ length: atOnce }, worker));
}
