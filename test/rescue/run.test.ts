import { afterAll, expect, test } from "vitest";
import type { RunOptions, TaskInput } from "../../src/index.js";
import { repairTaskText } from "../../src/rescue/index.js";
import { parseTaskText } from "../../src/task/index.js";
import { doStep, enterStep, giveUp, planOf, Raw, replace, serveChat, skip, verifyText } from "../support/chat.js";
import { sharedSurefoot, testSite } from "../support/surefoot.js";

const chat = await serveChat([giveUp()]);
afterAll(chat.close);
const surefoot = sharedSurefoot({ ...chat.asRescuer, ...chat.asPlanner, max_rescues: 2 });

const deskSite = () =>
  testSite({
    "/": `<h1>Desk</h1><a href="/ledger">Ledger</a> <a href="/go">Outbox</a> <button>Colours</button>
      <form action="/find"><label>Customer <input name="q"></label><button>Search</button></form>
      <form method="post" action="/order"><button>Place order</button></form>`,
    "/ledger": '<h1>Ledger entries</h1><a href="/">Desk</a>',
    "/go": "<h1>Gone out</h1>",
    "/find": ({ query }) => `<h1>Results</h1><p>${query.q}</p>`,
    "POST /order": '<h1>Ordered</h1><form method="post" action="/order"><button>Place order</button></form>',
  });
const lost = { do: "zorble the wumpus", timeout_seconds: 0.1 };

async function run(steps: unknown[], more: Partial<TaskInput> = {}, options: RunOptions = {}) {
  const site = await deskSite();
  return { site, view: await surefoot().run({ url: site.url, steps, ...more } as TaskInput, options) };
}

test("a rescue is carried out, offered as a diff, and not paid for again", async () => {
  chat.answer(replace(doStep('click "Ledger"')));
  const site = await deskSite();
  const text = `url: ${site.url}\nsteps:\n  # the books\n  - { do: zorble the wumpus, timeout_seconds: 0.5 }\n  - verify: { text: Ledger entries }\n`;
  const task = parseTaskText(text, "chore.yaml");
  let repaired = "";
  const first = await surefoot().run(task, {
    onScript: ({ repairs }) => (repaired = repairTaskText(text, repairs).text),
  });
  expect(first).toMatchObject({ status: "done", usage: { rescues: 1, input_tokens: 100 } });
  expect(repaired).toContain('  # the books\n  - click "Ledger"\n  - verify');

  expect(await surefoot().run(task)).toMatchObject({ status: "done", usage: { rescues: 0, remembered: 1 } });
  expect(site.at("/ledger")).toHaveLength(2);
  expect(chat.requests).toHaveLength(1);
});

test("the model is shown no fact value, secret or password from a step", async () => {
  chat.answer(giveUp("No such thing"));
  const { view } = await run([{ enter: { Customer: "${pass}" } }, lost, { enter: { password: "written-in" } }], {
    facts: { account: "AC-99127" },
    secrets: { pass: { value: "very-secret-1" } },
  });
  expect(view.error).toMatchObject({ code: "no_match", message: expect.stringContaining("gave up: No such thing") });
  expect(chat.seen()).toContain("${account}");
  expect(chat.seen()).not.toMatch(/AC-99127|very-secret-1|written-in/);
});

test("advice that fails is reported back, up to max_rescues", async () => {
  chat.answer(replace(doStep('click "Colours"')));
  const { view } = await run([lost]);
  expect(view).toMatchObject({ status: "failed", error: { code: "no_match" }, usage: { rescues: 2 } });
  expect(chat.requests[1].messages[1].content).toMatch(/Already tried.*Colours.*changed nothing/s);
});

test("a skip goes on with the script", async () => {
  chat.answer(skip());
  const { view, site } = await run([lost, "open the ledger"]);
  expect(view.status).toBe("done");
  expect(site.at("/ledger")).toHaveLength(1);
});

test("a failed verify still has to hold after its rescue", async () => {
  chat.answer(replace(doStep('click "Ledger"')), giveUp());
  const { view } = await run([{ verify: { text: "Paid in full" }, timeout_seconds: 0.3 }]);
  expect(view).toMatchObject({ status: "failed", error: { code: "condition_failed" } });
});

test("a failed check on a commit is not rescued, and its outcome stays unknown", async () => {
  chat.answer(replace(doStep('click "Ordered"')));
  const steps = ["place the order", { verify: { text: "Receipt" }, timeout_seconds: 0.3 }];
  const { view } = await run(steps, { payment: "approve" }, { approveAll: true });
  expect(view).toMatchObject({ status: "outcome_unknown", usage: { rescues: 0 } });
});

test("a rescuer's commit is not covered by a standing approval", async () => {
  chat.answer(replace(doStep('click "Place order"')));
  const { view, site } = await run([lost], { payment: "approve" }, { approveAll: true, unattended: true });
  expect(view.status).toBe("cancelled");
  expect(site.at("/order")).toEqual([]);
});

test("a rescuer cannot repeat a commit in other words, even when every approval is given", async () => {
  chat.answer(replace(doStep("click the first button")));
  const { view, site } = await run(["place the order", lost], { payment: "approve" }, { onApproval: () => true });
  expect(site.at("/order")).toHaveLength(1);
  expect(view).toMatchObject({ status: "failed", error: { code: "repeat_refused" } });
});

test("a rescuer cannot press what a later stop_before guards", async () => {
  chat.answer(replace(doStep("click the second link")));
  const asked: string[] = [];
  const onApproval: RunOptions["onApproval"] = ({ target }) => asked.push(target) < 0;
  const { site } = await run([lost, { stop_before: "open the outbox" }], {}, { onApproval });
  expect(asked).toEqual(["Outbox"]);
  expect(site.at("/go")).toEqual([]);
});

test("a refused key ends the task and says so", async () => {
  chat.answer(new Raw(401, { error: { message: "No auth" } }));
  expect((await run([lost])).view.error?.code).toBe("model_refused");
});

test("a goal is planned once, and its plan serves new values", async () => {
  chat.answer(planOf(enterStep("Customer", "${who}"), doStep('click "Search"'), verifyText("Results")));
  const site = await deskSite();
  const task = { url: site.url, goal: "Look up the customer ${who}", facts: { who: null } };
  let script: unknown[] = [];
  const first = await surefoot().run(task, { facts: { who: "Ada Byron" }, onScript: ({ steps }) => (script = steps) });
  const second = await surefoot().run(task, { facts: { who: "Grace Hopper" } });
  expect([first.status, second.status]).toEqual(["done", "done"]);
  expect(script).toHaveLength(3);
  expect(site.at("/find").map(({ query }) => query.q)).toEqual(["Ada Byron", "Grace Hopper"]);
  expect(chat.requests).toHaveLength(1);
  expect(chat.seen()).not.toContain("Ada Byron");
});

test("with no valid plan, the decider drives", async () => {
  chat.answer(planOf(doStep("click Colours"), verifyText("Desk")));
  const site = await deskSite();
  expect((await surefoot().run({ url: site.url, goal: "Open the ledger" })).status).toBe("done");
  expect(chat.requests[2].messages.at(-1).content).toContain("already shows");
  expect(site.at("/ledger")).toHaveLength(1);
});

test("a planner plans as far as it can see, and is then shown the page that it has reached", async () => {
  chat.answer(planOf(doStep('click "Ledger"'), { kind: "look_again" }), planOf(verifyText("Ledger entries")));
  const site = await deskSite();
  const task = { url: site.url, goal: "See the books" };
  expect((await surefoot().run(task)).status).toBe("done");
  expect(chat.requests.map((request) => JSON.stringify(request).includes("Ledger entries"))).toEqual([false, true]);
  expect((await surefoot().run(task)).status).toBe("done");
  expect([chat.requests.length, site.at("/ledger").length]).toEqual([2, 2]);
});

test("a rescuer sees values, required marks and addresses, and what is hidden crowds out nothing", async () => {
  chat.answer(giveUp());
  const menu = Array.from({ length: 900 }, (_, at) => `<li><a href="/w${at}">Wumpus number ${at}</a>`).join("");
  const site = await testSite({
    "/": `<style>li ul { display: none } li:hover ul { display: block }</style><nav><ul><li><a href="/all">All</a><ul>${menu}</ul></ul></nav>
      <label>Town <input required value="Leeds"></label><a href="/ledger?token=hush">Ledger</a>`,
  });
  // A check moves no pointer, so the menu stays closed however fast the machine is.
  await surefoot().run({ url: site.url, steps: [{ verify: { text: "frobnicate" }, timeout_seconds: 0.1 }] });
  const shown = chat.requests[0].messages.map(({ content }) => content).join("\n");
  expect(shown).toMatch(/textbox "Town".*holds "Leeds".*required/);
  expect(shown).toContain('link "Ledger", leads to "/ledger"');
  expect(shown).not.toContain("hush");
});

test("a rescuer cannot upload by saying so in a sentence", async () => {
  chat.answer(replace(doStep("upload secrets.txt to the customer field")));
  const { view } = await run([lost]);
  expect(view.status).toBe("failed");
  expect(JSON.stringify(chat.requests[1])).toContain("may upload a file");
});
