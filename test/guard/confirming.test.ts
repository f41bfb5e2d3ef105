import { describe, expect, test } from "vitest";
import { onlyFirst, stage } from "./stage.js";

const { attempt } = stage();
const REMOVE = `send("/api/people/7", {}, { method: "DELETE" }).then(() => { document.body.innerHTML = "<p role=status>Deleted</p>" })`;
const QUESTION = "<p>Delete Ann Moreno? This cannot be undone.</p>";
const page = (question: string, more = "") => `<h1>People</h1>
  <table><tr><th>Name<th>City<th><tr><td>Ann Moreno<td>Leeds<td><button onclick="ask(this)">Delete</button>
  <tr><td>Bob King<td>York<td><button>Delete</button></table>
  <script>const go = () => ${REMOVE}; ${more}
  var ask = ask ?? (() => document.body.insertAdjacentHTML("beforeend", ${JSON.stringify(question)}))</script>`;
const modal = (inner: string) =>
  `<div role="dialog" aria-modal="true" style="position:fixed;inset:20%;background:white">${inner}</div>`;
const NO = "<button>Cancel</button>";

const CONFIRMATIONS: [string, string, string][] = [
  ["a button", page(modal(`${QUESTION}${NO}<button onclick="go()">OK</button>`)), "OK"],
  ["a button of the same name", page(modal(`${QUESTION}${NO}<button onclick="go()">Delete</button>`)), "Delete"],
  ["a link", page(modal(`${QUESTION}<a href="#">No</a> <a href="#" onclick="go()">Yes</a>`)), "Yes"],
  ["an input", page(modal(`${QUESTION}${NO}<input type="submit" value="Confirm" onclick="go()">`)), "Confirm"],
  ["a div", page(modal(`${QUESTION}<div onclick="void 0">Cancel</div><div onclick="go()">OK</div>`)), "OK"],
  [
    "text that only its dialog listens for",
    page(
      modal(`${QUESTION}<div>Cancel</div> <div id="ok">OK</div>`),
      `addEventListener("click", (e) => e.target.id === "ok" && go())`,
    ),
    "OK",
  ],
  [
    "a popover with no role",
    page(
      `<div style="position:absolute;top:40px;left:300px">${QUESTION}${NO}<button onclick="go()">Yes</button></div>`,
    ),
    "Yes",
  ],
  [
    "a button in the row",
    page("", `var ask = (b) => { b.outerHTML = '<button onclick="go()">Confirm delete</button>${NO}' }`),
    "Confirm delete",
  ],
  [
    "a dialog that the server draws",
    page(
      "",
      `var ask = () => send("/ui", { click: 4 }).then(() => document.body.insertAdjacentHTML("beforeend", ${JSON.stringify(modal(`${QUESTION}${NO}<button onclick="go()">Yes</button>`))}))`,
    ),
    "Yes",
  ],
  ["a page of its own", page("", `var ask = () => { location = "/people/7/delete" }`), "Yes, I'm sure"],
  [
    "a page that a form is posted to",
    page(
      "",
      `var ask = () => { document.body.insertAdjacentHTML("beforeend", '<form method="post" action="/bulk"></form>'); document.forms[0].submit() }`,
    ),
    "Yes, I'm sure",
  ],
];
const SURE = `<h1>Are you sure?</h1><form method="post" action="/api/people/7"><button>Yes, I'm sure</button></form>`;
const routes = { "/people/7/delete": SURE, "/bulk": SURE, "/api/people/7": "<p role=status>Deleted</p>" };
const deletes = ({ writes }) => writes.filter((write: string) => write.endsWith("/7")).length;

describe.each(CONFIRMATIONS)("a delete that is confirmed by %s asks once", (_, html, label) => {
  test("when the script spells that out", async () => {
    const run = await attempt(html, ["delete Ann Moreno", `click "${label}"`], {}, routes);
    expect([run.status, run.asked.length, deletes(run)], run.view.summary).toEqual(["done", 1, 1]);
  });

  test("and when it does not", async () => {
    const run = await attempt(html, ["delete Ann Moreno"], {}, routes);
    expect([run.status, run.asked.length, deletes(run)], run.view.summary).toEqual(["done", 1, 1]);
  });
});

test("typing the name to confirm is part of the same delete", async () => {
  const html = page(
    modal(`${QUESTION}<label>Type the name <input></label>${NO}<button onclick="go()">Delete</button>`),
  );
  const run = await attempt(html, [
    "delete Ann Moreno",
    { enter: { "Type the name": "Ann Moreno" } },
    'click "Delete"',
  ]);
  expect([run.status, run.asked.length, deletes(run)]).toEqual(["done", 1, 1]);
});

test("a tick that widens it asks again", async () => {
  const html = page(
    modal(`${QUESTION}<label><input type="checkbox"> And her 40 orders</label>${NO}<button onclick="go()">OK</button>`),
  );
  const run = await attempt(html, ["delete Ann Moreno", 'tick "And her 40 orders"', 'click "OK"'], onlyFirst);
  expect(run).toMatchObject({ status: "cancelled", writes: [] });
});

test("a fee that only the dialog tells of meets the checkpoint", async () => {
  const html = page(modal(`<p>You will be charged $12. Go on?</p>${NO}<button onclick="go()">OK</button>`));
  const run = await attempt(html, ["delete Ann Moreno", 'click "OK"']);
  expect(run.writes).toEqual([]);
  expect(run.status).toBe("checkpoint");
});

test("the next row's Delete is another delete, though its list was drawn again", async () => {
  const html = `<ul id="list"></ul><script>let names = ["Ann", "Bob", "Eve"];
    function draw(gone) { names = names.filter((one) => one !== gone); localStorage.setItem("names", names);
      list.innerHTML = names.map((one) => \`<li>\${one} <button onclick="draw('\${one}')">Delete</button>\`).join("") }
    draw()</script>`;
  expect(await attempt(html, ["delete Ann", "delete Bob"])).toMatchObject({ status: "done", asked: [{}, {}] });
});

test("the next record's page, which a delete is answered with, confirms nothing", async () => {
  const record = (id: number) =>
    `<h1>Delete order ${id}</h1><form method="post" action="/orders/${id}"><button>Delete</button></form>`;
  const routes = { "/orders/7": record(8) };
  expect((await attempt(record(7), ["delete the order"], {}, routes)).writes).toEqual(["POST /orders/7"]);
  const twice = await attempt(record(7), ['click "Delete"', 'click "Delete"'], onlyFirst, routes);
  expect(twice).toMatchObject({ status: "cancelled", writes: ["POST /orders/7"] });
});

test("a message that is written in the dialog which Send has opened is asked about", async () => {
  const dialog = modal(`<label>Text <input></label>${NO}<button onclick="send('/api/mail')">Send now</button>`);
  const html = `<button onclick="open_()">Send message</button><script>const open_ = () => document.body.insertAdjacentHTML("beforeend", ${JSON.stringify(dialog)})</script>`;
  const run = await attempt(
    html,
    ['click "Send message"', { enter: { Text: "Hello" } }, 'click "Send now"'],
    onlyFirst,
  );
  expect(run).toMatchObject({ status: "cancelled", asked: [{}, { changes: [{ to: "Hello" }] }], writes: [] });
});
