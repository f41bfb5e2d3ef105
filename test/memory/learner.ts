import { openMemory } from "../../src/memory/index.js";
import { parseTask } from "../../src/task/index.js";

// Another process that learns the same site: each run teaches one element of its own.
const memory = openMemory({ folder: process.argv[2] });
const url = "https://shop.test/";

async function learn(text: string) {
  const control = { id: "1", role: "button", label: text, region: "main", box: [0, 0, 1, 1] };
  const page = { url, title: "", controls: [control], notices: [], busy: false };
  const cache = await memory.open(parseTask({ url, steps: [text] }), []);
  cache.record({ use: "press", text, turn: 0 }, { control, page }, {});
  await cache.close({ finished: true, failed: false, rescued: false, values: {} });
}

process.on("message", async ([name, runs, answerAfter = runs]) => {
  for (let run = 1; run <= runs; run++) {
    await learn(`${name} ${run}`);
    if (run === answerAfter) process.send("learned");
  }
});
process.send("ready");
