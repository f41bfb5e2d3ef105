import { wrap } from "../hooks.js";

/** The page's clocks, which run ahead while its timers do. Surefoot's own were taken before this. */

const TrueDate = Date;
let aheadMs = 0;

/** It stands in only for a moment, since it is not the `constructor` of its dates. */
const DateAhead = new Proxy(TrueDate, {
  construct: (target, args, made) => Reflect.construct(target, args.length > 0 ? args : [target.now()], made),
});

export function setClocksAhead(ms: number): void {
  aheadMs = Math.ceil(ms);
  if (self.Date === TrueDate || self.Date === DateAhead) self.Date = aheadMs > 0 ? DateAhead : TrueDate;
}

export function trackClocks(): void {
  wrap(Date, "now", (call) => call() + aheadMs);
  wrap(Performance.prototype, "now", (call) => call() + aheadMs);
}
