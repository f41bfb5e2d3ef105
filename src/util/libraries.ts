import { createRequire } from "node:module";

const load = createRequire(import.meta.url);

// Loaded on first use, and synchronously: most commands read no YAML and make no code.
export const yaml = (): typeof import("yaml") => load("yaml");
export const otpauth = (): typeof import("otpauth") => load("otpauth");

export const packageInfo = (): { version: string; description: string } => load("surefoot/package.json");
