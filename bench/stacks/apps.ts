import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import type { StepInput } from "../../src/index.js";

export type Row = Record<string, string>;

export interface Chore {
  steps: StepInput[];
  /** The step that commits, from 1. A chore without one only reads, and extracts into `rows`. */
  commit?: number;
  /** The ids that a search finds. Without it, every seeded record is expected. */
  finds?: string[];
  /** The record that a save, refused or not, brings to the server. */
  saves?: Row;
  /** The id that a delete brings to the server. */
  deletes?: string;
}

export interface App {
  name: string;
  folder: string;
  seed: Row[];
  set: "first" | "second";
  /** Shell commands, run in the folder. */
  build?: string;
  start: string;
  chores: Record<"list" | "search" | "save" | "refused" | "delete", Chore>;
}

const FOLDER = join(import.meta.dirname, "apps");

export const APPS: App[] = readdirSync(FOLDER).map((name) => {
  const folder = join(FOLDER, name);
  const read = (file: string) => parse(readFileSync(join(folder, file), "utf8"));
  return { name, folder, seed: read("seed.json"), ...read("app.yaml") };
});
