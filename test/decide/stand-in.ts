import { onTestFinished } from "vitest";
import { loadSettings, type Settings } from "../../src/settings/index.js";
import { type StandInOptions, serveSystemOne } from "../support/system-one.js";

export const NOW = { "retry-after-ms": "0" };

export function settingsOf(more: Partial<Settings> = {}) {
  return loadSettings({ home: "no-such-home", env: {}, embeddings: "off", ...more });
}

/** A stand-in server that closes when the test ends. */
export async function standIn(options: StandInOptions = {}) {
  const server = await serveSystemOne(options);
  onTestFinished(server.close);
  return server;
}
