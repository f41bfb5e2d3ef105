import { expect, test } from "vitest";
import { sharedSurefoot, testSite } from "../support/surefoot.js";

const surefoot = sharedSurefoot();

/** Saves a note, shows `said`, and then runs `after`. */
async function save(after: string, { said = "Note saved", steps = [] as unknown[] } = {}) {
  const arrived: Record<string, number> = {};
  const note = ({ path }: { path: string }) => {
    arrived[path] = performance.now();
    return "<h1>Fine</h1>";
  };
  const site = await testSite({
    "/": `<label>Note <input></label> <button>Save</button> <p role="status"></p> <a href="/log">History</a>
      <script>
        const toast = document.querySelector("p");
        const send = (path, options) => fetch(path, { method: "POST", body: "note=" + path, ...options });
        document.querySelector("button").onclick = async () => {
          await send("/notes");
          toast.textContent = ${JSON.stringify(said)};
          ${after}
        };
      </script>`,
    "/log": note,
    "/notes": note,
    "/publish": note,
    "/next": note,
  });
  const task = { url: site.url, steps: [{ enter: { note: "Call back" } }, "save", ...steps] };
  const view = await surefoot().run(task, { approveAll: true });
  return { view, site, msUntil: (path: string) => arrived[path] - arrived["/notes"] };
}

const HIDE = `setTimeout(() => (toast.textContent = ""), 3000)`;

test.each([
  ["is run at once after a message of success", "Note saved", false],
  ["keeps its time while the page has told of no success", "", true],
])("a timer that sends nothing %s", async (_, said, isWaitedFor) => {
  const { msUntil } = await save(HIDE, { said, steps: [{ browse: "/log" }] });
  expect(msUntil("/log") > 2990).toBe(isWaitedFor);
});

test.each(
  Object.entries({
    "a timer": `setTimeout(() => send("/publish"), 1200)`,
    "a timer, with a time limit shorter than its delay": `setTimeout(() => send("/publish", { signal: AbortSignal.timeout(900) }), 1200)`,
    "a timer, by an XMLHttpRequest with such a limit": `setTimeout(() => {
      const request = Object.assign(new XMLHttpRequest(), { timeout: 900 });
      request.open("POST", "/publish");
      request.send("note=1");
    }, 2500)`,
    "a timer that another has set": `setTimeout(() => setTimeout(() => send("/publish"), 600), 600)`,
    "a timer that asks the clocks first": `const { now } = Date;
    const clocks = () => [now(), new Date(), performance.now()];
    const began = clocks();
    setTimeout(() => clocks().every((time, at) => time - began[at] > 1150) && send("/publish"), 1200)`,
    "a debounce that goes by the clock": `const due = Date.now() + 1200;
    const wake = () => (Date.now() < due ? setTimeout(wake, due - Date.now() + 5) : send("/publish"));
    setTimeout(wake, 1200)`,
  }),
)("a write from %s arrives once, and no sooner than it was due", async (_, after) => {
  const { view, site, msUntil } = await save(after);
  expect(view.error).toBeNull();
  expect(site.at("/publish")).toHaveLength(1);
  expect(msUntil("/publish")).toBeGreaterThan(1150);
});

test("a page that moves on by a timer does so in its own time", async () => {
  const { view, msUntil } = await save(`setTimeout(() => location.assign("/next"), 1200)`);
  expect(view.error).toBeNull();
  expect(msUntil("/next")).toBeGreaterThan(1150);
});

test("a success that a timer takes back is no success", async () => {
  const { view } = await save(`setTimeout(() => {
    toast.role = "alert";
    toast.textContent = "Error: the note could not be saved";
  }, 2500)`);
  expect(view.error?.code).toBe("page_refused");
});

test("a time limit that shorter timers call off is not run ahead of them", async () => {
  const { view } = await save(`const limit = setTimeout(() => (toast.textContent = "Error: saving failed"), 2500);
    setTimeout(() => setTimeout(() => clearTimeout(limit), 100), 100)`);
  expect(view.error).toBeNull();
});
