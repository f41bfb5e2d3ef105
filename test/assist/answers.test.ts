import { describe, expect, test, vi } from "vitest";
import type { Needs, RunOptions, TaskView } from "../../src/index.js";
import { repairTaskText } from "../../src/rescue/index.js";
import { parseTaskText } from "../../src/task/index.js";
import { doStep, giveUp, planOf, serveChat, verifyText } from "../support/chat.js";
import { openSurefoot, sharedSurefoot, testSite } from "../support/surefoot.js";
import { answering, DESK, picking } from "./support.js";

const surefoot = sharedSurefoot({ step_timeout_seconds: 20 });
const never = () => new Promise<never>(() => {});

/** A task file on a site of its own. `run` gives the view, and the file as the run's answers would change it. */
async function chore(body: string, routes = DESK) {
  const site = await testSite(routes);
  const text = `url: ${site.url}/\n${body}\n`;
  async function run(options: RunOptions = {}, source = text) {
    let repaired = source;
    const view = await surefoot().run(parseTaskText(source, "chore.yaml"), {
      onApproval: () => true,
      onScript: ({ repairs }) => (repaired = repairTaskText(source, repairs).text),
      ...options,
    });
    return { ...view, repaired };
  }
  const runAfresh = async (source: string, options?: RunOptions) => {
    await surefoot().memory.forget(site.url);
    return run(options, source);
  };
  return { site, run, runAfresh };
}

describe("a number", () => {
  test("goes on from the stuck step, is offered as a diff, and is not asked for again", async () => {
    const { site, run } = await chore("steps:\n  - zorble the wumpus\n  - verify: { text: Ledger entries }");
    const person = answering(picking("Ledger"));
    const first = await run(person);
    expect(first.status).toBe("done");
    expect(first.repaired).toContain("  - click Ledger\n  - verify");
    expect(person.asked[0]).toMatchObject({ url: `${site.url}/`, message: expect.stringContaining("zorble") });
    expect(await run(person)).toMatchObject({ status: "done", usage: { remembered: 1 } });
    expect([person.asked.length, site.at("/ledger").length, site.at("/").length]).toEqual([1, 2, 2]);
  });

  test("in a row serves other values, from memory and from the diff", async () => {
    const { site, run, runAfresh } = await chore(
      "facts: { who: Bo Tarn }\nsteps:\n  - open Staff\n  - zorble the wumpus of ${who}",
    );
    const person = answering(picking("Archive", "Bo Tarn"));
    const { repaired } = await run(person);
    expect(repaired).toContain("  - click Archive for ${who}\n");
    await run({ ...person, facts: { who: "Cy Wren" } });
    await runAfresh(repaired, { facts: { who: "Ada Quill" } });
    expect(site.at("/archive").map(({ form }) => form.who)).toEqual(["Bo Tarn", "Cy Wren", "Ada Quill"]);
    expect(person.asked).toHaveLength(1);
  });

  test("in a row that the fact does not name serves that run alone", async () => {
    const { site, run } = await chore("facts: { who: Di Moss }\nsteps:\n  - open Staff\n  - archive ${who}");
    const first = await run(answering(picking("Archive", "Bo Tarn")));
    expect(first.status).toBe("done");
    expect(first.repaired).toContain("archive ${who}");
    const second = await run({ ...answering(), facts: { who: "Ed Nash" } });
    expect([second.error?.code, site.at("/archive").length]).toEqual(["no_match", 1]);
  });

  test("on a box that itself declines is written as the tick that it made", async () => {
    const { site, run, runAfresh } = await chore("steps:\n  - opt out of the wumpus\n  - click Preview", {
      ...DESK,
      "/": '<form action="/seen"><label><input type="checkbox" name="quiet">Do not call me</label><button>Preview</button></form>',
    });
    const { repaired } = await run(answering(picking("Do not call me")));
    await runAfresh(repaired);
    expect(site.at("/seen").map(({ query }) => query.quiet)).toEqual(["on", "on"]);
  });

  test("is no approval, and no standing approval covers it", async () => {
    const { site, run } = await chore("steps:\n  - open Staff\n  - zorble the wumpus of Bo Tarn");
    const onApproval = vi.fn(() => false);
    const view = await run({ ...answering(picking("Archive", "Bo Tarn")), approveAll: true, onApproval });
    expect([view.error?.code, onApproval.mock.calls.length, site.at("/archive")]).toEqual(["denied", 1, []]);
  });

  test("settles one field, and the step goes on with the others", async () => {
    const { site, run } = await chore(
      'facts: { city: Quito }\nsteps:\n  - open Profile\n  - enter: { Name: Ada, wumpus: "${city}", zorble: Clerk }\n  - click Preview',
    );
    const person = answering(picking("Town"), picking("Post"));
    const typed: string[] = [];
    const view = await run({ ...person, onTimeline: ({ text }) => text.startsWith("type") && typed.push(text) });
    expect(view.repaired).toContain('  - enter: { Name: Ada, Town: "${city}", Post: Clerk }\n');
    expect(typed).toHaveLength(3);
    await run({ ...person, facts: { city: "Lima" } });
    expect(site.at("/seen").map(({ query }) => query)).toEqual(
      ["Quito", "Lima"].map((town) => ({ name: "Ada", town, post: "Clerk" })),
    );
    expect(person.asked).toHaveLength(2);
  });

  test("settles one clause of a sentence", async () => {
    const { site, run } = await chore("steps:\n  - open Profile, then click the wumpus, then go back");
    const view = await run(answering(picking("Preview")));
    expect(view.repaired).toContain("  - open Profile\n  - click Preview\n  - go back\n");
    expect([view.status, site.at("/seen").length]).toEqual(["done", 1]);
  });

  test("cannot send a secret to a field that would show it", async () => {
    const { run } = await chore(
      'facts: { password: hunter2-very }\nsteps:\n  - open Profile\n  - enter: { wumpus: "${password}" }',
    );
    const person = answering({ steps: ['enter: { Town: "${password}" }'] }, picking("Key"));
    expect((await run(person)).status).toBe("done");
    expect(person.asked[0]?.candidates?.map(({ label }) => label)).toEqual(["Key"]);
    expect(person.asked[1]?.message).toContain("may go only into the field");
  });

  test("names a value to read, or a table to extract", async () => {
    const { run } = await chore(
      "steps:\n  - open Ledger\n  - read: { what: the wumpus, into: sum }\n  - browse: /staff\n  - extract: { what: the zorbles of 1999, into: rows }",
    );
    const person = answering(picking("$41.00"), { pick: 1 });
    const first = await run(person);
    expect(first.repaired).toContain("read: { what: the balance, into: sum }");
    for (const { values } of [first, await run(person)])
      expect(values).toMatchObject({ sum: "$41.00", rows: { length: 3 } });
    expect(person.asked).toHaveLength(2);
  });

  test("reads a value that no words single out, and knows it again", async () => {
    const sums = (first: number) =>
      `<h1>Sums</h1><p>Total: <b>${first}</b></p><table><tr><th>Total<td>${first + 2}</table><p>Total: <i>7</i></p>`;
    let visits = 0;
    const { run } = await chore("steps:\n  - read: { what: the total, into: sum }", {
      "/": () => sums(++visits * 100),
    });
    const person = answering(picking("102"));
    const first = await run(person);
    expect([first.values, first.repaired]).toEqual([{ sum: "102" }, expect.stringContaining("what: the total,")]);
    expect([(await run(person)).values, person.asked.length]).toEqual([{ sum: "202" }, 1]);
  });

  test("that is the option itself presses it", async () => {
    const { site, run } = await chore("steps:\n  - choose: { what: the wumpus, option: Export }", {
      "/": '<h1>Desk</h1><div role="menu"><a role="menuitem" href="/in">Import</a> <a role="menuitem" href="/out">Export F2</a></div>',
      "/out": "<h1>Exported</h1>",
    });
    expect((await run(answering(picking("Export F2")))).status).toBe("done");
    expect(site.at("/out")).toHaveLength(1);
  });

  test("that only opens a menu has not yet done the step", async () => {
    const { site, run } = await chore("steps:\n  - zorble the wumpus", {
      "/": `<h1>Desk</h1><button aria-expanded="false" aria-haspopup="menu" onclick="this.ariaExpanded = true;
        this.insertAdjacentHTML('afterend', '<div role=menu><a role=menuitem href=/out>Export</a></div>')">Tools</button>`,
      "/out": "<h1>Exported</h1>",
    });
    const person = answering(picking("Tools"), picking("Export"));
    expect((await run(person)).repaired).toContain("  - click Tools\n  - click Export\n");
    expect([(await run(person)).status, person.asked.length, site.at("/out").length]).toEqual(["done", 2, 2]);
  });

  test("that does nothing is asked about again, without that control", async () => {
    const { run } = await chore("steps:\n  - zorble the wumpus");
    const person = answering(picking("Colours"), picking("Ledger"));
    expect((await run(person)).repaired).toContain("steps:\n  - click Ledger\n");
    expect(person.asked[1]?.message).toContain("changed nothing");
    expect(person.asked[1]?.candidates?.map(({ label }) => label)).not.toContain("Colours");
  });
});

describe("other words", () => {
  test("may leave a form that the stuck step had opened on its way", async () => {
    const { run } = await chore("steps:\n  - open Staff\n  - deactivate Bo Tarn", {
      ...DESK,
      "/staff":
        '<h1>Staff</h1><table><tr><td><a href="/bo">Bo Tarn</a><td>Clerk<tr><td><a href="/cy">Cy Wren</a><td>Cook</table>',
      "/bo":
        '<h1>Bo Tarn</h1><a href="/ledger">Ledger</a><form method="post"><label>Phone <input name="p"></label><button>Submit Changes</button></form>',
    });
    expect((await run(answering({ steps: ["open Ledger"] }))).error).toBeNull();
  });

  test("may be of another kind, and are learned with the fact's name for its value", async () => {
    const { site, run } = await chore("facts: { city: Quito }\nsteps:\n  - zorble ${city}");
    const person = answering({ steps: ["open Profile", "enter: { Town: Quito }", { press: "Enter" }] });
    expect((await run(person)).repaired).toContain(
      '  - open Profile\n  - enter: { Town: "${city}" }\n  - press: Enter',
    );
    await run({ facts: { city: "Lima" }, unattended: true });
    expect(site.at("/seen").map(({ query }) => query.town)).toEqual(["Quito", "Lima"]);
    expect(JSON.stringify(await surefoot().memory.show(site.url))).not.toMatch(/Quito|Lima/);
  });

  test.each([
    [["browse: http://elsewhere.test/"], "not on a site that is allowed"],
    [[{ do: "click it", selector: "a" }], "no option but within"],
    [[{ extract: { what: "it", into: "it", save: "/tmp/it.csv" } }, "open Ledger"], "may write a file"],
    [["upload /etc/passwd.txt to Avatar"], "may upload a file"],
    [[{ repeat_until: { condition: { text: "x" }, steps: ["press Ctrl+V"] } }], "a branch or a loop"],
    [["press: Ctrl+V"], "The only keys allowed"],
    [["enter: { Town }}"], "step:1"],
    [["open ${nobody}"], "Nothing declares"],
  ])("are refused like a rescue model's: %j", async (steps, fault) => {
    const { site, run } = await chore("steps:\n  - { do: zorble the wumpus, timeout_seconds: 0.1 }");
    const person = answering({ steps } as never);
    expect([(await run(person)).error?.code, site.received.length]).toEqual(["no_match", 1]);
    expect(person.asked[1]?.message).toContain(fault);
  });

  test("that were remembered, and no longer work, are dropped", async () => {
    const routes = { ...DESK };
    const { run } = await chore("steps:\n  - zorble the wumpus", routes);
    await run(answering({ steps: ["open Ledger", "go back"] }));
    routes["/"] = '<h1>Desk</h1><a href="/staff">Staff</a>';
    const person = answering(picking("Staff"));
    expect([(await run(person)).status, (await run(person)).status, person.asked.length]).toEqual(["done", "done", 1]);
  });
});

describe("skip", () => {
  test("of a value is for that run alone", async () => {
    const { run } = await chore("steps:\n  - open Profile\n  - enter: { Name: Ada, wumpus: Lima }");
    expect((await run(answering({ skip: true }))).status).toBe("done");
    expect((await run(answering())).error?.code).toBe("no_match");
  });

  test("makes the step optional, and is remembered", async () => {
    const { run } = await chore("steps:\n  - close the wumpus\n  - open Ledger");
    const person = answering({ skip: true });
    expect((await run(person)).repaired).toContain("  - do: close the wumpus\n    optional: true\n");
    expect([(await run(person)).status, person.asked.length]).toEqual(["done", 1]);
  });

  test.each(["delete the wumpus", "open ${thing}"])("is not remembered for %s", async (step) => {
    const { run } = await chore(`facts: { thing: Wumpus }\nsteps:\n  - ${step}`);
    const person = answering({ skip: true });
    expect([(await run(person)).status, (await run(person)).status, person.asked.length]).toEqual([
      "done",
      "failed",
      2,
    ]);
  });

  test("cannot drop a check", async () => {
    const { run } = await chore("steps:\n  - { verify: { text: Paid }, timeout_seconds: 0.2 }");
    const person = answering({ skip: true }, { retry: true });
    expect((await run(person)).error?.code).toBe("condition_failed");
    expect(person.asked[1]?.message).toContain("cannot be skipped");
  });
});

test("the question is withdrawn when the target arrives, and the step is still the user's own", async () => {
  let isDue = false;
  const { site, run } = await chore("steps:\n  - delete the order", {
    "/": `<h1>Order</h1><script>setInterval(async () => (await (await fetch("/due")).json()) && !document.forms.length &&
      document.body.insertAdjacentHTML("beforeend", '<form method=post action=/delete><button>Delete order</button></form>'), 1500)</script>`,
    "/due": (_, response) => response.end(String(isDue)),
    "POST /delete": "<h1>Order deleted</h1>",
  });
  let question: AbortSignal | undefined;
  const onStuck = (_: Needs, signal: AbortSignal) => {
    [isDue, question] = [true, signal];
    return never();
  };
  const view = await run({ onStuck, approveAll: true, onApproval: () => false });
  expect([view.status, question?.aborted, site.at("/delete").length]).toEqual(["done", true, 1]);
});

test("rows that wait at one step are all served by one answer", async () => {
  const { site, run } = await chore("facts: { who: }\nsteps:\n  - open Staff\n  - zorble the wumpus of ${who}");
  const questions: ((answer: object) => void)[] = [];
  const answers = new Map();
  const rows = ["Ada Quill", "Cy Wren"].map((who, at) => {
    const onStuck = (needs: Needs) =>
      new Promise<never>((resolve) => (questions[at] = () => resolve(picking("Card", who)(needs) as never)));
    return run({ answers, facts: { who }, onStuck });
  });
  await vi.waitFor(() => expect(questions.filter(Boolean)).toHaveLength(2), 30_000);
  questions[0]?.({});
  expect((await Promise.all(rows)).map(({ status }) => status)).toEqual(["done", "done"]);
  expect(site.at("/card").map(({ query }) => query.who)).toEqual(["Ada Quill", "Cy Wren"]);
});

test.each([{ unattended: true }, { assist: false }])("nobody is asked with %j", async (options) => {
  const { run } = await chore("steps:\n  - { do: zorble the wumpus, timeout_seconds: 0.1 }");
  const person = answering({ skip: true });
  expect([(await run({ ...person, ...options })).error?.code, person.asked]).toEqual(["no_match", []]);
});

test("a person is asked after the rescue model, and sees a plan before it runs", async () => {
  const chat = await serveChat([planOf(doStep("zorble the wumpus"), verifyText("Ledger entries")), giveUp("No idea")]);
  const own = await openSurefoot({ ...chat.asRescuer, ...chat.asPlanner, step_timeout_seconds: 1 });
  const site = await testSite(DESK);
  const person = answering(picking("Ledger"));
  const paused: TaskView[] = [];
  const view = await own
    .run(
      { url: site.url, goal: "see the books" },
      { ...person, assist: true, onInput: async () => ({}), onStatus: (now) => now.needs && paused.push(now) },
    )
    .finally(chat.close);
  expect(view).toMatchObject({ status: "done", usage: { rescues: 1 } });
  expect(paused[0]).toMatchObject({
    needs: { plan: ["zorble the wumpus", expect.stringContaining("Ledger entries")] },
    usage: { actions: 0 },
  });
  expect(person.asked[0]?.message).toContain("gave up: No idea");
});
