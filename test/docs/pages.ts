import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const FENCED = /^ *```(\w*)\n(.*?)^ *```$/gms;

const within = (folder: string) => readdirSync(folder).map((name) => join(folder, name));

export function readPage(path: string) {
  const text = readFileSync(path, "utf8");
  const prose = text.replace(FENCED, "");
  return {
    path,
    text,
    prose,
    blocks: (language: string) => [...text.matchAll(FENCED)].flatMap(([, one, code]) => (one === language ? code : [])),
    spans: [...prose.matchAll(/`([^`]+)`/g)].map(([, span]) => span.replace(/\s+/g, " ")),
  };
}

/** Every page that a reader may meet. A new one is found by itself. */
export const PAGES = [
  ".",
  "docs",
  "examples",
  "sites",
  ...["bench", "src"].flatMap(within).filter((one) => existsSync(`${one}/README.md`)),
]
  .flatMap(within)
  .filter((path) => path.endsWith(".md"))
  .map(readPage);

export type Page = (typeof PAGES)[number];

/** The words of a shell command, up to a comment, a pipe or the like. */
export function wordsOf(line: string): string[] {
  const words = line.match(/(?:"[^"]*"|'[^']*'|[^\s"'])+/g) ?? [];
  const end = words.findIndex((word) => /^(#|[|&;<>]|2>)/.test(word));
  return words.slice(0, end < 0 ? undefined : end).map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
}

export function shellLines({ blocks }: Page): string[] {
  return blocks("sh").flatMap((block) => block.replaceAll("\\\n", " ").split(/\n| && /));
}

/** Checks each example that `find` gives, and lists the faults with their pages. Finding none is a fault too. */
export async function faultsIn<Example>(find: (page: Page) => Example[], check: (one: Example, page: Page) => unknown) {
  const examples = PAGES.flatMap((page) => find(page).map((example) => ({ example, page })));
  const faults = examples.length > 0 ? [] : ["No example was found."];
  for (const { example, page } of examples) {
    try {
      await check(example, page);
    } catch (error) {
      faults.push(`${page.path}: ${String(example).slice(0, 100)}: ${error.message}`);
    }
  }
  return faults;
}
