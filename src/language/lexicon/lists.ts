import { fold } from "../fold.js";

export const entriesOf = (list = ""): string[] => list.split(/,\s*/).filter(Boolean);

export const set = (list: string): Set<string> => new Set(entriesOf(list).map(fold));

export const table = <Value>(rows: [list: string, Value][]): Map<string, Value> =>
  new Map(rows.flatMap(([list, value]) => [...set(list)].map((word) => [word, value] as const)));
