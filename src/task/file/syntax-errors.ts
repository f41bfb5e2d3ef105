import type { YAMLError } from "yaml";
import { refuse } from "./written.js";

interface Slip {
  /** The parser's codes that it explains; any, when absent. */
  codes?: YAMLError["code"][];
  /** What the faulty line must look like. */
  line?: RegExp;
  cause: string;
  hint: string;
}

export const NOT_A_COMMENT: Slip = {
  line: /^\s*\/[/*]/,
  cause: "This is not a comment in YAML or JSON.",
  hint: "Remove it, or in YAML start it with #.",
};

export const TIGHT_COLON: Slip = {
  line: /^\s*(- )?\w+:\S/,
  cause: "A colon has no space after it.",
  hint: "Write key: value.",
};

/** Common slips, most telling first. None repeats the line, which may hold a secret. */
const SLIPS: Slip[] = [
  { line: /^```/, cause: "This is a Markdown code fence.", hint: "Remove the lines that start with ```." },
  {
    line: /^[\s\w-]*[:-][\u00a0\u3000]/,
    cause: "A no-break or wide space follows a colon or dash.",
    hint: "Use ordinary spaces.",
  },
  { codes: ["TAB_AS_INDENT"], cause: "YAML does not allow a tab as indentation.", hint: "Indent with spaces." },
  {
    line: /^ *[\u00a0\u3000]/,
    cause: "This line is indented with no-break or wide spaces.",
    hint: "Use ordinary spaces.",
  },
  {
    codes: ["MULTIPLE_DOCS"],
    cause: "A second YAML document starts here.",
    hint: "Remove the ---, and keep what follows it in a file of its own.",
  },
  NOT_A_COMMENT,
  { line: /(^|[:,[{-])\s*[“”„‘]/, cause: "Curly quotes do not quote a value.", hint: 'Use straight ones (").' },
  {
    line: /(^|[\s:-])[{[]([^"']|"[^"]*"|'[^']*')*\$\{/,
    cause: "Inside { } or [ ], a value with ${…} needs quotes.",
    hint: 'Quote the whole value, as in { email: "${email}" }.',
  },
  {
    codes: ["BLOCK_AS_IMPLICIT_KEY", "BLOCK_IN_FLOW"],
    line: /:\s[^,]*:(\s|$)/,
    cause: "A value holds an unquoted colon, which YAML reads as another key.",
    hint: 'Quote the whole value, as in what: "Total: due". If these are two keys, separate them.',
  },
  {
    codes: ["BAD_DQ_ESCAPE"],
    cause: "Inside double quotes, a backslash starts an escape.",
    hint: "Double each backslash, or in YAML use single quotes.",
  },
  {
    codes: ["UNEXPECTED_TOKEN"],
    line: /(:|-) +("[^"]*"|'[^']*') *[^\s,}\]#]/,
    cause: "A value that starts with a quote must end with it.",
    hint: `Wrap the whole value in the other kind of quotes, as in '"Save" button'.`,
  },
  {
    codes: ["BAD_SCALAR_START"],
    cause: "An unquoted value cannot start with this character.",
    hint: "Put the value in quotes.",
  },
  {
    line: /^\s*([–—•*] |-[^\s-])/,
    cause: "This is not a list item.",
    hint: 'Start each step with a hyphen and a space: "- ".',
  },
  TIGHT_COLON,
];

/** Refuses text that is not YAML, in terms of what its author probably did. */
export function explainSyntax(error: YAMLError, source: string, name: string): never {
  const lines = source.split("\n");
  const number = source.slice(0, error.pos[0]).split("\n").length;
  const line = (lines[number - 1] ?? "").slice(0, 500);
  const where = `${name}:${number}`;
  const slip = SLIPS.find((slip) => (slip.codes?.includes(error.code) ?? true) && (slip.line?.test(line) ?? true));
  if (slip) refuse(where, slip.cause, slip.hint);
  if (/^Missing closing/.test(error.message)) {
    const opened = lines.slice(0, number).findLastIndex((text) => /(^|[\s:[{,])("[^"]*|'[^']*)$/.test(text));
    refuse(
      `${name}:${opened + 1 || number}`,
      "A quote is opened and never closed.",
      "Close it with a straight quote of the same kind.",
    );
  }
  const format = /^\s*[{[]/.test(source) ? "JSON" : "YAML";
  // What follows a colon in the parser's message is a piece of the file.
  const cause = error.message.replace(/: .*/s, "");
  refuse(
    where,
    `This is not valid ${format}: ${cause}.`,
    "Check the indentation, commas, brackets and quotes here and on the line above.",
  );
}
