import type { Alias, Pair, ParsedNode, Scalar, YAMLMap } from "yaml";
import { plainLines, quoted, yaml } from "../../util/index.js";
import { explainSyntax, NOT_A_COMMENT, TIGHT_COLON } from "./syntax-errors.js";
import { refuse, refuseDepth, refuseSize, sizeGuard, TASK_LIMITS, type Written, type WrittenText } from "./written.js";

const NO_VALUE = /^(|~|null)$/;
/** `#2` and `# 1042` read as part of a sentence; `# a remark` does not. */
const DOUBTFUL_COMMENT = /^(\s*#[^\s#].*| # \d[\w-]*\s*)$/;
const CURLY_QUOTED = /^([“„”][^“„”]*[”“]|‘[^‘]*’)$/;
const QUICK_TO_PARSE = 50_000;
const QUOTE_IT = "Put the whole value in straight quotes.";

/** Reads YAML, and so JSON too, refusing the places where YAML would silently read something other than was meant. */
export function writtenFromText(original: string, name: string): Written {
  const { parseDocument, LineCounter, isAlias, isMap, isScalar } = yaml();
  const source = plainLines(original);
  if (source.length > QUICK_TO_PARSE) checkShape(source, name);
  const lines = new LineCounter();
  const at = (offset: number): string => `${name}:${lines.linePos(offset).line}`;
  // Duplicate keys are found below: the library's own check takes quadratic time.
  const document = parseDocument(source, {
    schema: "failsafe",
    lineCounter: lines,
    uniqueKeys: false,
    prettyErrors: false,
  });
  const [error] = document.errors;
  if (error?.code === "RESOURCE_EXHAUSTION") refuseDepth(name);
  if (error) explainSyntax(error, source, name);

  const count = sizeGuard(name);
  const anchors = new Map<string, ParsedNode>();
  const unusedAnchors = new Set<Scalar.Parsed>();
  const targets = new Map<Alias, ParsedNode>();

  function read(node: ParsedNode | null, where: string, depth: number, repeated: boolean): Written {
    count(depth, isScalar(node) ? String(node.value) : "");
    if (node === null) return { where, text: null };
    if (isAlias(node)) return read(targetOf(node, where), where, depth, true);
    if (node.tag && node.tag !== "tag:yaml.org,2002:str") refuse(where, "YAML reads a leading ! as a tag.", QUOTE_IT);
    if (node.anchor && !repeated) {
      anchors.set(node.anchor, node);
      if (isScalar(node)) unusedAnchors.add(node);
    }
    if (isScalar(node)) return readText(node, where);
    if (isMap(node)) return { where, entries: readEntries(node, depth, repeated) };
    const items = node.items as ParsedNode[];
    return {
      where,
      items: items.map((item) => read(item, item.range ? at(item.range[0]) : where, depth + 1, repeated)),
    };
  }

  function targetOf(alias: Alias, where: string): ParsedNode {
    const target = targets.get(alias) ?? anchors.get(alias.source);
    if (!target) refuse(where, "YAML reads a leading * as an alias.", 'Put it in quotes, as in "*.example.com".');
    targets.set(alias, target);
    unusedAnchors.delete(target as Scalar.Parsed);
    return target;
  }

  function readEntries(map: YAMLMap.Parsed, depth: number, repeated: boolean): Map<string, Written> {
    const entries = new Map<string, Written>();
    let previous: Pair | undefined;
    for (const pair of map.items) {
      const where = at((pair.key ?? map).range[0]);
      if (!isScalar(pair.key)) {
        refuse(where, "A key must be text, not a list or a map.", "To use a fact, write ${name}, in quotes.");
      }
      const key = String(pair.key.value);
      if (pair.value === null && key.includes(":")) refuse(where, TIGHT_COLON.cause, TIGHT_COLON.hint);
      checkPlain(pair.key, where);
      if (pair.value === null && isScalar(previous?.value) && previous.value.type === "PLAIN") {
        refuse(where, "Inside { }, a comma ends the value, which leaves the rest of it as a key.", QUOTE_IT);
      }
      if (entries.has(key))
        refuse(
          where,
          `${quoted(key)} is given twice.`,
          depth > 0 ? "Keep one. Each step starts with its own dash." : "Keep one of them.",
        );
      entries.set(key, read(pair.value, where, depth + 1, repeated));
      previous = pair;
    }
    return entries;
  }

  function readText(node: Scalar.Parsed, where: string): WrittenText {
    const text = String(node.value ?? "");
    if (node.type !== "PLAIN") return { where, text };
    checkPlain(node, where);
    const rest = source.slice(node.range[1], node.range[1] + 200).split("\n", 1)[0] ?? "";
    return { where, text: NO_VALUE.test(text) ? null : text, cut: DOUBTFUL_COMMENT.test(rest) ? rest : undefined };
  }

  function checkPlain(node: Scalar.Parsed, where: string): void {
    if (node.type !== "PLAIN") return;
    const raw = source.slice(node.range[0], node.range[1]);
    if (CURLY_QUOTED.test(raw)) {
      refuse(
        where,
        "Curly quotes do not quote a value.",
        'Use straight ones ("). To keep the curly ones, put straight ones around them.',
      );
    }
    if (/^\/[/*].*\n/.test(raw)) refuse(where, NOT_A_COMMENT.cause, NOT_A_COMMENT.hint);
    if (/^(-|\w+:)?[\u00a0\u3000]/.test(raw))
      refuse(where, "There is a no-break or wide space here.", "Use ordinary spaces.");
    const swallowed = raw.search(/\n *[-–—•] /);
    if (swallowed >= 0) {
      refuse(
        at(node.range[0] + swallowed + 1),
        "This line would be joined to the one above.",
        'Start each step with "- ", and line the dashes up.',
      );
    }
  }

  const written = read(document.contents, at(document.contents?.range[0] ?? 0), 0, false);
  for (const node of unusedAnchors)
    refuse(at(node.range[0]), "YAML reads a leading & as an anchor, and no alias uses this one.", QUOTE_IT);
  return written;
}

/** Parsing a megabyte of brackets takes seconds, while counting tokens up to a limit takes a moment. */
function checkShape(source: string, name: string): void {
  let values = 0;
  let depth = 0;
  for (const token of new (yaml().Lexer)().lex(source)) {
    if (token === "[" || token === "{") depth += 1;
    if (token === "]" || token === "}") depth = Math.max(0, depth - 1);
    if (token === "-" || token === "?" || token === (depth > 0 ? "," : ":")) values += 1;
    if (depth > TASK_LIMITS.depth) refuseDepth(name);
    if (values > TASK_LIMITS.values) refuseSize(name, "values");
  }
}
