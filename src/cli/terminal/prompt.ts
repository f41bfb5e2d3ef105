import { spawnSync } from "node:child_process";
import { createInterface } from "node:readline/promises";
import { Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { isatty } from "node:tty";
import pLimit from "p-limit";
import { stop, stopping } from "../stop.js";
import { err, out, Screen } from "./screen.js";
import { dim, type Part } from "./text.js";

/** Keys that were pressed before a question appeared are read for this long, and thrown away. */
const TYPE_AHEAD_MS = 60;
const LINES_RECALLED = 200;

export interface Prompt {
  /** Rejects when the question is called off. */
  ask(question: Part[], options?: AskOptions): Promise<string>;
}

interface AskOptions {
  hidden?: boolean;
  /** Earlier lines for the arrow keys, the latest first. A line that is typed is added to it. */
  history?: string[];
  /** What Ctrl-D answers. Without this it stops the command, as Ctrl-C does. */
  atEnd?: string;
}

let interactive: boolean | undefined;
const inTurn = pLimit(1);

export function canAsk(): boolean {
  interactive ??= isatty(0) && (isatty(1) || isatty(2)) && !inBackground();
  return interactive;
}

/** The system freezes a background job that touches the keyboard, and then no answer from elsewhere would reach it. */
function inBackground(): boolean {
  const { status, stdout } = spawnSync("ps", ["-o", "pgid=,tpgid=", "-p", String(process.pid)], { encoding: "utf8" });
  const [own, foreground = 0] = status === 0 ? stdout.trim().split(/\s+/).map(Number) : [];
  return foreground > 0 && own !== foreground;
}

/** Where questions, and what they are about, are shown. */
export function askingScreen(): Screen {
  return err.stream.isTTY ? err : out;
}

/** Has the terminal to itself, after any earlier conversation. Resolves with nothing when `signal` calls it off. */
export function converse<T>(signal: AbortSignal, talk: (prompt: Prompt) => Promise<T>): Promise<T | undefined> {
  const calledOff = AbortSignal.any([signal, stopping]);
  return inTurn(async () => {
    try {
      calledOff.throwIfAborted();
      return await talk({ ask: (question, options) => Screen.hold(() => ask(question, calledOff, options)) });
    } catch (error) {
      if (!calledOff.aborted) throw error;
    }
  });
}

async function ask(
  question: Part[],
  signal: AbortSignal,
  { hidden, history, atEnd }: AskOptions = {},
): Promise<string> {
  const screen = askingScreen();
  let echo = false;
  const output = new Writable({
    write(chunk, _encoding, done): void {
      if (echo) screen.stream.write(chunk);
      done();
    },
  });
  const lines = createInterface({
    input: process.stdin,
    output: Object.assign(output, { columns: screen.width }),
    terminal: true,
    history,
    historySize: history ? LINES_RECALLED : 0,
  });
  const interrupt = (): void => stop("Interrupted");
  let inputEnded = interrupt;
  const ended = new Promise<string>((resolve) => {
    if (atEnd !== undefined) inputEnded = (): void => resolve(atEnd);
  });
  lines.on("SIGINT", interrupt).on("close", inputEnded);
  try {
    // A "y" meant for an earlier question must not approve this one.
    await sleep(TYPE_AHEAD_MS, undefined, { signal });
    lines.write(null, { ctrl: true, name: "u" });
    echo = true;
    const answer = lines.question(screen.paint([...question, hidden ? dim("(hidden) ") : ""]), { signal });
    echo = !hidden;
    return await Promise.race([ended, answer]).finally(() => hidden && screen.stream.write("\n"));
  } finally {
    lines.off("close", inputEnded).close();
  }
}
