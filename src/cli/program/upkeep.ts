import type { Command } from "commander";
import { lazily } from "./lazily.js";
import { fact, wholeNumber } from "./parsers.js";

export function addUpkeepCommands(program: Command): void {
  program
    .command("check")
    .description("validate task files without running them")
    .argument("<task...>")
    .option("--fact <name=value>", "a fact that the run will supply (repeatable)", fact)
    .option("--explain", "show how each step is read")
    .option("--json", "print one line of JSON a file")
    .action(lazily(() => import("../commands/check.js")));
  program
    .command("inspect")
    .description("show what Surefoot sees on a page and would pick")
    .argument("<url>")
    .argument("[step]", "a step in plain words; nothing is pressed")
    .option("--profile <name>", "use a saved login")
    .option("--headed", "show the browser")
    .option("--json", "print JSON")
    .action(lazily(() => import("../commands/inspect.js")));
  program
    .command("login")
    .description("sign in by hand and save the login for tasks")
    .argument("<url>")
    .requiredOption("--profile <name>", "the name to save it under")
    .action(lazily(() => import("../commands/login.js")));
  program
    .command("sites")
    .description("show what was learned about sites")
    .argument("[site]", "a host, or any address on it")
    .option("--json", "print JSON")
    .action(lazily(() => import("../commands/sites.js")));
  program
    .command("forget")
    .description("forget a site and its harmless marks")
    .argument("[site]", "a host, or any address on it")
    .option("--all", "forget every site")
    .option("--json", "print JSON")
    .action(lazily(() => import("../commands/forget.js")));
  program
    .command("harmless")
    .description("list the writes that a task dropped, or let one through")
    .argument("<id>", "the task")
    .argument("[n]", "the write to mark harmless on its site", wholeNumber(1, 10_000))
    .option("--json", "print JSON")
    .action(lazily(() => import("../commands/harmless.js")));
  program
    .command("doctor")
    .description("check the browser, the stores and each key")
    .option("--json", "print JSON")
    .action(lazily(() => import("../commands/doctor.js")));
}
