import QuickLRU from "quick-lru";

/** Remembers a function of text, within a bound, so that a long-lived process does not grow. */
export function memoize<Value>(compute: (text: string) => Value, maxSize = 25_000): (text: string) => Value {
  const known = new QuickLRU<string, Value>({ maxSize });
  return (text) => {
    let value = known.get(text);
    if (value === undefined) {
      value = compute(text);
      known.set(text, value);
    }
    return value;
  };
}
