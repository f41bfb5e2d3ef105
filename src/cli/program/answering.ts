import type { Command } from "commander";
import { lazily } from "./lazily.js";
import { fact } from "./parsers.js";

export function addAnswerCommands(program: Command): void {
  program
    .command("pending")
    .description("list what is waiting for you")
    .option("--json", "print the pending approvals as JSON")
    .action(lazily(() => import("../commands/pending.js")));
  program
    .command("approve")
    .description("let a waiting step go ahead, once")
    .argument("<token>")
    .option("--harmless", "and do not ask again for this request on this site")
    .option("--remaining", "and the same step for a batch's remaining rows")
    .option("--json", "print JSON")
    .action(lazily(() => import("../commands/approve.js")));
  program
    .command("deny")
    .description("refuse a waiting step, which ends its task")
    .argument("<token>")
    .option("--json", "print JSON")
    .action(lazily(() => import("../commands/deny.js")));
  program
    .command("continue")
    .description("answer a task that needs a fact or a person")
    .argument("<id>")
    .option("--fact <name=value>", "supply a fact (repeatable)", fact)
    .action(lazily(() => import("../commands/continue.js")));
  program
    .command("cancel")
    .description("stop a task")
    .argument("<id>")
    .action(lazily(() => import("../commands/cancel.js")));
}
