import { type CacheSession, type Ending, type KnownValues, openMemory, type Traits } from "../../src/memory/index.js";
import type { Control, PageContent } from "../../src/page/index.js";
import { parseTask, type Task } from "../../src/task/index.js";
import { testClock } from "../store/samples.js";
import { scratchFolder } from "../support/files.js";

export const SHOP = "https://shop.test/orders";
export const TASK = parseTask({ name: "chore", url: SHOP, steps: ["save"] });
export const DONE: Ending = { finished: true, failed: false, rescued: false, values: {} };
export const FAILED: Ending = { ...DONE, finished: false, failed: true };

let nodes = 0;

export function control(role: Control["role"], label: string, more: Partial<Control> = {}): Control {
  return { id: `c${++nodes}`, role, label, region: "main", box: [0, 0, 10, 10], ...more };
}

export const button = (label: string, more: Partial<Control> = {}) => control("button", label, more);

/** A table whose rows each have a link in the first cell and a Delete button at the end. */
export function table(...rows: string[][]) {
  return rows.flatMap((cells, at) => {
    const where = {
      region: "table",
      context: [...cells, "Delete"].join(" | "),
      row: { index: at + 1, count: rows.length },
    };
    return [control("link", cells[0], { ...where, column: "Name" }), button("Delete", { ...where, column: "Actions" })];
  });
}

export function page(controls: Control[], more: Partial<PageContent> = {}): PageContent {
  return { url: SHOP, title: "Shop", controls, notices: [], busy: false, passages: [], collections: [], ...more };
}

export const slot = (text: string, turn = 0) => ({ use: "press", text, turn });

export function setUpMemory() {
  const folder = scratchFolder();
  const clock = testClock();
  const notices: string[] = [];
  const memory = openMemory({ folder, now: clock.now, onNotice: (text) => notices.push(text) });

  async function run<Result>(work: (cache: CacheSession) => Result, ending: Partial<Ending> = {}, task: Task = TASK) {
    const cache = await memory.open(task, Object.keys(task.facts));
    const result = await work(cache);
    await cache.close({ ...DONE, ...ending });
    return result;
  }

  return {
    folder,
    clock,
    memory,
    notices,
    run,
    /** A finished run in which the words came to the page's control at this position. */
    teach: (text: string, on: PageContent, at = 0, values: KnownValues = {}, traits: Traits = {}) =>
      run((cache) => cache.record(slot(text), { control: on.controls[at], page: on, ...traits }, values), {
        values,
      }),
    /** What a later run recalls: `miss`, `unknown`, or the kind and the control's position, as in `match 2`. */
    async recall(text: string, on: PageContent, values: KnownValues = {}) {
      const found = (await memory.open(TASK, [])).lookup(slot(text), on, values);
      return "control" in found ? `${found.kind} ${on.controls.indexOf(found.control)}` : found.kind;
    },
  };
}
