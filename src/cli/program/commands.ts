import { type Command, Option } from "commander";
import type { CommonOptions } from "../setting-flags.js";
import { encodingName, fact, repeated, wholeNumber } from "./parsers.js";

/** Takes the command's arguments in order, then its options. Resolves with the exit code, or nothing for 0. */
type Handler = (...input: never[]) => Promise<unknown>;

const MOST_AT_ONCE = 32;
const JSON_FLAG = ["--json", "print JSON"] as const;
const INBOX_FLAG = ["--inbox", "show the window in the inbox, as on a machine with no screen"] as const;
const HEADED_FLAG = ["--headed", "show the browser"] as const;

/** Every command, in the order and under the headings of the help. */
export function addCommands(program: Command, givenSettings: () => CommonOptions["settings"]): void {
  /**
   * A command is loaded only when it runs, so that none pays for another's libraries.
   * Its module exports the handler under the command's name.
   */
  function add<Name extends string>(name: Name, about: string, load: () => Promise<Record<Name, Handler>>): Command {
    const command = program.command(name).description(about);
    return command.action(async () => {
      const handler = (await load())[name];
      const options = { ...command.opts(), settings: givenSettings() };
      const code = await handler(...([...command.processedArgs, options] as never[]));
      if (typeof code === "number") process.exitCode = code;
    });
  }

  program.commandsGroup("Run:");
  add("run", "run a task file, or a goal with --url", () => import("../commands/run.js"))
    .argument("<task>", "a YAML or JSON task file, or a goal in plain words")
    .option("--url <url>", "where to start: needed for a goal, and replaces a task's own")
    .option("--fact <name=value>", "supply a fact (repeatable)", fact)
    .option("--profile <name>", "use a saved login")
    .option("--downloads <dir>", "where downloaded files go")
    .option(...HEADED_FLAG)
    .option("--json", "print one task view a line, at each change of status")
    .addOption(new Option("--report <file>", "write the timeline as one HTML file").conflicts("rows"))
    .optionsGroup("Approval:")
    .option("--approve <step>", "approve the step with this text (repeatable)", repeated)
    .option("--approve-all", "approve every step that you wrote")
    .option("--dry-run", "stop at a checkpoint in front of the first commit")
    .option("--unattended", "end as cancelled instead of waiting for a person")
    .optionsGroup("When a step is stuck:")
    .option("--assist", "pause and ask which control it means (the default on a terminal)")
    .option("--no-assist", "fail")
    .optionsGroup("Keeping what worked:")
    .addOption(new Option("--save <file>", "write the run as an editable script").conflicts("rows"))
    .addOption(
      new Option("--apply-repair", "write an answer or a rescue that worked into the task file").conflicts("rows"),
    )
    .optionsGroup("Batches:")
    .option("--rows <file>", "one run for each row of a CSV or .xlsx file; columns are facts")
    .option("--sheet <name>", "the workbook's sheet (default: the one that fits the task)")
    .option("--encoding <name>", "of a CSV file that is not UTF-8, such as windows-1252", encodingName)
    .option("--out <file>", "the results, as .csv or .xlsx, from which a batch resumes (default: ROWS.results.csv)")
    .option("--concurrency <n>", "rows at once (default: 1)", wholeNumber(1, MOST_AT_ONCE))
    .option("--fresh", "start over, running even the rows that committed");
  add("demo", "watch Surefoot pay an invoice on a practice site", () => import("../commands/demo.js"))
    .option(...HEADED_FLAG)
    .option("--site", "only serve the practice site, for your own tasks")
    .option("--port <n>", "its port with --site", wholeNumber(0, 65_535), 4242);
  add("tasks", "list past and running tasks, or show one", () => import("../commands/tasks.js"))
    .argument("[id]")
    .option("--limit <n>", "how many to list", wholeNumber(1, 100_000), 20)
    .option(...JSON_FLAG);

  program.commandsGroup("Answer a task that waits:");
  add("pending", "list what is waiting for you", () => import("../commands/answers.js"))
    .option("--full", "show long values, and long lists of rows and fields, in full")
    .option("--json", "print the pending approvals as JSON");
  add("approve", "let a waiting step go ahead, once", () => import("../commands/answers.js"))
    .argument("<token>")
    .option("--harmless", "and do not ask again for this request on this site")
    .option("--remaining", "and the same step for a batch's remaining rows")
    .option(...JSON_FLAG);
  add("deny", "refuse a waiting step, which ends its task", () => import("../commands/answers.js"))
    .argument("<token>")
    .option(...JSON_FLAG);
  add("continue", "answer a task that needs a fact or a person", () => import("../commands/answers.js"))
    .argument("<id>")
    .option("--fact <name=value>", "supply a fact (repeatable)", fact)
    .optionsGroup("For a stuck step:")
    .option("--pick <n>", "the number of the candidate that it means", wholeNumber(1, 1000))
    .option("--step <step>", "a step to take in its place (repeatable)", repeated)
    .option("--skip", "go on without it")
    .option("--retry", "take it again");
  add("cancel", "stop a task", () => import("../commands/answers.js")).argument("<id>");

  program.commandsGroup("Take tasks from programs and agents:");
  add("serve", "serve the HTTP API and the approval inbox", () => import("../commands/serve.js"))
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
    .option("--assist", "a stuck step pauses for an answer, unless its task says assist: false")
    .option(...HEADED_FLAG);
  add("worker", "run the tasks that servers queue in Redis", () => import("../commands/serve.js"))
    .option("--concurrency <n>", "tasks that run at once (default: 4)", wholeNumber(1, 64))
    .option(...HEADED_FLAG);
  add("mcp", "serve an agent over the Model Context Protocol, on stdin and stdout", () => import("../commands/mcp.js"))
    .option("--tasks <dir>", "a folder of saved tasks that the agent may search and run")
    .option("--allow <host>", "a loopback or private host that the agent's tasks may reach (repeatable)", repeated)
    .option("--no-assist", "a stuck step of a saved task fails, instead of taking the agent's answer")
    .option(...HEADED_FLAG);

  program.commandsGroup("Write tasks and look after them:");
  add("record", "do a chore in a window, and get it as a task file", () => import("../commands/record.js"))
    .argument("<url>")
    .requiredOption("--out <file>", "the task file to write")
    .option("--profile <name>", "start from a saved login")
    .option(...INBOX_FLAG)
    .option("--port <n>", "the inbox's port (default: any free one)", wholeNumber(0, 65_535));
  add("try", "take steps one at a time in a live browser, and save those that work", () => import("../commands/try.js"))
    .argument("<url-or-task>", "where to start, or a task file whose steps are taken first")
    .option("--until <n>", "take only so many of the task's steps", wholeNumber(0, 10_000))
    .option("--save <file>", "write the script here at the end")
    .option("--fact <name=value>", "supply a fact (repeatable)", fact)
    .option("--secret <name=VARIABLE>", "take a secret from an environment variable (repeatable)", fact)
    .option("--allow <host>", "another site on which pages may open (repeatable)", repeated)
    .option("--profile <name>", "use a saved login")
    .addOption(new Option("--payment <how>", "ask before a payment, instead of ending there").choices(["approve"]))
    .option("--approve <step>", "approve the step with this text (repeatable)", repeated)
    .option("--approve-all", "approve every step that you write")
    .option("--dry-run", "end at a checkpoint in front of the first commit")
    .option("--headed", "show the browser (the default on a terminal with a screen)")
    .addOption(new Option("--headless", "do not show it").conflicts("headed"));
  add("check", "validate task files without running them", () => import("../commands/check.js"))
    .argument("<task...>")
    .option("--fact <name=value>", "a fact that the run will supply (repeatable)", fact)
    .option("--explain", "show how each step is read")
    .option("--json", "print one line of JSON a file");
  add("inspect", "show what Surefoot sees on a page and would pick", () => import("../commands/inspect.js"))
    .argument("<url>")
    .argument("[step]", "a step in plain words; nothing is pressed")
    .option("--profile <name>", "use a saved login")
    .option(...HEADED_FLAG)
    .option(...JSON_FLAG);
  add("login", "sign in by hand and save the login for tasks", () => import("../commands/login.js"))
    .argument("[url]")
    .requiredOption("--profile <name>", "the name to save it under")
    .option("--from <source>", "import it from a Playwright storageState file, or a running browser's DevTools address")
    .option(...INBOX_FLAG)
    .option("--port <n>", "the inbox's port (default: any free one)", wholeNumber(0, 65_535));
  add("sites", "show what was learned about sites", () => import("../commands/sites.js"))
    .argument("[site]", "a host, or any address on it")
    .option(...JSON_FLAG);
  add("forget", "forget a site and its harmless marks", () => import("../commands/sites.js"))
    .argument("[site]", "a host, or any address on it")
    .option("--all", "forget every site")
    .option(...JSON_FLAG);
  add("harmless", "list the requests that a task withheld, or let one through", () => import("../commands/sites.js"))
    .argument("<id>", "the task")
    .argument("[n]", "the write to mark harmless on its site", wholeNumber(1, 10_000))
    .option(...JSON_FLAG);
  add("doctor", "check the browser, the stores and each key", () => import("../commands/doctor.js"))
    .option("--live", "also run the demo's chore with your models, and show its time and cost")
    .option(...JSON_FLAG);
  program.helpCommand("help [command]", "show a command's flags");

  program.commandsGroup("Find a task, tool or skill:");
  for (const command of [
    add("search", "rank a catalogue's entries for a request", () => import("../commands/search.js")),
    add("suggest", "suggest one entry for a request, or none", () => import("../commands/search.js")),
  ]) {
    command
      .argument("[request]", "what is wanted, in plain words")
      .requiredOption("--catalogue <path>", "a folder of tasks or skills, an MCP tools/list reply, or JSON Lines")
      .option("--queries <file>", "a file with one request a line")
      .option("--json", "print one JSON line a request");
  }
}
