import type { Command } from "commander";
import { lazily } from "./lazily.js";
import { repeated, wholeNumber } from "./parsers.js";

export function addServiceCommands(program: Command): void {
  program
    .command("serve")
    .description("serve the HTTP API and the approval inbox")
    .option("--host <host>", "the address to listen on", "127.0.0.1")
    .option("--port <n>", "the port, or 0 for any free one", wholeNumber(0, 65_535), 7373)
    .option("--tasks <dir>", "a folder of saved tasks that callers may run by name")
    .option("--allow <host>", "a loopback or private host that callers' tasks may reach (repeatable)", repeated)
    .option("--concurrency <n>", "tasks that run at once (default: 4)", wholeNumber(1, 64))
    .option(
      "--queue <n>",
      "tasks that may wait, for their turn or a person (default: 64, or 10000 with workers)",
      wholeNumber(0, 10_000),
    )
    .option("--headed", "show the browser")
    .action(lazily(() => import("../commands/serve.js")));

  program
    .command("worker")
    .description("run the tasks that servers queue in Redis")
    .option("--concurrency <n>", "tasks that run at once (default: 4)", wholeNumber(1, 64))
    .option("--headed", "show the browser")
    .action(lazily(() => import("../commands/worker.js")));

  program
    .command("mcp")
    .description("serve an agent over the Model Context Protocol, on stdin and stdout")
    .option("--tasks <dir>", "a folder of saved tasks that the agent may search and run")
    .option("--allow <host>", "a loopback or private host that the agent's tasks may reach (repeatable)", repeated)
    .option("--headed", "show the browser")
    .action(lazily(() => import("../commands/mcp.js")));
}
