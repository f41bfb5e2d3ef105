/** Its text is in one of the three groups. An apostrophe inside a word opens and closes nothing. */
export const QUOTATION = /(?<![\p{L}\p{N}])(?:["“„«]\s*([^"“”»]*?)\s*["”“»]|['‘](.+?)['’](?![\p{L}\p{N}]))|「(.+?)」/u;
const LITERAL = new RegExp(String.raw`${QUOTATION.source}|\$\{[^}]*\}`, "gsu");

/** A quotation or a `${name}`, as a pattern sees it. */
export const GIVEN = String.raw`"\0*"`;

/** The same length, with each quotation and `${name}` blanked, so that nothing inside one is read as grammar. */
export function veiled(text: string): string {
  return text.replace(LITERAL, (literal) => `"${"\0".repeat(literal.length - 2)}"`);
}

export const isGiven = (text = ""): boolean => /^"\0*"$/.test(veiled(text));

/** Without the marks around it, unless it is several quotations. */
export function unquoted(text = ""): string {
  return /^"\0*" /.test(veiled(text)) ? text : text.replace(/^(?:"(.*)"|'(.*)'|[“„«‘「](.*)[”“»’」])$/s, "$1$2$3");
}

/** A text's quotations, without their marks, and its `${names}`. */
export const givenIn = (text: string): string[] => Array.from(text.matchAll(LITERAL), ([given]) => unquoted(given));

/** Applies a change to everything but the quotations. */
export function outsideQuotes(text: string, change: (part: string) => string): string {
  let from = 0;
  const parts = Array.from(text.matchAll(LITERAL), ({ 0: literal, index }) => {
    const before = text.slice(from, index);
    from = index + literal.length;
    return change(before) + literal;
  });
  return parts.join("") + change(text.slice(from));
}

export type Groups = Record<string, string | undefined>;

/** A matcher of whole texts that looks at them veiled, and gives the named groups as they were written. */
export function form(source: string): (text: string) => Groups | undefined {
  let pattern: RegExp | undefined;
  return (text) => {
    pattern ??= new RegExp(`^(?:${source})$`, "dis");
    const match = pattern.exec(veiled(text));
    if (!match) return undefined;
    const spans = Object.entries(match.indices?.groups ?? {});
    return Object.fromEntries(spans.map(([name, span]) => [name, span && text.slice(...span).trim()]));
  };
}

/** Splits outside quotations. `joint` must have the g flag. */
export function splitAt(text: string, joint: RegExp): string[] {
  const joints = [...veiled(text).matchAll(joint)];
  const starts = [0, ...joints.map((match) => match.index + match[0].length)];
  return starts.map((start, at) => text.slice(start, joints[at]?.index).trim()).filter(Boolean);
}
