import { getEventListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { openSurefoot } from "../support/surefoot.js";

test("runs that share a signal leave nothing listening to it, though garbage is collected meanwhile", async () => {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  const surefoot = await openSurefoot();
  const { signal } = new AbortController();
  const task = { url: "http://127.0.0.1/${page}", facts: { page: null }, steps: ["go on"], profile: "never-saved" };
  const onInput = async () => {
    await sleep(100);
    collect();
    return { page: "home" };
  };
  const views = await Promise.all([1, 2, 3].map(() => surefoot.run(task, { signal, onInput })));
  expect(views.map(({ error }) => error?.code)).toEqual(Array(3).fill("no_profile"));
  expect(getEventListeners(signal, "abort")).toEqual([]);
});
