/** A task's own regular expression. Unicode mode refuses needless escapes such as `\-`, so only `\p{…}` turns it on. */
export function compilePattern(pattern: string): RegExp {
  return new RegExp(pattern, /\\[pP]\{|\\u\{/.test(pattern) ? "gu" : "g");
}
