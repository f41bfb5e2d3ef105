import { describe, expect, test } from "vitest";
import { parseTaskText } from "../../src/index.js";
import { briefly, ELSEWHERE, form, hardPages } from "./pages.js";

const { attempt, check, surefoot } = hardPages();

describe("no success is claimed", () => {
  check("when the sign-in form comes back without a word", {
    html: `<form method="post" action="/login"><input aria-label="Email"><input type="password" aria-label="Password"><button>Sign in</button></form>`,
    routes: {
      "POST /login": `<form method="post" action="/login"><input aria-label="Email"><input type="password" aria-label="Password"><button>Sign in</button></form>`,
    },
    steps: [{ enter: { email: "kit@example.test", password: "not-the-one" } }, "sign in"],
    fails: { code: "page_refused", naming: ["came back"] },
  });
  check("when the browser holds a form back", {
    html: form(`<label>City <input name="city" required></label>`),
    steps: ["save"],
    fails: { code: "page_refused", naming: ["City"] },
  });
  check("when a script answers with an error", {
    html: `<button onclick="$('p').textContent = 'Choose a size first'">Next</button><p class="field-error"></p>`,
    steps: ["click Next"],
    fails: { code: "page_refused", naming: ["Choose a size first"] },
  });
  const saves = (send: string) =>
    `<button onclick="${send}; document.body.append('Saved')">Save</button>`.replaceAll("URL", `'${ELSEWHERE}/form'`);
  check("when a write fails its CORS preflight, and the page says nothing", {
    html: saves("fetch(URL, { method: 'PUT', body: '{}' }).catch(() => {})"),
    routes: { "OPTIONS /form": "" },
    steps: ["save"],
    received: [{}],
    fails: { code: "commit_lost", naming: ["PUT http://elsewhere.test", "surefoot harmless"] },
  });
  check("when the page's content security policy stops its write", {
    html: `<meta http-equiv="Content-Security-Policy" content="connect-src 'self'">
      ${saves("const request = new XMLHttpRequest(); request.open('POST', URL); request.send('a=1')")}`,
    steps: ["save"],
    fails: { code: "commit_lost" },
  });
  check("when only the page's own clock moved", {
    html: `<button>Refresh</button><p id="clock"></p><script>setInterval(() => clock.textContent = Date.now(), 30)</script>`,
    steps: ["click Refresh"],
    fails: { code: "no_effect" },
  });
  check("when only a tracker answered the click", {
    html: `<button>Refresh</button><script>onclick = ({ target }) => {
      target.dataset.seenAt = Date.now();
      document.body.append(Object.assign(document.createElement("img"), { hidden: true }));
    }</script>`,
    steps: ["click Refresh"],
    fails: { code: "no_effect" },
  });
  check("when a custom select closes without taking the option", {
    html: `<div role="combobox" aria-label="Size" onclick="list.hidden = false">Small</div>
      <ul id="list" role="listbox" hidden onclick="this.hidden = true"><li role="option">Large</li></ul>`,
    steps: [{ choose: { what: "size", option: "Large" } }],
    fails: { code: "value_refused" },
  });
  check("when the control that turns the page is misnamed", {
    html: `<table><caption>Guests</caption><tr><th>Name<th>Room<tr><td>Kit<td>4</table><a href="/2">Older</a>`,
    steps: [{ extract: { what: "the guests", into: "guests", next: "Continue to checkout" } }],
    fails: { code: "no_match", naming: ["next: Older"] },
  });
});

describe("a step that only raises a question goes on to answer it", () => {
  const row = (onclick: string) => `<ul><li>Old report <button onclick="${onclick}">Delete</button></ul>`;
  const answers = `Really delete? <button>Cancel</button> <button onclick="tell('deleted')">Yes</button>`;
  check("in a bubble", {
    html: `${row("ask.hidden = false")}<div id="ask" role="tooltip" hidden>${answers}</div>`,
    steps: ["delete the old report"],
    received: ["deleted"],
  });
  check("in the row itself", {
    html: `${row("this.replaceWith(ask.content)")}<template id="ask"><span>${answers}</span></template>`,
    steps: ["delete the old report"],
    received: ["deleted"],
  });
  const asking = {
    html: `<ul><li>Old report <a href="/ask">Delete</a></ul>`,
    routes: {
      "/ask": `<h1>Are you sure?</h1><form method="post" action="/form"><button name="sure" value="yes">Yes, delete</button></form>`,
    },
  };
  check("on a page of its own", { ...asking, steps: ["delete the old report"], received: [{ sure: "yes" }] });
  check("unless the step said only to click, and then the task is not done", {
    ...asking,
    steps: ["click Delete"],
    fails: { code: "no_effect", naming: ["Are you sure?"] },
  });
});

describe("look-alikes that cannot be used", () => {
  check("a drawer that has slid off the window", {
    html: `<div style="position:fixed;inset:0 auto 0 0;width:200px;transform:translateX(-100%)"><button onclick="tell('drawer')">Help</button></div>
      <button onclick="tell('bar')">Help</button>`,
    steps: ["click Help"],
    received: ["bar"],
  });
  check("a button under the panel that holds its namesake", {
    html: `<button onclick="tell('under')">Preview</button>
      <div style="position:fixed;inset:0 50% 0 0;padding-top:90px;background:#fff"><button onclick="tell('panel')">Preview</button></div>`,
    steps: ["click Preview"],
    received: ["panel"],
  });
});

describe("unusual markup", () => {
  check("a box whose state is only a class is set, not toggled", {
    html: `<script>const flip = (box) => tell(box.id + box.classList.toggle("checked"))</script>
      <p><span id="a" class="checkbox checked" onclick="flip(this)" style="padding:0 8px;border:1px solid"></span> Aisle seat
      <p><span id="b" class="checkbox checked" onclick="flip(this)" style="padding:0 8px;border:1px solid"></span> Extra bag`,
    steps: ["tick Aisle seat", "untick Extra bag"],
    received: ["bfalse"],
  });
  check("a row's menu that is drawn elsewhere", {
    html: `<table>${["Alpha", "Beta"].map((name) => `<tr><td>${name}<td><button aria-haspopup="true" onclick="openFor('${name}')">More</button>`).join("")}</table>
      <script>const openFor = (name) => document.body.insertAdjacentHTML("beforeend",
        '<div role="menu"><div role="menuitem" onclick="tell(this.dataset.name)" data-name="' + name + '">Rename</div></div>')</script>`,
    steps: ["rename Beta"],
    received: ["Beta"],
  });
  check("an editor whose label stands above its toolbar", {
    html: `<p>Notes</p><div role="toolbar" style="height:90px"><span>Heading</span></div>
      <div><div id="notes" contenteditable style="min-height:40px"></div></div><p>Other</p><textarea></textarea>
      <button onclick="tell(notes.textContent)">Preview</button>`,
    steps: [{ enter: { notes: "Bring keys" } }, "click Preview"],
    received: ["Bring keys"],
  });
  check("a sentence with a clickable word in it is still one sentence", {
    html: `<p>The parking <span onclick="this.remove()">fee</span> is 12 EUR a night.</p><p>Room 204</p>`,
    steps: [{ read: { what: "the parking fee", into: "fee" } }],
    values: { fee: "12 EUR" },
  });
  check("an invitation to write that becomes a field", {
    html: `<div style="cursor:text" onclick="this.outerHTML = '<textarea></textarea>'; $('textarea').focus()">Write a comment…</div>
      <button onclick="tell($('textarea').value)">Preview</button>`,
    steps: [{ enter: { comment: "Looks right" } }, "click Preview"],
    received: ["Looks right"],
  });
  check("a page that takes the names of built-in objects for its own", {
    html: `<script>function Map() {} var Node = 1, Range = 2, Set = 3</script>Town <input><button onclick="tell($('input').value)">Show</button>`,
    steps: [{ enter: { town: "Leeds" } }, "click Show"],
    received: ["Leeds"],
  });
});

describe("budgets", () => {
  const counter = `<button onclick="tell('more')">More</button>`;
  check("of actions", {
    html: counter,
    steps: ["click More", "click More", "click More"],
    task: { budget: { actions: 2 } },
    received: ["more", "more"],
    fails: { code: "budget", naming: ["2 actions"] },
  });
  check("of decisions", {
    html: counter,
    steps: ["click More", briefly("press the More button")],
    task: { budget: { decisions: 1 } },
    received: ["more"],
    fails: { code: "budget", naming: ["1 decisions"] },
  });
  check("of seconds", {
    html: counter,
    steps: [{ wait_for: { text: "Never" }, timeout_seconds: 40 }],
    task: { budget: { seconds: 1 } },
    fails: { code: "budget", naming: ["1 seconds"] },
  });
});

test("a task as Windows and a word processor leave it makes the same run", async () => {
  const { site, received } = await attempt({
    html: form(`<label>Café name <input name="cafe"></label><label>Opens <input type="date" name="opens"></label>
      <label>Seats <input type="number" name="seats"></label>`),
    steps: [{ enter: { "Café name": "Zoë's", opens: "2027-03-14", seats: "1280" } }, 'click "Save"'],
  });
  const typed = `\ufeffURL: ${site.url}\nSteps:\n  - Enter:\n      CAFE\u0301 NAME: Zoë's\n      Opens: March 14, 2027\n      seats: 1,280\n  - Click “save”\n`;
  const view = await surefoot().run(parseTaskText(typed.replaceAll("\n", "\r\n")), { approveAll: true });
  expect(view.status, view.summary).toBe("done");
  const sent = { cafe: "Zoë's", opens: "2027-03-14", seats: "1280" };
  expect(received()).toEqual([sent, sent]);
});
