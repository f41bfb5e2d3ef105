import type { Command } from "commander";
import { lazily } from "./lazily.js";

const COMMANDS = [
  { name: "search", about: "rank a catalogue's entries for a request", load: () => import("../commands/search.js") },
  { name: "suggest", about: "suggest one entry for a request, or none", load: () => import("../commands/suggest.js") },
];

export function addCatalogueCommands(program: Command): void {
  for (const { name, about, load } of COMMANDS) {
    program
      .command(name)
      .description(about)
      .argument("[request]", "what is wanted, in plain words")
      .requiredOption("--catalogue <path>", "a folder of tasks or skills, an MCP tools/list reply, or JSON Lines")
      .option("--queries <file>", "a file with one request a line")
      .option("--json", "print one JSON line a request")
      .action(lazily(load));
  }
}
