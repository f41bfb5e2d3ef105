import { describe, expect, test } from "vitest";
import { parseTaskText } from "../../src/index.js";
import { briefly, form, hardPages } from "./pages.js";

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
  check("when only the page's own clock moved", {
    html: `<button>Refresh</button><p id="clock"></p><script>setInterval(() => clock.textContent = Date.now(), 30)</script>`,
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
