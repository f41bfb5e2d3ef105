import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { briefly, hardPages, slowly } from "../hard-pages/pages.js";
import type { Route } from "../support/site.js";
import { scratchFolder } from "../support/surefoot.js";
import { json, SENT, send } from "./saving.js";

const { attempt, checkWording: check } = hardPages();

describe("no task is done while its question is open", () => {
  const asked = { fails: { code: "no_effect", naming: ["no step answered"] } };
  const freeze = `<button onclick="ask.hidden = false">Freeze</button> <a href="/away">Away</a>
    <div id="ask" role="alertdialog" hidden>Stop this card for now? <button onclick="ask.hidden = true">Not yet</button>
    <button onclick="tell('frozen'); ask.hidden = true">Go ahead</button></div>`;
  check("when it is the last thing on the page", { html: freeze, steps: ["click Freeze"], ...asked });
  check("when a later step leaves it", {
    html: freeze,
    routes: { "/away": "Away" },
    steps: ["click Freeze", "open Away"],
    ...asked,
  });
  check("when it is the server that asks", {
    html: `<form method="post" action="/form"><button>Save</button></form>`,
    routes: {
      "POST /form": `<h1>Overwrite the old rota?</h1><form method="post" action="/form"><button>Yes</button></form>`,
    },
    steps: ["click Save"],
    received: [{}],
    ...asked,
  });
  check("but it is once a step has answered", {
    html: freeze,
    steps: ["click Freeze", "click Go ahead"],
    received: ["frozen"],
  });
  check("and a form in a dialog is no question", {
    html: `<button onclick="$('dialog').showModal()">New rota</button>
      <dialog>What is it called? <input aria-label="Name"><button>Cancel</button><button>Create</button></dialog>`,
    steps: ["click New rota"],
  });
});

describe("no task is done", () => {
  const nothingSent = { fails: { code: "no_effect" } };
  check("after an approved press that only changed the page", {
    html: `<ul><li>Old rota <button onclick="this.parentNode.replaceWith('Deleted')">Delete</button></ul>`,
    steps: ["delete the old rota", { verify: { text: "Deleted" } }],
    ...nothingSent,
  });
  check("after a Save that only greyed itself out", {
    html: `<label>Title <input></label><button onclick="this.disabled = true">Save</button>`,
    steps: [{ enter: { title: "Rota" } }, "save"],
    ...nothingSent,
  });
  check("on a class that no style draws, and a tracker's request", {
    html: `<button onclick="document.body.classList.add('seen-1'); fetch('/analytics/collect')">Refresh</button>`,
    steps: ["click Refresh"],
    ...nothingSent,
  });
  check("on the same text written again", {
    html: `<p>3 rows</p><button onclick="$('p').textContent = '3 rows'; document.body.append(document.createElement('div'))">Refresh</button>`,
    steps: ["click Refresh"],
    ...nothingSent,
  });
  check("unless a later press saves what was removed", {
    html: `<form method="post" action="/form"><p>Spare line <input type="hidden" name="line" value="1">
      <button type="button" onclick="this.parentNode.remove()">Remove</button></p><button>Save</button></form>`,
    steps: ["remove the spare line", "save"],
    received: [{}],
  });
});

describe("a write that is put off", () => {
  const debounced = (ms: number) =>
    `<label>Title <input oninput="clearTimeout(this.t); this.t = setTimeout(() => ${send()}, ${ms})"></label>
    <button onclick="location = '/away'">Overview</button>`;
  const typing = { enter: { title: "Rota" } };
  check("is waited for at the end", { html: debounced(1600), steps: [typing], received: SENT });
  check("and before a button leaves the page", {
    html: debounced(1600),
    routes: { "/away": "Away" },
    steps: [typing, "click Overview"],
    received: SENT,
  });
  check("and while an offer to undo counts down", {
    html: `<p>Rota <button id="pin">Pin</button></p><script>pin.onclick = () => { let left = 7;
      pin.outerHTML = '<a href="#">Undo</a>'; const timer = setInterval(() => --left || (clearInterval(timer), ${send()}), 500) }</script>`,
    steps: ["click Pin"],
    received: SENT,
  });
  check("fails the task when it is past the limit", {
    html: debounced(90_000),
    steps: [typing],
    fails: { code: "commit_lost", naming: ["30 s"] },
  });
  check("is not what an idle limit is", {
    html: `<label>Title <input></label><script>let idle; (oninput = () => { clearTimeout(idle); idle = setTimeout(() => ${send()}, 120000) })()</script>`,
    steps: [typing],
  });
});

describe("a page whose data is on its way", () => {
  const table = (script: string) => `<h1>Guests</h1><table><thead><tr><th>Name<th>Room<tbody id="rows"></table>
    <script>const fill = () => rows.innerHTML = '<tr><td>Kit<td>4'; ${script}</script>`;
  const extract = { extract: { what: "the guests", into: "guests" } };
  const values = { guests: [{ Name: "Kit", Room: "4" }] };
  check("is read once a timer has drawn it", { html: table("setTimeout(fill, 1200)"), steps: [extract], values });
  check("is not taken for empty when it never comes", {
    html: table("fetch('/rows').then(fill)"),
    routes: { "/rows": () => new Promise(() => {}) },
    steps: [briefly(extract)],
    fails: { code: "timeout", naming: ["/rows"] },
  });
  check("or when it failed", {
    html: table("fetch('/rows').then(({ ok }) => ok && fill())"),
    routes: { "/rows": json({}, 502) },
    steps: [{ verify: { no_text: "Kit" } }],
    fails: { code: "timeout", naming: ["/rows failed"] },
  });
  check("is not kept waiting by a long poll", {
    html: table("fill(); fetch('/poll')"),
    routes: { "/poll": () => new Promise(() => {}) },
    steps: [briefly(extract)],
    values,
  });
  check("and the view that is being left proves nothing", {
    html: `<p id="state">Paid</p><button onclick="location.hash = 2; setTimeout(() => state.textContent = 'Overdue', 1100)">Next</button>`,
    steps: ["click Next", { verify: { text: "Paid" }, timeout_seconds: 2 }],
    fails: { code: "condition_failed" },
  });
  check("nor does a value that is about to be replaced", {
    html: `<dl><dt>Total<dd id="sum">10</dl><button onclick="this.disabled = true; fetch('/sum').then(() => setTimeout(() => sum.textContent = 25, 300))">Recalculate</button>`,
    routes: { "/sum": slowly(400, "") },
    steps: ["click Recalculate", { read: { what: "the total", into: "total" } }],
    values: { total: "25" },
  });
});

describe("a download", () => {
  const pdf: Route = (_, response) =>
    void response.writeHead(200, { "content-type": "application/pdf" }).end("%PDF-1.4 rota");

  test.each([
    ["in the same tab", `<a href="/rota.pdf">Download rota</a>`],
    ["in a new tab, by a link that only names it", `<a href="/rota.pdf" target="_blank">Rota</a>`],
    [
      "from a script's own bytes",
      `<button onclick="window.open(window.URL.createObjectURL(new Blob(['%PDF-1.4 rota'], { type: 'text/plain' })))">Download rota</button>`,
    ],
  ])("of a file that the browser would show %s is saved", async (_, html) => {
    const options = { downloads: scratchFolder() };
    const { view, story } = await attempt({
      html,
      routes: { "/rota.pdf": pdf },
      steps: ["download the rota"],
      options,
    });
    expect(view.status, story).toBe("done");
    expect(view.downloads.map((path) => readFileSync(path, "utf8"))).toEqual(["%PDF-1.4 rota"]);
  });

  check("that saves no file has failed", {
    html: `<button onclick="this.after('We will email it to you')">Download rota</button>`,
    steps: [briefly("download the rota")],
    fails: { code: "no_effect", naming: ["No file"] },
  });
  check("and so has one that is left to steps which save none", {
    html: `<button onclick="$('p').hidden = false">Download</button><p hidden><button onclick="tell('csv')">As CSV</button>`,
    steps: ["download", "click As CSV"],
    received: ["csv"],
    fails: { code: "no_effect", naming: ["saved no file"] },
  });
});
