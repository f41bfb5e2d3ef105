import fc from "fast-check";
import { DISPLAYS, VALUES, WORDINGS } from "./displays.js";
import { TRANSPORTS, transportOf } from "./transports.js";

/** One way for a save to go. */
export interface Case {
  transport: keyof typeof TRANSPORTS;
  /** With `page only`, the wire looks just as it does for a success. */
  reply: "stored" | "4xx" | "5xx" | "sign-in" | "error in a 200" | "page only";
  /** An `optimistic` page says Saved whatever comes of it. */
  display: keyof typeof DISPLAYS | "nothing" | "optimistic";
  words: string;
  value: string;
  variant: number;
  /** How long the page waits before it sends, the server before it answers, and the page before it tells. */
  delays: { send: number; answer: number; tell: number };
  /** What the script does after Save. */
  next: "nothing" | "verify" | "read" | "leave";
}

const oneOf = <Item>(items: readonly Item[]) => fc.constantFrom(...items);
const keysOf = <Table extends object>(table: Table) => Object.keys(table) as (keyof Table)[];

function arbitrary(good: boolean): fc.Arbitrary<Case> {
  return fc
    .record({
      transport: oneOf(keysOf(TRANSPORTS)),
      reply: oneOf<Case["reply"]>(
        good ? ["stored"] : ["4xx", "5xx", "sign-in", "error in a 200", "page only", "page only"],
      ),
      display: oneOf<Case["display"]>([...keysOf(DISPLAYS), "nothing", "nothing", "optimistic", "optimistic"]),
      words: oneOf(WORDINGS[good ? "good" : "bad"]),
      value: oneOf(VALUES),
      variant: fc.nat(5),
      delays: fc.record({
        send: oneOf([0, 0, 0, 0, 0, 0, 600, 3600]),
        answer: oneOf([0, 0, 0, 0, 0, 200, 200, 1200, 5500]),
        tell: oneOf([0, 0, 0, 0, 300, 1400]),
      }),
      next: oneOf<Case["next"]>(["nothing", "nothing", "verify", "read", "leave"]),
    })
    .filter(({ transport, reply, display }) => {
      const { send, isSocket } = transportOf(transport);
      if (isSocket && ["4xx", "5xx", "sign-in"].includes(reply)) return false;
      if (!send && (reply === "error in a 200" || display === "optimistic")) return false;
      // A refusal that neither the wire nor the page shows cannot be seen by anyone.
      return reply !== "page only" || (display !== "nothing" && display !== "optimistic");
    });
}

/** Successes and refusals in turn. */
export function casesFor(seed: number, count: number): Case[] {
  const [good, bad] = [true, false].map((kind) =>
    fc.sample(arbitrary(kind), { seed: seed + Number(kind), numRuns: Math.ceil(count / 2), unbiased: true }),
  );
  return good.flatMap((one, at) => [one, bad[at]]).slice(0, count);
}
