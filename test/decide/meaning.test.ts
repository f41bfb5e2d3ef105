import { afterAll, expect, test } from "vitest";
import type { TaskInput } from "../../src/index.js";
import { sharedSurefoot, testSite } from "../support/surefoot.js";
import { type Scripted, serveSystemOne } from "../support/system-one.js";

// Each question of meaning reaches Jev, and its answer is what happens. The answers are scripted.

const jev = await serveSystemOne();
afterAll(jev.close);
const surefoot = sharedSurefoot({ ...jev.settings, step_timeout_seconds: 2 });
const TELL = `<meta charset="utf-8"><script>function tell(what) { fetch("/told?what=" + encodeURIComponent(what)); document.body.append(".") }</script>`;

/** `answers` are keyed by words of a question, or by the start of its id. */
async function run(html: string, steps: unknown[], answers: Record<string, Scripted> = {}) {
  jev.asked.length = 0;
  jev.options.answer = (id, { instructions }) =>
    Object.entries(answers).find(([key]) => id.startsWith(key) || JSON.stringify(instructions).includes(key))?.[1];
  const site = await testSite({ "/": TELL + html, "/told": "" });
  await surefoot().memory.forget(site.url);
  const again = async () => {
    const view = await surefoot().run({ url: site.url, steps } as TaskInput, { approveAll: true, unattended: true });
    return { ...view, told: site.at("/told").map(({ query }) => query.what) };
  };
  return { ...(await again()), again };
}

const buttons = (...labels: string[]) =>
  labels.map((label) => `<button onclick="tell(this.textContent)">${label}</button>`).join("");
const QUANTITY = `<label>Quantity <input onchange="tell(this.value)"></label>`;

test("the operation, the value and the control cost one request, and none the next time", async () => {
  const answers = { "What kind of action": /^Typing a value/, "Which words": /^5$/, "Which control": /Quantity/ };
  const first = await run(QUANTITY + buttons("Save"), ["Gib 5 als Menge ein"], answers);
  expect(first).toMatchObject({ status: "done", told: ["5"], usage: { decisions: 1 } });
  expect(await first.again()).toMatchObject({ status: "done", told: ["5", "5"], usage: { decisions: 0 } });
});

test("forms that leave no doubt cost no request", async () => {
  const html = `<p>Ready</p><script>onkeydown = ({ key }) => tell(key)</script>`;
  const view = await run(html, ["press Escape", "wait 10 ms", 'I should see "Ready"', "reload the page"]);
  expect([view.status, view.told, jev.asked]).toEqual(["done", ["Escape"], []]);
});

test("a sentence that looks like typing may be a press", async () => {
  const html = `<label>Progress <input></label>${buttons("Join call")}`;
  const answers = { "Which option says": /^do /, "What kind of action": /^Clicking/, "Which control": /Join call/ };
  expect(await run(html, ["enter the meeting in progress"], answers)).toMatchObject({
    status: "done",
    told: ["Join call"],
  });
});

test.each([
  [/^do ‹save and close›$/, ["Finish"]],
  [/^do ‹save›/, ["Finish", "Finish"]],
])("where a clause ends: %s", async (reading, told) => {
  const answers = { "Which option says": reading, "What kind of action": /^Clicking/, "Which control": /Finish/ };
  expect(await run(buttons("Finish"), ["save and close"], answers)).toMatchObject({ status: "done", told });
});

test("which suggestion to take", async () => {
  const html = `<label>From <input role="combobox" aria-autocomplete="list" oninput="places.hidden = false"></label>
    <ul id="places" role="listbox" hidden onclick="tell(event.target.textContent); this.hidden = true"><li role="option">Nice (NCE)</li><li role="option">New York (JFK)</li></ul>`;
  const view = await run(html, [{ enter: { from: "NYC" } }], { "Which option means": /New York/ });
  expect(view).toMatchObject({ status: "done", told: ["New York (JFK)"] });
});

test("which option a sentence names, from a select that is shown with its options", async () => {
  const html = `<select aria-label="Sort" onchange="tell(this.value)"><option>Newest<option>Price: low to high</select>`;
  const answers = { "What kind of action": /^Clicking/, "Which option means": /low to high/ };
  expect(await run(html, ["sort by cheapest first"], answers)).toMatchObject({
    status: "done",
    told: ["Price: low to high"],
  });
  expect(JSON.stringify(jev.asked[0].questions)).toContain("offering 'Newest | Price: low to high'");
});

test("a control of any role is a candidate", async () => {
  const html = ["Basic", "Pro"]
    .map((name) => `<div style="cursor:pointer" onclick="tell('${name}')">${name} plan</div>`)
    .join("");
  expect(await run(html, ["tick the Pro plan"])).toMatchObject({ status: "done", told: ["Pro"] });
});

test("any run of words can be read", async () => {
  const answers = { partial_text: 0.9, "Which option is the value": /^'Leeds depot/, "Which words": /^Leeds$/ };
  const view = await run(
    "<p>Leeds depot will dispatch it</p>",
    [{ read: { what: "the town", into: "town" } }],
    answers,
  );
  expect(view.values).toEqual({ town: "Leeds" });
});

test.each([
  ["Das hat leider nicht geklappt", 0.05, "failed"],
  ["Error log emptied", 0.95, "done"],
])("whether the notice %j is a failure", async (notice, went_through, status) => {
  const html = `<p role="alert" id="toast"></p><button onclick="toast.textContent = '${notice}'">Go</button>`;
  expect((await run(html, ["click Go"], { went_through })).status).toBe(status);
});

test("which button confirms", async () => {
  const html = `<button onclick="ask.showModal()">Delete</button><dialog id="ask" onclick="this.close()">Wirklich?${buttons("Lieber nicht", "Weg damit")}</dialog>`;
  expect(await run(html, ["click Delete"], { "goes ahead": /Weg damit/ })).toMatchObject({
    status: "done",
    told: ["Weg damit"],
  });
});

test("which button dismisses", async () => {
  const html = `${buttons("Report")}<dialog id="ad" onclick="this.close()">${buttons("Kyllä kiitos", "Ei nyt")}</dialog><script>ad.showModal()</script>`;
  expect(await run(html, ["click Report"], { "pop-up": /Ei nyt/ })).toMatchObject({
    status: "done",
    told: ["Ei nyt", "Report"],
  });
});

test("whether a page wants a person", async () => {
  const html = `<h1>Kirjaudu</h1><form><input aria-label="Tunnus"><input type="password" aria-label="Salasana"></form>`;
  const view = await run(html, ["click Orders"], { fits: 0.02, "Must a person": /signing in/ });
  expect([view.status, view.summary]).toEqual(["cancelled", expect.stringContaining("sign")]);
});

test("nothing is pressed while it is unsure that anything fits", async () => {
  const view = await run(buttons("Report"), ["click Report card"], { fits: 0.6, "Must a person": "none" });
  expect([view.error?.code, view.told]).toEqual(["no_match", []]);
});

test("a statement is judged on no guessed label and no closed menu", async () => {
  const html = `<style>li ul { display: none } li:hover ul { display: block }</style>
    <nav><ul><li><a href="#">More</a><ul><li><a href="/refunded">Refunded</a></ul></ul></nav><div>Shipped</div><div>Cancelled</div>`;
  await run(html, [{ verify: "the order has left" }]);
  const shown = JSON.stringify(jev.asked[0].state);
  expect(shown).toContain("Cancelled");
  expect(shown).not.toMatch(/Shipped: Cancelled|Refunded/);
});
