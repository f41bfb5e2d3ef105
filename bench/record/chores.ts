import { readdirSync, readFileSync } from "node:fs";
import { parse } from "yaml";
import { SAMPLE_PASSWORD } from "../apps/instance.js";
import type { Act } from "./person.js";

/** In acts and patterns, `{name}` stands for one of `values`. The patterns are those of the rounds. */
export interface Chore {
  /** By name: what the person types, and what the replay is given in its place. */
  values?: Record<string, [recorded: string, replayed: string]>;
  acts: Act[];
  adds?: string[];
  removes?: string[];
  also?: string[];
  /** Regular expressions for what is read or extracted: with the recorded values, and with the replayed ones. */
  answer?: [recorded: string, replayed: string];
}

export interface Suite {
  app: string;
  path: string;
  login?: Act[];
  chores: Record<string, Chore>;
}

const FOLDER = new URL("chores/", import.meta.url);

/** Those chores that `wanted` names, as `app` or `app/chore`, or all of them. */
export function loadSuites(wanted: string[]): Suite[] {
  return readdirSync(FOLDER).flatMap((file) => {
    const app = file.replace(/\.yaml$/, "");
    const suite: Suite = parse(readFileSync(new URL(file, FOLDER), "utf8"));
    const chores = Object.entries(suite.chores).filter(
      ([name]) => wanted.length === 0 || wanted.includes(app) || wanted.includes(`${app}/${name}`),
    );
    return chores.length > 0 ? { ...suite, app, chores: Object.fromEntries(chores) } : [];
  });
}

export function valuesOf({ values = {} }: Chore, turn: 0 | 1): Record<string, string> {
  return Object.fromEntries(Object.entries(values).map(([name, pair]) => [name, String(pair[turn])]));
}

/** The sign-in and the chore, with their values filled in. */
export function actsOf({ login = [] }: Suite, chore: Chore, turn: 0 | 1): Act[] {
  const values: Record<string, string> = { password: SAMPLE_PASSWORD, ...valuesOf(chore, turn) };
  const fill = (_: string, part: unknown): unknown =>
    typeof part === "string" ? part.replace(/\{(\w+)\}/g, (whole, name) => values[name] ?? whole) : part;
  return JSON.parse(JSON.stringify([...login, ...chore.acts]), fill);
}
