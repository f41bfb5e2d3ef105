export interface Definition {
  kind: string;
  name: string | undefined;
  /** The fields that it selects at the top, by their real names. */
  roots: string[];
}

const TOKENS = /"""[\s\S]*?"""|"(?:\\.|[^"\\])*"|#[^\n\r]*|\.\.\.|[@$]?\w+|[{}():]/g;
const OPENING = /^(?:\s|#[^\n\r]*[\n\r])*(?:\{|(?:query|mutation|subscription|fragment)\b[^{]*\{)/;

/** The operations of a GraphQL document, or undefined when the text is not one. */
export function graphqlOperations(document: string): Definition[] | undefined {
  if (!OPENING.test(document)) return undefined;
  const tokens = (document.match(TOKENS) ?? []).filter((token) => !/^["#@$]/.test(token));
  const definitions: Definition[] = [];
  let heading: string[] = [];
  let braces = 0;
  let brackets = 0;
  for (const [index, token] of tokens.entries()) {
    if (token === "(" || token === ")") brackets += token === "(" ? 1 : -1;
    else if (brackets > 0) continue;
    else if (token === "}") braces -= 1;
    else if (token === "{") {
      if (braces === 0) definitions.push({ kind: heading[0] ?? "query", name: heading[1], roots: [] });
      heading = [];
      braces += 1;
    } else if (braces === 0) heading.push(token);
    else if (braces === 1 && token !== ":" && tokens[index + 1] !== ":") definitions.at(-1)?.roots.push(token);
  }
  const operations = definitions.filter(({ kind }) => kind !== "fragment");
  const known = operations.every(({ kind }) => ["query", "mutation", "subscription"].includes(kind));
  return known && braces === 0 && brackets === 0 && operations.length > 0 ? operations : undefined;
}
