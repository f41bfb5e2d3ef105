import { openState } from "../../src/store/index.js";
import { START } from "./samples.js";

// Another process with the same home. Each message names a part of the state, a method and its arguments.
const state = openState({ home: process.argv[2], now: () => START });
process.on("message", async ([part, method, ...args]) => {
  const last = method === "outcome" ? [new AbortController().signal] : [];
  process.send(
    await state[part][method](...args, ...last).then(
      (value) => ({ value }),
      ({ code }) => ({ code }),
    ),
  );
});
process.send("ready");
