import { expect, test } from "vitest";
import type { RunOptions, TaskInput, TaskView } from "../../src/index.js";
import { sharedSurefoot, testSite } from "../support/surefoot.js";

const surefoot = sharedSurefoot();
const REPORTS = '<h1>Home</h1><a href="/reports">Reports</a>';
const LOGIN = `<h1>Sign in</h1><form method="post" action="/login"><label>Email <input name="user"></label>
  <label>Password <input type="password" name="pw"></label><button>Sign in</button></form>`;
const CODE = `<h1>Two-step verification</h1><form method="post" action="/login/verify">
  <label>Code <input name="otp" autocomplete="one-time-code"></label><button>Verify</button></form>`;
const CAPTCHA = `<h1>Are you human?</h1><label><input type="checkbox"> I'm not a robot</label>`;
const steps = [{ do: "open the reports", timeout_seconds: 1 }];

/** For a step that is bound to fail, and so has nothing to wait for. */
const hopeless = { ...steps[0], timeout_seconds: 0.1 };

async function run(first: string, task: Partial<TaskInput>, answer: object | RunOptions["onInput"], options = {}) {
  const site = await testSite({
    "/": first,
    "POST /login": ({ form }) => (form.pw === "right-horse" ? REPORTS : `<p role="alert">Wrong password</p>${LOGIN}`),
    "POST /login/verify": ({ form }) => (form.otp === "481516" ? REPORTS : CODE),
    "/challenge": CAPTCHA,
    "/reports": "<h1>Reports</h1>",
  });
  const pauses: TaskView[] = [];
  const view = await surefoot().run({ url: site.url, ...task } as TaskInput, {
    onStatus: (status) => status.needs && pauses.push(status),
    onInput: typeof answer === "function" ? answer : async () => answer as Record<string, string>,
    ...options,
  });
  return { site, view, pauses };
}

test.each([{ steps }, { goal: "Open the reports" }])("a code wall takes the code and goes on: %j", async (task) => {
  const { site, view, pauses } = await run(CODE, task, { code: "481516" });
  expect(pauses).toMatchObject([{ status: "needs_human", needs: { facts: ["code"] } }]);
  expect(view.status).toBe("done");
  expect(site.at("/reports")).toHaveLength(1);
  expect(JSON.stringify(await surefoot().state.tasks.get(view.id))).not.toContain("481516");
});

test("a login wall takes a name and password", async () => {
  const { site, view, pauses } = await run(LOGIN, { steps }, { username: "ada@example.com", password: "right-horse" });
  expect(pauses).toMatchObject([{ status: "needs_human", needs: { facts: ["username", "password"] } }]);
  expect(site.at("/login").map(({ form }) => form)).toEqual([{ user: "ada@example.com", pw: "right-horse" }]);
  expect(view.status).toBe("done");
});

test("a script's own refused password is a failure, and no wall", async () => {
  const signIn = [
    { enter: { email: "a@example.com", password: "wrong-horse" } },
    "sign in",
    "scroll down",
    "scroll up",
    hopeless,
  ];
  const { view, pauses } = await run(LOGIN, { steps: signIn }, {});
  expect(pauses).toEqual([]);
  expect(view.status).toBe("failed");
});

test("a captcha waits for the person, and the step is taken again", async () => {
  let solved = "no";
  const site = await testSite({
    "/": `${CAPTCHA}<script>setInterval(() => fetch("/state").then((r) => r.text()).then((t) => t.includes("yes") && location.assign("/home")), 200)</script>`,
    "/state": () => solved,
    "/home": REPORTS,
    "/reports": "<h1>Reports</h1>",
  });
  const messages: string[] = [];
  const onInput: RunOptions["onInput"] = async ({ message }) => {
    messages.push(message);
    solved = "yes";
    await expect.poll(() => site.at("/home").length, { timeout: 20_000 }).toBeGreaterThan(0);
    return {};
  };
  expect((await surefoot().run({ url: site.url, steps }, { onInput })).status).toBe("done");
  expect(messages).toEqual([expect.stringContaining("captcha")]);
});

test.each([
  [CAPTCHA, { goal: "Tick the box" }, "needs_human", /captcha/],
  ['<a href="/challenge">Prices</a>', { steps: ["click Prices"] }, "needs_human", /captcha/],
  [LOGIN, { steps: [hopeless] }, "needs_human", /sign in/],
  [REPORTS, { steps: ["open ${which}"], facts: { which: null } }, "needs_input", /which/],
])("unattended, it ends at once and says what it needed (%#)", async (page, task, code, message) => {
  const { view } = await run(page, task, {}, { unattended: true });
  expect(view).toMatchObject({ status: "cancelled", error: { code, message: expect.stringMatching(message) } });
});

test("a missing fact is asked for, and may come from another process", async () => {
  const task = { steps: ["open ${which}"], facts: { which: null } };
  const { view, site } = await run(
    REPORTS,
    task,
    {},
    {
      onInput: undefined,
      onStatus: ({ id, status }: TaskView) =>
        status === "needs_input" &&
        surefoot().state.mailbox.send(id, { kind: "continue", facts: { which: "Reports" } }),
    },
  );
  expect(view.status).toBe("done");
  expect(site.at("/reports")).toHaveLength(1);
});
