import { readFileSync } from "node:fs";

/** The rest of the line that starts so in an example of docs/workplace.md. */
export function example(start: string) {
  const line = readFileSync("docs/workplace.md", "utf8")
    .split("\n")
    .find((one) => one.startsWith(start));
  if (line === undefined) throw new Error(`The manual has no example that starts with ${start}`);
  return line.slice(start.length).trim();
}
