import { randomUUID } from "node:crypto";
import { TOTP } from "otpauth";
import { expect, test } from "vitest";
import { parseTask } from "../../src/index.js";
import { sharedSurefoot, testSite } from "../support/surefoot.js";

const SEED = new TOTP({ secret: "JBSWY3DPEHPK3PXP", period: 3 });
const surefoot = sharedSurefoot({ step_timeout_seconds: 2, env: { SEED: SEED.toString() } });

const SIGN_IN = `<title>Sign in</title><form method="post" action="/login"><label>User <input name="user"></label>
  <label>Password <input type="password" name="password"></label><label>Code <input name="code"></label><button>Sign in</button></form>`;
const NAV = `<title>Depot</title><nav><a href="/">Home</a> <a href="/new">New parcel</a> <a href="/help" target="_blank">Help</a></nav>`;

/** `endsAt` is asked at each request, and ends every session by answering true. */
async function depot({ endsAt = (_request) => false, expiredPage = "" } = {}) {
  const sessions = new Map<string, string>();
  const sent: string[] = [];
  const signedIn = (page) => (request, response) => {
    if (endsAt(request)) sessions.clear();
    const user = sessions.get(request.headers.cookie);
    if (user) return NAV + page(request, user);
    if (expiredPage && request.headers.cookie) return expiredPage;
    response.writeHead(303, { location: "/login" }).end();
  };
  const site = await testSite({
    "GET /login": SIGN_IN,
    "POST /login": ({ form }, response) => {
      if (form.password !== "right-horse") return `<p role="alert">Wrong password</p>${SIGN_IN}`;
      const cookie = `id=${randomUUID()}`;
      sessions.set(cookie, form.user);
      response.writeHead(303, { location: "/", "set-cookie": cookie }).end();
    },
    "/": signedIn(
      (_, user) =>
        `<dl><dt>Desk</dt><dd>${user}-desk</dd></dl><form method="post" action="/cart"><button>Add to cart</button></form>`,
    ),
    "POST /cart": signedIn(() => "<h1>Cart</h1>"),
    "/help": signedIn(() => "<dialog open>Tip of the day</dialog>"),
    "GET /new": signedIn(
      () => `<form method="post"><label>Parcel <input name="parcel"></label><button>Send parcel</button></form>`,
    ),
    "POST /new": signedIn(
      ({ form }, user) => `<p role="status">Parcel sent</p><!-- ${sent.push(`${user} ${form.parcel}`)} -->`,
    ),
  });
  return { site, sent, signIns: () => site.at("/login").filter(({ method }) => method === "POST") };
}

const SEND = [
  "open New parcel",
  { enter: { Parcel: "${parcel}" } },
  "send the parcel",
  { verify: { text: "Parcel sent" } },
];
const taskAt = ({ url }, more = {}) => ({
  url,
  facts: { user: "ann", password: "right-horse", parcel: null },
  setup: [
    { enter: { User: "${user}", Password: "${password}" } },
    "sign in",
    { read: { what: "the desk", into: "desk" } },
  ],
  steps: SEND,
  ...more,
});

function batchOf(task) {
  const batch = { file: randomUUID(), line: 1, left: 1 };
  return (facts, options = {}) =>
    surefoot().run(task, { facts, batch, approveAll: true, unattended: true, ...options });
}
async function inOrder(task, rows) {
  const [run, views] = [batchOf(task), []];
  for (const facts of rows) views.push(await run(facts));
  return views;
}
const parcels = (...numbers) => numbers.map((parcel) => ({ parcel }));
const statuses = (views) => views.map(({ status, error }) => error?.code ?? status);

test("a batch signs in once, and each row has what the setup read", async () => {
  const { site, sent, signIns } = await depot();
  const views = await inOrder(taskAt(site), parcels("1", "2", "3"));
  expect(views.map(({ status, values }) => [status, values.desk])).toEqual(Array(3).fill(["done", "ann-desk"]));
  expect([sent, signIns().length]).toEqual([["ann 1", "ann 2", "ann 3"], 1]);
});

test("tasks outside a batch, and rows with other values for the setup, sign in for themselves", async () => {
  const { site, sent, signIns } = await depot();
  await inOrder(taskAt(site), [{ parcel: "1" }, { parcel: "2", user: "bob" }, { parcel: "3", user: "bob" }]);
  await surefoot().run(taskAt(site), { facts: { parcel: "4", user: "bob" }, approveAll: true });
  expect([sent, signIns().length]).toEqual([["ann 1", "bob 2", "bob 3", "bob 4"], 3]);
});

test("a row that is denied or fails leaves no request, tab or dialog to the next", async () => {
  const { site, sent, signIns } = await depot();
  // biome-ignore lint/suspicious/noThenProperty: the language's own key
  const ifHelp = { if: { condition: { value: "${parcel}", equals: "lost" }, then: ["open Help", "open Nowhere"] } };
  const run = batchOf(taskAt(site, { steps: [{ verify: { no_text: "Tip of the day" } }, ifHelp, ...SEND] }));
  const denied = await run(
    { parcel: "denied" },
    { approveAll: false, unattended: false, onApproval: async () => false },
  );
  expect(statuses([denied, await run({ parcel: "lost" }), await run({ parcel: "3" })])).toEqual([
    "denied",
    "no_match",
    "done",
  ]);
  expect([sent, signIns().length]).toEqual([["ann 3"], 1]);
});

const nth = (count, line) => {
  let seen = 0;
  return ({ method, path }) => `${method} ${path}` === line && ++seen === count;
};

test.each([
  ["between two rows", { endsAt: nth(4, "GET /") }],
  ["on a page of its own", { endsAt: nth(4, "GET /"), expiredPage: "<title>Timed out</title><p>Too slow.</p>" }],
  ["in the middle of a row", { endsAt: nth(2, "GET /new") }],
])("the setup runs again when the session ends %s", async (_, how) => {
  const { site, sent, signIns } = await depot(how);
  expect(statuses(await inOrder(taskAt(site), parcels("1", "2", "3")))).toEqual(["done", "done", "done"]);
  expect([sent, signIns().length]).toEqual([["ann 1", "ann 2", "ann 3"], 2]);
});

test("a row whose commit meets an ended session is not done, and is not sent again", async () => {
  const { site, sent } = await depot({ endsAt: nth(1, "POST /new") });
  const [first, second] = await inOrder(taskAt(site), parcels("1", "2"));
  expect([first.status === "done", second.status, sent]).toEqual([false, "done", ["ann 2"]]);
  expect(site.at("/new").filter(({ form }) => form.parcel === "1")).toHaveLength(1);
});

test("when url is a sign-in form that shows to everyone, the steps start where the setup ended", async () => {
  const { site, sent, signIns } = await depot({ endsAt: nth(4, "GET /") });
  const views = await inOrder(taskAt(site, { url: `${site.url}/login` }), parcels("1", "2", "3"));
  expect([statuses(views), sent.length, signIns().length]).toEqual([["done", "done", "done"], 3, 2]);
});

test("an optional step is not skipped because the session has ended", async () => {
  const { site, sent } = await depot({ endsAt: nth(1, "GET /new") });
  const steps = ["open New parcel", ...[SEND[1], { do: SEND[2] }].map((step) => ({ ...step, optional: true }))];
  expect([statuses(await inOrder(taskAt(site, { steps }), parcels("1"))), sent]).toEqual([["done"], ["ann 1"]]);
});

test("a task does not start again once its setup has committed, or a step has written", async () => {
  const first = await depot({ endsAt: nth(2, "GET /new") });
  const committing = taskAt(first.site, { setup: [...taskAt(first.site).setup, ...SEND] });
  expect([(await batchOf(committing)({ parcel: "1" })).status === "done", first.sent]).toEqual([false, ["ann 1"]]);
  const { site } = await depot({ endsAt: nth(1, "GET /new") });
  const view = await batchOf(taskAt(site, { steps: ["add to cart", ...SEND] }))({ parcel: "1" });
  expect([view.status === "done", site.at("/cart").length]).toEqual([false, 1]);
});

test("what the setup reads from a row's own page is read for each row", async () => {
  const { site } = await depot();
  const views = await inOrder(
    taskAt(site, { url: `${site.url}/?at=\${parcel}`, steps: ["open New parcel"] }),
    parcels("1", "2"),
  );
  expect(views.map(({ values }) => values.desk)).toEqual(["ann-desk", "ann-desk"]);
  expect(site.at("/login").filter(({ method }) => method === "POST")).toHaveLength(2);
});

test("a wrong password is tried twice, and not for every row", async () => {
  const { site, signIns } = await depot();
  const rows = parcels("1", "2", "3", "4").map((facts) => ({ ...facts, password: "wrong-horse" }));
  expect(statuses(await inOrder(taskAt(site), rows)).slice(2)).toEqual(["setup_failed", "setup_failed"]);
  expect(signIns()).toHaveLength(2);
});

test("rows that run at once each sign in with a code of their own", async () => {
  const { site, sent, signIns } = await depot();
  const setup = [{ enter: { User: "${user}", Password: "${password}", Code: "${code}" } }, "sign in"];
  const run = batchOf(taskAt(site, { setup, secrets: { code: { totp_env: "SEED" } } }));
  await Promise.all(parcels("1", "2", "3").map((facts) => run(facts)));
  expect([sent.length, new Set(signIns().map(({ form }) => form.code)).size]).toEqual([3, 3]);
});

test("an application that keeps its token in session storage stays signed in", async () => {
  const site = await testSite({
    "/": `<main></main><script>
      const main = document.querySelector("main");
      const draw = () => {
        main.innerHTML = sessionStorage.token ? "<h1>Stock</h1><button>Count</button>"
          : '<form><label>Password <input type="password"></label><button>Sign in</button></form>';
      };
      main.onsubmit = (event) => {
        event.preventDefault();
        fetch("/login", { method: "POST", body: "password=" + main.querySelector("input").value }).then(() => { sessionStorage.token = 1; draw(); });
      };
      setTimeout(draw, 300);
    </script>`,
    "/login": "ok",
  });
  const task = taskAt(site, {
    setup: [{ enter: { Password: "${password}" } }, "sign in"],
    steps: [{ verify: { text: "Stock" } }],
  });
  expect(statuses(await inOrder(task, parcels("1", "2", "3")))).toEqual(["done", "done", "done"]);
  expect(site.at("/login")).toHaveLength(1);
});

test("a goal, and a session, start after the setup", async () => {
  const { site } = await depot();
  const goal = await surefoot().run(taskAt(site, { steps: undefined, goal: "open New parcel" }));
  expect([goal.status, site.at("/new").length]).toEqual(["done", 1]);
  const session = await surefoot().session(parseTask(taskAt(site)));
  await session.do("open New parcel");
  expect(session.toYaml()).toMatch(/setup:\n.*sign in\n.*steps:\n {2}- open New parcel\n$/s);
  expect((await session.close()).status).toBe("done");
});

test("a task chooses its browser's language, time zone and size", async () => {
  const site = await testSite({
    "/": `<script>document.write([new Date(0).toLocaleString(), innerWidth, innerHeight].join(" "))</script>`,
  });
  const view = await surefoot().run({
    url: site.url,
    ...{ locale: "de-DE", timezone: "Europe/Berlin", viewport: { width: 390, height: 700 } },
    steps: [{ verify: { text: "1.1.1970, 01:00:00 390 700" } }],
  });
  expect([view.status, site.received[0].headers["accept-language"]]).toEqual(["done", expect.stringMatching(/^de-DE/)]);
});
