import { expect, test } from "vitest";
import type { RunOptions, TaskInput } from "../../src/index.js";
import { type Step, stepInput } from "../../src/task/index.js";
import { sharedSurefoot, testSite } from "../support/surefoot.js";
import { shopSite } from "./shop.js";

const surefoot = sharedSurefoot({ learn_from_tasks: false, step_timeout_seconds: 3 });

async function pursue(path: string, goal: string, more: Partial<TaskInput> = {}, options: RunOptions = {}) {
  const site = await shopSite();
  let script: Step[] = [];
  const view = await surefoot().run(
    { url: site.url + path, goal, ...more },
    { onApproval: () => true, onScript: ({ steps }) => (script = steps), ...options },
  );
  const posts = () => site.received.filter(({ method }) => method === "POST");
  return { site, view, posts, script: script.map(stepInput) };
}

test("signs in and opens a page, and keeps the goal's password out of everything", async () => {
  const { site, view, posts, script } = await pursue(
    "/login",
    "Log in as ada@example.com with password s3cret-horse and open the Orders page",
  );
  expect(view.status).toBe("done");
  expect(posts().map(({ form }) => form)).toEqual([{ user: "ada@example.com", pw: "s3cret-horse" }]);
  expect(site.at("/orders")).toHaveLength(1);
  expect(JSON.stringify([script, await surefoot().state.tasks.get(view.id)])).not.toContain("s3cret-horse");
});

test("signs in with the task's facts and secrets when a sign-in form is in the way", async () => {
  const more = { facts: { email: "ada@example.com" }, secrets: { password: { value: "s3cret-horse" } } };
  const { view, posts } = await pursue("/login", "Open the customers", more);
  expect(view.status).toBe("done");
  expect(posts()[0].form).toEqual({ user: "ada@example.com", pw: "s3cret-horse" });
});

test("fills a form from the goal and the facts, and its script serves other values", async () => {
  const goal = "Go to Customers, then create a customer named ${who} with email bo@example.com";
  const { site, view, posts, script } = await pursue("/", goal, { facts: { who: "Bo Peep", phone: "0123" } });
  expect(view.status).toBe("done");
  const again = { url: site.url, steps: script, facts: { who: "Jo March", phone: "0456" } };
  expect((await surefoot().run(again, { approveAll: true })).status).toBe("done");
  expect(posts().map(({ form }) => form)).toEqual([
    { name: "Bo Peep", email: "bo@example.com", phone: "0123" },
    { name: "Jo March", email: "bo@example.com", phone: "0456" },
  ]);
});

test("turns the page to find a row, and answers the confirmation", async () => {
  const { view, posts } = await pursue("/orders", "Delete order ORD-22");
  expect(view.status, view.summary).toBe("done");
  expect(posts().map(({ query }) => query.id)).toEqual(["ORD-22"]);
});

test("opens the one message that it names, and forwards it", async () => {
  const site = await testSite({
    "/": '<h1>Inbox</h1><ul><li><a href="/read?id=1">From Cy: Lunch</a><li><a href="/read?id=2">From Ada: Budget</a></ul>',
    "/read": ({ query }) => `<h1>Message</h1><a href="/reply">Reply</a> <a href="/pass?id=${query.id}">Forward</a>`,
    "GET /pass":
      '<h1>Pass it on</h1><form method="post"><label>To <input name="to"></label><button>Send</button></form>',
    "POST /pass": '<p role="status">Message sent</p>',
  });
  const goal = "find the message from Ada and forward it to Bo";
  const view = await surefoot().run({ url: site.url, goal }, { onApproval: () => true });
  expect(view.status, view.summary).toBe("done");
  expect(site.at("/pass").at(-1)).toMatchObject({ query: { id: "2" }, form: { to: "Bo" } });
});

test("a standing approval does not cover a goal's steps", async () => {
  const options = { onApproval: undefined, approveAll: true, unattended: true };
  const { view, posts } = await pursue("/orders", "Delete Ann Lee's order", {}, options);
  expect(view.status).toBe("cancelled");
  expect(posts()).toEqual([]);
});

test("searches, and reads an answer", async () => {
  const { site, view } = await pursue(
    "/",
    'Search for "blue kayak". Then open Orders, open ORD-12 and tell me the total.',
  );
  expect(site.at("/search")[0].query.q).toBe("blue kayak");
  expect(site.at("/order")[0].query.id).toBe("ORD-12");
  expect(view).toMatchObject({ status: "done", values: { total: "$84.50" } });
});

test("adds to a list and ticks an item off, leaving the Completed filter alone", async () => {
  const { site, view } = await pursue(
    "/list",
    'Type "Buy milk" into the text box, press Enter, then mark "Buy milk" as done',
  );
  expect(site.at("/ticked").map(({ query }) => query.item)).toEqual(["Buy milk"]);
  expect(view.status).toBe("done");
});

test("deletes the one record that it names, and never all of them", async () => {
  const row = (from: string, subject: string) =>
    `<tr><td>${from}<td>${subject}<td><button onclick="fetch('/delete?from=${from}', { method: 'POST' }); this.closest('tr').remove()">Delete</button>`;
  const all = `<button onclick="fetch('/delete?from=all', { method: 'POST' })">Delete all</button>`;
  const site = await testSite({
    "/": `${all}<table>${row("Ann Lee", "Test message")}${row("Omar Haddad", "Test message")}</table>`,
    "/unlisted": `${all}<p>Omar Haddad: Test message</p>`,
    "POST /delete": "",
  });
  const goal = "Find the test message from Omar Haddad and delete it";
  const run = (path: string) => surefoot().run({ url: site.url + path, goal }, { onApproval: () => true });
  expect([(await run("/unlisted")).error?.code, (await run("/")).status]).toEqual(["goal_blocked", "done"]);
  expect(site.at("/delete").map(({ query }) => query.from)).toEqual(["Omar Haddad"]);
});

test.each([
  [
    "a filter that is named like the deed",
    "/list",
    'Type "Buy milk" into the text box, press Enter and mark "Buy milk" as archived',
  ],
  ["a refused password", "/login", "Log in as ada@example.com with password wrong-horse"],
  ["a dead end", "/", "Open the Stock page"],
  ["a near miss", "/orders", "Open order ORD-1"],
  ["an action that only opened a form", "/orders", "Rename order ORD-11"],
  ["a goal that is only half possible", "/", "Open Orders and export them to a spreadsheet"],
  ["a condition", "/orders", "Delete order ORD-11 unless it has shipped"],
])("is not done after %s", async (_, path, goal) => {
  const { view, site } = await pursue(path, goal, {}, { unattended: true });
  expect(view).toMatchObject({ status: "failed", error: { code: "goal_blocked" } });
  expect([...site.at("/remove"), ...site.at("/order")]).toEqual([]);
});
