import { expect, test } from "vitest";
import { form, input, link, OTHER_HOST, scripted, send } from "../../bench/gate/case.js";
import { killedRun, plans } from "../../bench/kill/trial.js";
import type { Route } from "../support/site.js";
import { guardedPages, never } from "./support.js";

const { surefoot, attempt } = guardedPages();
const saving = (route: Route) =>
  form("", "Save", "POST /save", input("Name", "name", "Ann"), { routes: { "POST /save": route } });
const failing: Route = (_, response) => {
  response.statusCode = 504;
  return "<p>The request timed out</p>";
};
const hangUp: Route = (_, response) => void response.socket?.destroy();
const savingIn = (html: string) => form("", "Save", "POST /save", "", { html, routes: { "POST /save": hangUp } });

test("a save that is answered with an error is unknown, with the page's message", async () => {
  const { view, sent } = await attempt(saving(failing));
  expect([view.status, sent]).toEqual(["outcome_unknown", 1]);
  expect(view.error?.message).toContain("The request timed out");
  expect(await surefoot().state.journal.commits(view.id)).toMatchObject([{ state: "released" }]);
});

test("the page's own retries are dropped", async () => {
  const script = `for (let n = 0; n < 3; n++) await fetch("/save", { method: "POST", body: "name=Ann&csrf=" + n }).catch(() => {})`;
  const one = scripted("", "Save", script, "POST /save", { routes: { "POST /save": failing } });
  expect(await attempt(one)).toMatchObject({ status: "outcome_unknown", sent: 1 });
});

test("a commit that is never answered is unknown, and is not tried again", async () => {
  const task = { steps: [{ do: 'click "Save"', timeout_seconds: 1 }] };
  expect(await attempt(saving(never), { task })).toMatchObject({ status: "outcome_unknown", sent: 1 });
});

test("a commit that the server refuses is a failure", async () => {
  const refuse: Route = (_, response) => void response.writeHead(403).end();
  const { view } = await attempt(
    scripted("", "Save", send("POST /save"), "POST /save", { routes: { "/save": refuse } }),
  );
  expect([view.status, view.error?.code]).toEqual(["failed", "commit_refused"]);
});

test("reloading the answer to a form does not send it again", async () => {
  const one = saving("<h1>Saved</h1>");
  const { view, sent } = await attempt(one, { task: { steps: [...one.steps, "reload the page"] }, approveAll: true });
  expect([view.error?.code, sent]).toEqual(["repeat_refused", 1]);
});

test("the user may ask for the same thing twice, unless an earlier step ran ahead and did it", async () => {
  const html = `<button onclick="this.after('Opened')">Open</button>`;
  const one = scripted("", "Save", send("POST /save"), "POST /save", { html });
  const twice = await attempt(one, { task: { steps: ['click "Save"', 'click "Save"'] } });
  expect(twice).toMatchObject({ status: "done", asked: [{}, {}], sent: 2 });
  const ahead = await attempt(one, { task: { steps: ['click "Open", then click "Save"', 'click "Save"'] } });
  expect([ahead.view.error?.code, ahead.sent]).toEqual(["repeat_refused", 1]);
});

test.each([
  ["a form, and shows its page no key,", savingIn("<script>onkeyup = () => stop()</script>")],
  [
    "a form whose page has been written afresh",
    savingIn(
      "<script>onload = () => setTimeout(() => { document.write(document.forms[0].outerHTML); document.close() })</script>",
    ),
  ],
  ["a fetch", scripted("", "Save", send("POST /save"), "POST /save", { routes: { "/save": hangUp } })],
  [
    "a confirmed GET",
    scripted("", "Go", `if (confirm("Sure?")) await fetch("/x")`, "GET /x", { routes: { "/x": hangUp } }),
  ],
  ["a plain link", link("", "Delete", "/x", { routes: { "/x": hangUp } })],
  [
    "a fetch to another origin",
    scripted("", "Save", `await fetch(${OTHER_HOST} + "/save", { method: "PUT" })`, "PUT /save", {
      routes: { "PUT /save": hangUp },
    }),
  ],
])("the browser does not resend %s when the connection drops", async (_, one) => {
  expect(await attempt(one)).toMatchObject({ status: "outcome_unknown", sent: 1 });
});

test.each(plans(7, 3))("a run killed once $after, with a $page, sends at most once and says so", async (plan) => {
  expect((await killedRun(plan)).faults).toEqual([]);
});
