import { isGiven } from "../quotes.js";
import { spansOfWords } from "../wording.js";
import type { Command, CommandOf } from "./command.js";

// A clause that fits no form may be in any words, or any language. A decider can say what it asks for.

/** No operation here names a file, an address or a saved value, so no decider can reach those by reading a clause. */
export type Operation =
  | "click"
  | "type"
  | "search"
  | "choose"
  | "tick"
  | "untick"
  | "hover"
  | "double_click"
  | "right_click"
  | "verify"
  | "back"
  | "reload"
  | "Enter"
  | "Escape"
  | "down"
  | "up";

const LONGEST_VALUE = 8;

export type WordSpan = ReturnType<typeof spansOfWords>[number];

export const isOpen = (command: Command): boolean =>
  command.kind === "click" && (command.manner === "act" || command.manner === "decline");

/** The runs of its words that could be the value, with quotations and `${names}` first. */
export function valueSpans(clause: string): WordSpan[] {
  const spans = spansOfWords(clause, LONGEST_VALUE).filter(({ start, end }) => end - start < clause.length);
  const isLiteral = ({ start, end }: WordSpan): boolean => isGiven(clause.slice(start, end));
  return [...spans.filter(isLiteral), ...spans.filter((span) => !isLiteral(span))];
}

/** The command for an operation. Its target goes by the clause's other words. Undefined when it needs a value. */
export function commandFor(operation: Operation, open: Command, value?: WordSpan): Command | undefined {
  const { said, optional } = open;
  const target = open.kind === "click" ? open.target : said;
  const base = { said, operation, ...(optional && { optional }) };
  switch (operation) {
    case "click":
      return open;
    case "type":
    case "search":
    case "choose":
      return (
        value && {
          ...base,
          kind: operation,
          field: `${target.slice(0, value.start)}…${target.slice(value.end)}`,
          value: value.text,
        }
      );
    case "tick":
    case "untick":
      return { ...base, kind: "tick", target, ticked: operation === "tick" };
    case "hover":
    case "double_click":
    case "right_click":
      return { ...base, kind: "point", gesture: operation, target };
    case "verify":
      return { ...base, kind: "verify", condition: { kind: "sentence", text: target } };
    case "back":
    case "reload":
      return { ...base, kind: "navigate", gesture: operation };
    case "Enter":
    case "Escape":
      return { ...base, kind: "key", key: operation };
    default:
      return { ...base, kind: "scroll", direction: operation };
  }
}

/** Every command with a target that an open clause could be, so that memory can say which it was before. */
export function openCommands(open: CommandOf<"click">): Command[] {
  const plain = (["tick", "untick", "hover", "double_click", "right_click"] as const).map((one) =>
    commandFor(one, open),
  );
  const valued = valueSpans(open.target).flatMap((span) =>
    (["type", "search", "choose"] as const).map((one) => commandFor(one, open, span)),
  );
  return [...plain, ...valued].filter((command) => command !== undefined);
}
