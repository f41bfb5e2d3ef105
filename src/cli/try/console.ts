import { resolve } from "node:path";
import type { LiveSession } from "../../controller/index.js";
import { nearest } from "../../language/index.js";
import { describeStep, type Step, StepError, stepInput, type TaskView } from "../../task/index.js";
import { SurefootError } from "../../util/index.js";
import { fact } from "../program/parsers.js";
import { showStopPage, showValues } from "../run/display.js";
import { showPage, showPick } from "../run/inspection.js";
import { checkSaveTarget, saveScript, showSaved } from "../run/outputs.js";
import type { Watcher } from "../run/watch.js";
import { bold, count, cyan, dim, out, red } from "../terminal/index.js";
import { canAsk } from "../terminal/prompt.js";

type Handler = (argument: string) => unknown;

/** What the lines of `surefoot try` do to a session. */
export class TryConsole {
  readonly #session: LiveSession;
  readonly #watcher: Watcher;
  /** The steps of the task file that have yet to be taken. */
  readonly #ahead: Step[];
  /** Files that this session has written, and so may write again. */
  readonly #written = new Set<string>();
  #file: string | undefined;
  #values: TaskView["values"] = {};

  readonly #commands: Record<string, [usage: string, about: string, Handler]> = {
    what: [":what STEP", "show what a step would pick, and press nothing", (step) => this.#what(step)],
    controls: [":controls", "list what is on the page", async () => showPage((await this.#session.inspect()).page)],
    picture: [
      ":picture",
      "save a picture of the page",
      async () => showStopPage(out, { screenshot: await this.#session.screenshot() }),
    ],
    undo: [":undo", "take the last step out of the script; the page stays as it is", () => this.#undo()],
    script: [":script", "show the script so far", () => this.showScript()],
    fact: [
      ":fact NAME=VALUE",
      "give a fact that steps can name as ${NAME}",
      (pair) => this.#session.supply(fact(pair)),
    ],
    next: [":next", "take the task file's next step", () => this.#next()],
    drop: [":drop", "leave the task file's next step out", () => this.#drop()],
    save: [":save [FILE]", "write the script as a task file", (file) => this.save(file || this.#file)],
    help: [":help", "show this list", () => this.#help()],
    quit: [":quit", "close the page, and save if a file has been named", () => {}],
  };

  constructor(session: LiveSession, watcher: Watcher, from: { steps: Step[]; file?: string }) {
    this.#session = session;
    this.#watcher = watcher;
    this.#ahead = [...from.steps];
    this.#file = from.file;
  }

  get file(): string | undefined {
    return this.#file;
  }

  /** Carries out a step, a candidate's number or a command. False when it did not work, which has then been told. */
  async enter(line: string): Promise<boolean> {
    try {
      await this.#dispatch(line);
      return true;
    } catch (error) {
      // An ending is told once, by whoever closes the session.
      if (!this.#session.isOpen) return false;
      const { message, hint } = error as SurefootError;
      out.line(red("  ✗ "), message);
      if (hint) out.line("    ", dim(hint));
      const page = error instanceof StepError ? error.view.error : null;
      if (page) showStopPage(out, page);
      if (page?.candidates) out.line(dim("    Type a number to take the step there, or say it in other words."));
      return false;
    }
  }

  async #next(): Promise<void> {
    const [step] = this.#ahead;
    if (!step) throw new SurefootError("usage", "The task file has no more steps.");
    this.#ahead.shift();
    await this.#take(() => this.#session.do(stepInput(step)));
  }

  async save(file: string | undefined): Promise<void> {
    const { length } = this.#session.steps;
    if (!file) throw new SurefootError("usage", "Name the file, as in :save chore.yaml");
    if (length === 0) throw new SurefootError("usage", `No step has worked yet, so ${file} was not written.`);
    if (!this.#written.has(resolve(file))) await checkSaveTarget(file, ":save");
    await saveScript(file, this.#session.toTask());
    this.#written.add(resolve(file));
    this.#file = file;
    showSaved(file, this.#session.toTask());
    if (this.#ahead.length > 0) out.line(dim(`  It lacks the ${count(this.#ahead.length, "step")} not yet taken.`));
  }

  showNext(): void {
    const [step] = this.#ahead;
    if (step)
      out.line(
        dim(`The task file has ${count(this.#ahead.length, "more step")}. `),
        cyan(":next"),
        dim(" takes the first of them."),
      );
  }

  #dispatch(line: string): unknown {
    if (/^\d+$/.test(line)) return this.#take(() => this.#session.pick(Number(line)));
    const [, name, argument = ""] = /^:(\S*)\s*(.*)$/s.exec(line) ?? [];
    if (name === undefined) return this.#take(() => this.#session.do(line, { hurried: canAsk() }));
    const handler = Object.hasOwn(this.#commands, name) ? this.#commands[name]?.[2] : undefined;
    if (handler) return handler(argument);
    const likely = nearest(name, Object.keys(this.#commands));
    throw new SurefootError(
      "usage",
      `There is no command :${name}.`,
      likely ? `Did you mean :${likely}?` : "Type :help for the list.",
    );
  }

  async #take(work: () => Promise<TaskView>): Promise<void> {
    const { values } = await this.#watcher.during(work);
    const isNew = ([name, value]: [string, unknown]): boolean =>
      typeof value !== "string" && JSON.stringify(value) !== JSON.stringify(this.#values[name]);
    showValues(out, Object.fromEntries(Object.entries(values).filter(isNew)));
    this.#values = values;
  }

  async #what(step: string): Promise<void> {
    const { picks } = await this.#session.inspect(step);
    picks.forEach(showPick);
    if (picks.length === 0) out.line(dim("  That step names no control."));
  }

  #undo(): void {
    const { length } = this.#session.undo();
    out.line(
      dim(
        length > 0
          ? `  Step ${this.#session.steps.length + 1} is out of the script. The page is as it was.`
          : "  The script is empty.",
      ),
    );
  }

  #drop(): void {
    const step = this.#ahead.shift();
    if (step) out.line(dim(`  Left out: ${describeStep(step)}`));
    this.showNext();
  }

  showScript(): void {
    for (const line of this.#session.toYaml().trimEnd().split("\n")) out.line("  ", line);
  }

  #help(): void {
    const rows = Object.values(this.#commands).map(([usage, about]) => [cyan(usage), about]);
    out.table(
      [
        [bold("STEP"), "take a step, written as in a task file"],
        [bold("NUMBER"), "take the failed step on that candidate"],
        ...rows,
      ],
      { indent: "  " },
    );
  }
}
