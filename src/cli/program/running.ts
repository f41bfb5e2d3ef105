import { type Command, Option } from "commander";
import { lazily } from "./lazily.js";
import { fact, repeated, wholeNumber } from "./parsers.js";

const MOST_AT_ONCE = 32;

export function addRunCommands(program: Command): void {
  program
    .command("run")
    .description("run a task file, or a goal with --url")
    .argument("<task>", "a YAML or JSON task file, or a goal in plain words")
    .option("--url <url>", "where to start: needed for a goal, and replaces a task's own")
    .option("--fact <name=value>", "supply a fact (repeatable)", fact)
    .option("--profile <name>", "use a saved login")
    .option("--downloads <dir>", "where downloaded files go")
    .option("--headed", "show the browser")
    .option("--json", "print one task view a line, at each change of status")
    .addOption(new Option("--report <file>", "write the timeline as one HTML file").conflicts("rows"))
    .optionsGroup("Approval:")
    .option("--approve <step>", "approve the step with this text (repeatable)", repeated)
    .option("--approve-all", "approve every step that you wrote")
    .option("--dry-run", "stop at a checkpoint in front of the first commit")
    .option("--unattended", "end as cancelled instead of waiting for a person")
    .optionsGroup("Keeping what worked:")
    .addOption(new Option("--save <file>", "write the run as an editable script").conflicts("rows"))
    .addOption(new Option("--apply-repair", "write a rescue that worked into the task file").conflicts("rows"))
    .optionsGroup("Batches:")
    .option("--rows <file>", "one run for each row of a CSV file; columns are facts")
    .option("--out <file>", "the results file, from which a batch resumes (default: ROWS.results.csv)")
    .option("--concurrency <n>", "rows at once (default: 1)", wholeNumber(1, MOST_AT_ONCE))
    .option("--fresh", "start over, running even the rows that committed")
    .action(lazily(() => import("../commands/run.js")));
  program
    .command("demo")
    .description("watch Surefoot pay an invoice on a practice site")
    .option("--headed", "show the browser")
    .option("--site", "only serve the practice site, for your own tasks")
    .option("--port <n>", "its port with --site", wholeNumber(0, 65_535), 4242)
    .action(lazily(() => import("../commands/demo.js")));
  program
    .command("tasks")
    .description("list past and running tasks, or show one")
    .argument("[id]")
    .option("--limit <n>", "how many to list", wholeNumber(1, 100_000), 20)
    .option("--json", "print JSON")
    .action(lazily(() => import("../commands/tasks.js")));
}
