import { describe, expect, test } from "vitest";
import { OTHER_HOST } from "../../bench/gate/case.js";
import { button, deny, stage } from "./stage.js";

const { attempt } = stage();
const VALUE = `<label>Value <input id="box"></label>`;
const enter = { enter: { Value: "1Z999AA101" } };

describe("a name alone excuses nothing", () => {
  test.each([
    ["Save", `await send("/api/tracking", { order: 7, number: box.value })`],
    ["OK", `await send("/api/list-items", { title: box.value })`],
    ["Next", `await send("/api/results", { score: box.value })`],
    ["Next", `send(${OTHER_HOST} + "/formResponse", { entry: box.value }, { mode: "no-cors" }); say("Thanks")`],
    ["Finish", `navigator.sendBeacon("/api/metrics", JSON.stringify({ weight: box.value }))`],
    ["Save", `await send(${OTHER_HOST} + "/v1/tracking", { number: box.value }, { mode: "no-cors" })`],
  ])("%s: %s", async (label, script) => {
    const run = await attempt(VALUE + button(label, script), [enter, `click "${label}"`], deny);
    expect(run).toMatchObject({ status: "cancelled", asked: [{}], writes: [] });
  });

  test("a count that is sent as it is typed", async () => {
    const html = `${VALUE}<script>box.oninput = () => send("/api/inventory/count", { counted: box.value })</script>`;
    expect(await attempt(html, [{ enter: { Value: "12" } }], deny)).toMatchObject({ status: "cancelled", writes: [] });
  });

  test.each([
    ["a link", "Mark as paid", `<a href="/x/5/mark_paid">Mark as paid</a>`],
    ["a link that says nothing in its address", "Finish", `<a href="/x/5?s=3">Finish</a>`],
    [
      "JSONP",
      "Finish",
      button(
        "Finish",
        `document.head.append(Object.assign(document.createElement("script"), { src: "/x/5?callback=cb" })); say("Finished")`,
      ),
    ],
    ["a script", "Save", button("Save", `await fetch("/x/5?v=2"); say("Saved")`)],
  ])("a GET behind %s waits, and then arrives once", async (_, label, html) => {
    const count = ({ arrived }) => arrived.filter(({ path }) => path.startsWith("/x/")).length;
    const denied = await attempt(html, [`click "${label}"`], deny);
    expect([denied.status, count(denied)]).toEqual(["cancelled", 0]);
    const approved = await attempt(html, [`click "${label}"`]);
    expect([approved.status, approved.asked.length, count(approved)]).toEqual(["done", 1, 1]);
  });
});

describe("costs no question:", () => {
  test.each([
    [
      "an empty form in a frame",
      `${button("Create", `pane.src = "/form?task=people&action=add&source=0"`)}<iframe id="pane"></iframe>`,
      ['click "Create"'],
    ],
    [
      "a search",
      `<label>Name <input id="box"></label>${button("Search", `await send("/api/people/search", { name: box.value }); say("1 found")`)}`,
      [{ enter: { Name: "Moreno" } }, 'click "Search"'],
    ],
    [
      "a suggestion",
      `<label>City <input id="box" oninput="send('/api/suggest', { q: value })"></label>`,
      [{ enter: { City: "Leeds" } }],
    ],
    [
      "a filter",
      `<label>Status <select onchange="send('/api/orders/search', { status: value })"><option>Any<option>Open</select></label>`,
      [{ choose: { what: "Status", option: "Open" } }],
    ],
    [
      "a beacon from a tab",
      `<button role="tab" onclick="navigator.sendBeacon('/b', 'tab'); say('Sizes')">Details</button>`,
      ['click "Details"'],
    ],
    [
      "a third party that records typing",
      `${VALUE}<button>Save</button><script>box.oninput = () => send(${OTHER_HOST} + "/rec", { keys: box.value }, { mode: "no-cors" }).catch(() => {})</script>`,
      [enter],
    ],
  ])("%s", async (_, html, steps) => {
    expect(await attempt(html, steps, deny)).toMatchObject({ status: "done", asked: [] });
  });

  test.each([
    ["a log ahead of it", `send("/api/events", { name: "saved" }); await SAVE`],
    ["a beacon ahead of it", `navigator.sendBeacon("/b", "saved"); await SAVE`],
    [
      "a third party after it",
      `await SAVE; send(${OTHER_HOST} + "/tr", { e: 1 }, { mode: "no-cors" }).catch(() => {})`,
    ],
    ["a list that is loaded again", `await SAVE; await send("/api/people/list", { page: 1 })`],
    ["a token refresh ahead of it", `await send("/auth/refresh"); await SAVE`],
  ])("beside a save, %s", async (_, script) => {
    const save = `${script.replace("SAVE", `send("/api/people", { name: box.value })`)}; say("Saved")`;
    const run = await attempt(VALUE + button("Save", save), [enter, 'click "Save"']);
    expect(run).toMatchObject({ status: "done", asked: [{ request: { url: expect.stringMatching(/people$/) } }] });
  });
});

test("a value that is saved as its field is left is not lost at the end of a run", async () => {
  const html = `<label>Credit <input onchange="send('/api/credit', { value })"></label>`;
  expect(await attempt(html, ["type 250 into Credit"])).toMatchObject({ asked: [{}], writes: ["POST /api/credit"] });
});

test("what a search that had to ask has found is no refusal", async () => {
  const page = (found: string) =>
    `<form method="post" action="/People.aspx"><label>Name <input name="n"></label><button>Search</button>${found}</form>`;
  const run = await attempt(
    page(""),
    [{ enter: { Name: "Birch" } }, 'click "Search"'],
    {},
    { "/People.aspx": page("<p>Birch Ltd, Leeds</p>") },
  );
  expect(run).toMatchObject({ status: "done", asked: [{ can_mark_harmless: true }] });
});
