#!/usr/bin/env node
import { CommanderError } from "commander";
import { program } from "./program/index.js";
import { BAD_INPUT, reportError } from "./report.js";
import { stop, stopping } from "./stop.js";

// A reader such as `head` may leave at any time.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => stop("The output was closed"));
process.on("uncaughtException", (error) => process.exit(reportError(error)));

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = error instanceof CommanderError ? error.exitCode && BAD_INPUT : reportError(error);
  // Work that was given up on may still hold a window open. Playwright closes it on exit.
  if (stopping.aborted) process.exit();
}
