import { expect, test, vi } from "vitest";
import { parseTaskText, StepError } from "../../src/index.js";
import { clickAt, seatAtWindow } from "../support/eyes.js";
import { openSurefoot, sharedSurefoot, testSite } from "../support/surefoot.js";
import { DESK, numberOf } from "./support.js";

const surefoot = sharedSurefoot({ step_timeout_seconds: 1 });
const failureOf = (step: Promise<unknown>) =>
  step.then(
    () => expect.unreachable(),
    (error) => error as StepError,
  );

test("steps share one page, and those that worked run again as a task, from memory", async () => {
  const site = await testSite(DESK);
  const session = await surefoot().session(site.url, { facts: { who: "Bo Tarn" } });
  await session.do("open Ledger");
  const { values } = await session.do({ read: { what: "the balance", into: "sum" } });
  await session.do("read: { what: opened, into: day }");
  session.undo();
  expect((await failureOf(session.do("open ${day}"))).code).toBe("invalid_task");
  await session.do("browse: /staff");
  const { picks } = await session.inspect("archive ${who}");
  expect(picks).toMatchObject([{ choice: { chosen: { context: expect.stringContaining("Bo Tarn") } }, risk: {} }]);
  const failure = await failureOf(session.do("zorble the wumpus of ${who}"));
  expect(failure).toBeInstanceOf(StepError);
  const { number } = failure.view.error.candidates.find(
    ({ label, context }) => label === "Card" && context.includes("Bo"),
  );
  await session.pick(number);
  expect([values, (await session.close()).status, site.at("/").length]).toEqual([{ sum: "$41.00" }, "done", 1]);
  expect(session.toYaml()).toContain(
    "steps:\n  - open Ledger\n  - read: { what: the balance, into: sum }\n  - browse: /staff\n  - click Card for ${who}\n",
  );
  const again = await surefoot().run(parseTaskText(session.toYaml()), { facts: { who: "Cy Wren" } });
  expect([again.usage.remembered, site.at("/card").at(-1)?.query.who]).toEqual([3, "Cy Wren"]);
  expect((await failureOf(session.do("go back"))).code).toBe("task_ended");
});

test("a pick that would leave the step's fact out of the script is refused", async () => {
  const site = await testSite(DESK);
  const session = await (await openSurefoot({ step_timeout_seconds: 1 })).session(`${site.url}/staff`, {
    facts: { who: "Di" },
  });
  const { view } = await session.do("click Card for ${who}").catch((error) => error);
  await expect(session.pick(numberOf(view.error, "Card", "Bo Tarn"))).rejects.toThrow("for every value");
  expect([site.at("/card"), session.steps]).toEqual([[], []]);
});

test("a hurried step does not wait out its time on an idle page", async () => {
  const site = await testSite(DESK);
  const session = await (await openSurefoot({ step_timeout_seconds: 600 })).session(site.url);
  await expect(session.do("open the zorble", { hurried: true })).rejects.toMatchObject({ code: "no_match" });
});

test("a commit waits for approval, and a denial leaves the session open", async () => {
  const site = await testSite({
    ...DESK,
    "/": '<form method="post" action="/archive"><button>Delete order</button></form>',
  });
  const answers = [false, true];
  const session = await surefoot().session(site.url, { onApproval: () => answers.shift() });
  expect([(await failureOf(session.do("delete the order"))).code, site.at("/archive"), session.steps]).toEqual([
    "denied",
    [],
    [],
  ]);
  await session.do("delete the order");
  expect([(await session.close()).status, site.at("/archive").length, answers]).toEqual(["done", 1, []]);
});

test("a refused form can be mended and sent again", async () => {
  const form = '<form method="post" action="/save"><label>Code <input name="code"></label><button>Save</button></form>';
  const site = await testSite({
    "/": form,
    "POST /save": ({ form: { code } }, response) => {
      response.statusCode = code ? 200 : 422;
      return code ? '<p role="status">Saved</p>' : `<p role="alert">The code is required</p>${form}`;
    },
  });
  const session = await surefoot().session(site.url, { approveAll: true });
  expect((await failureOf(session.do("click Save"))).message).toContain("code is required");
  await session.do({ enter: { code: "7" } });
  await session.do("click Save");
  expect([(await session.close()).status, session.steps.length]).toEqual(["done", 2]);
});

test("a commit whose result cannot be seen ends the session", async () => {
  const site = await testSite({
    "/": '<form method="post" action="/send"><button>Send</button></form>',
    "POST /send": (_, response) => void response.destroy(),
  });
  const session = await surefoot().session(site.url, { approveAll: true });
  for (const step of ["click Send", "go back"])
    expect((await failureOf(session.do(step))).view.status).toBe("outcome_unknown");
  expect(site.at("/send")).toHaveLength(1);
});

test("a password that a step spells out is in no record, and is saved as a secret", async () => {
  const site = await testSite(DESK);
  const session = await surefoot().session(`${site.url}/form`);
  await failureOf(session.do({ enter: { wumpus: "hunter2-very" } }));
  await session.do('type "hunter2-very" into Key');
  const { id } = await session.close();
  expect(session.toYaml()).toContain('password: { env: PASSWORD }\nsteps:\n  - enter: { Key: "${password}" }');
  expect(JSON.stringify(await surefoot().state.tasks.get(id))).not.toContain("hunter2");
});

test("each step has the budget to itself, and closing Surefoot ends the session", async () => {
  const [site, own] = [await testSite(DESK), await openSurefoot()];
  const session = await own.session(parseTaskText(`url: ${site.url}\nbudget: { actions: 1 }\nsteps: [zorble]`));
  for (const step of ["open Ledger", "go back", "open Staff"]) await session.do(step);
  expect((await failureOf(session.do("go back, then open Ledger"))).code).toBe("budget");
  await own.close();
  expect((await session.ended).status).toBe("cancelled");
});

test("a page that cannot be opened is an error", async () => {
  const site = await testSite({});
  site.close();
  expect((await failureOf(surefoot().session(site.url))).code).toBe("unreachable");
});

test("a click in the window answers a stuck step, and is itself kept from the page", async () => {
  const site = await testSite(DESK);
  const { browser_args, sit } = await seatAtWindow();
  const onApproval = vi.fn(() => site.at("/archive").length === 0);
  async function onStuck() {
    const { page } = await sit(site.url);
    await clickAt(page.getByRole("row", { name: "Cy Wren" }).getByRole("button"));
    return new Promise<never>(() => {});
  }
  const view = await (await openSurefoot({ browser_args })).run(
    { url: `${site.url}/staff`, steps: ["zorble the wumpus"] },
    { onStuck, onApproval },
  );
  expect([view.status, onApproval.mock.calls.length, site.at("/archive").map(({ form }) => form.who)]).toEqual([
    "done",
    1,
    ["Cy Wren"],
  ]);
});
