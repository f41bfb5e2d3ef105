/**
 * Tells when a script takes up a promise's result, by `then` or by `await`, as against only catching its failure.
 * `await` calls no method that can be replaced, but it does look up `constructor` (ECMAScript, PromiseResolve).
 */
export function watchUse<Result>(promise: Promise<Result>, onUse: () => void): Promise<Result> {
  // A framework may have put a promise of its own in place of the browser's.
  const { then: inherited, constructor: kind } = promise;
  let isChaining = false;
  function then(onValue?: unknown, onError?: unknown): Promise<unknown> {
    isChaining = true;
    const next: Promise<unknown> = Reflect.apply(inherited, promise, [onValue, onError]);
    isChaining = false;
    if (typeof onValue !== "function") return watchUse(next, onUse);
    onUse();
    return next;
  }
  function get(): unknown {
    if (!isChaining) onUse();
    return kind;
  }
  Object.defineProperty(promise, "constructor", { get, configurable: true });
  // biome-ignore lint/suspicious/noThenProperty: it is a promise, and this stands in for its own method
  return Object.defineProperty(promise, "then", { value: then, configurable: true, writable: true });
}
