import { describe, expect, test } from "vitest";
import { createLocalDecider } from "../../src/decide/local/index.js";
import { aimOf, PRACTICE } from "./practice.js";

const decider = createLocalDecider({});
const signal = new AbortController().signal;

async function answers(steps, page, history = []) {
  const { answer } = await decider.chooseControls({ aims: steps.map(aimOf), page, history, signal });
  return answer.map(({ chosen, partial, doubt }) => (chosen ? `${partial ? "> " : ""}${chosen.id}` : `(${doubt})`));
}

describe.each(Object.entries(PRACTICE))("%s", (_, { page, steps }) => {
  test.each(Object.entries(steps))("%s: %s", async (step, expected) => {
    expect(await answers([step], page)).toEqual([expected]);
  });
});
