import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { memoize } from "./memoize.js";

const load = createRequire(import.meta.url);

// Loaded on first use, and synchronously: most commands read no YAML and make no code.
export const yaml = (): typeof import("yaml") => load("yaml");
export const otpauth = (): typeof import("otpauth") => load("otpauth");

export const packageInfo = (): { version: string; description: string } => load("surefoot/package.json");

/** The text of a file that the build has made to run inside a browser. */
export const bundled = memoize((name) => readFileSync(load.resolve(`#bundles/${name}`), "utf8"));
