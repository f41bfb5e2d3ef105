import { styleText } from "node:util";
import { visibleJson } from "../../visible-json.js";
import { dim, inert, type Part, textOf } from "./text.js";

const ERASE_LINE = "\r\x1b[2K";
const WRAP_OFF = "\x1b[?7l";
const WRAP_ON = "\x1b[?7h";
const REDRAW_MS = 100;
const PIPE_WIDTH = 110;

/** The only way to the terminal. Whatever a page or a file supplied is printed as plain text on one line. */
export class Screen {
  /** Both streams usually share a terminal, so a line on either must first erase the live line. */
  static #live: { screen: Screen; draw: () => Part[]; timer: NodeJS.Timeout } | undefined;
  /** Lines that arrived while a question was on the screen. */
  static #held: (() => void)[] | undefined;

  readonly stream: NodeJS.WriteStream;

  constructor(stream: NodeJS.WriteStream) {
    this.stream = stream;
  }

  get isTerminal(): boolean {
    return this.stream.isTTY === true && process.env.TERM !== "dumb";
  }

  get width(): number {
    return this.stream.columns || PIPE_WIDTH;
  }

  paint(parts: Part[]): string {
    const { stream } = this;
    return parts
      .map((part) => (typeof part === "string" ? inert(part) : styleText(part.format, inert(part.text), { stream })))
      .join("");
  }

  line(...parts: Part[]): void {
    this.#write(this.paint(parts).trimEnd());
  }

  json(value: unknown): void {
    this.#write(visibleJson(value));
  }

  /** Rows in aligned columns. */
  table(rows: Part[][], { header = [], indent = "" }: { header?: string[]; indent?: string } = {}): void {
    const all = header.length > 0 ? [header.map(dim), ...rows] : rows;
    const widthOf = (cell: Part): number => inert(textOf(cell)).length;
    const widths = (all[0] ?? []).map((_, at) => all.reduce((most, row) => Math.max(most, widthOf(row[at] ?? "")), 0));
    for (const row of all) {
      this.line(indent, ...row.flatMap((cell, at) => [cell, " ".repeat((widths[at] ?? 0) - widthOf(cell) + 2)]));
    }
  }

  /** Keeps one changing line under the output of a terminal, until the returned function is called. */
  live(draw: () => Part[]): () => void {
    if (!this.isTerminal) return () => {};
    const timer = setInterval(Screen.#redraw, REDRAW_MS).unref();
    Screen.#live = { screen: this, draw, timer };
    Screen.#redraw();
    return () => {
      clearInterval(timer);
      Screen.#erase();
      Screen.#live = undefined;
    };
  }

  /** Keeps other output back while the user is typing. */
  static async hold<T>(work: () => Promise<T>): Promise<T> {
    const held: (() => void)[] = [];
    Screen.#erase();
    Screen.#held = held;
    try {
      return await work();
    } finally {
      Screen.#held = undefined;
      for (const write of held) write();
    }
  }

  #write(line: string): void {
    // A program that reads a pipe must not wait for the person at the prompt.
    if (Screen.#held && this.stream.isTTY) return void Screen.#held.push(() => this.#write(line));
    Screen.#erase();
    if (this.stream.writable) this.stream.write(`${line}\n`);
    Screen.#redraw();
  }

  static #erase(): void {
    if (!Screen.#held) Screen.#live?.screen.stream.write(ERASE_LINE);
  }

  static #redraw(): void {
    if (!Screen.#live || Screen.#held) return;
    const { screen, draw } = Screen.#live;
    screen.stream.write(ERASE_LINE + WRAP_OFF + screen.paint(draw()) + WRAP_ON);
  }
}

export const out = new Screen(process.stdout);
export const err = new Screen(process.stderr);
