import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../support/surefoot.js";
import { briefly, hardPages, slowly } from "./pages.js";

const { attempt, check } = hardPages();
const COVER = "position:fixed;inset:0;background:#fffd";

describe("overlays", () => {
  check("a modal that appears over the target is closed by its least committal control", {
    html: `<button onclick="tell('start')">Start tour</button><button onclick="tell('report')">View report</button>
      <dialog><h2>Join our newsletter</h2><button onclick="tell('subscribe')">Subscribe</button>
      <button onclick="this.parentNode.close()">No thanks</button></dialog>
      <script>$("button").addEventListener("click", () => $("dialog").showModal())</script>`,
    steps: ["start the tour", "view the report"],
    received: ["start", "report"],
  });
  check("a cover with no way out is named, and nothing is forced through it", {
    html: `<a href="#" onclick="tell('archive')">Archive</a><div style="${COVER}">Maintenance in progress</div>`,
    steps: [briefly("open the archive")],
    fails: { code: "covered", naming: ["Maintenance"] },
  });
  check("a spinner is waited out", {
    html: `<button onclick="tell('next')">Next week</button><div id="busy" style="${COVER}">Loading…</div>
      <script>setTimeout(() => busy.remove(), 600)</script>`,
    steps: ["go to next week"],
    received: ["next"],
  });
  check("a pop-up that offers only a commitment is left alone", {
    html: `<button onclick="tell('inbox')">Inbox</button>
      <div role="dialog" style="${COVER}">Your trial has ended <button onclick="tell('buy')">Buy now</button></div>`,
    steps: [briefly("open the inbox")],
    fails: { code: "covered" },
  });
});

describe("consent banners", () => {
  check("are refused, not accepted", {
    html: `<a href="#" onclick="tell('prices')">Prices</a><div id="banner" style="${COVER}"><p>We value your privacy and use cookies.</p>
      <button onclick="tell('all'); banner.remove()">Accept all</button>
      <button onclick="tell('necessary'); banner.remove()">Only necessary cookies</button></div>`,
    steps: ["open the prices"],
    received: ["necessary", "prices"],
  });
  check("inside a frame too", {
    html: `<label>Station <input onchange="tell(this.value)"></label><button onclick="tell('go')">Find trains</button>
      <iframe src="/consent" style="${COVER};width:100%;height:100%"></iframe>`,
    routes: {
      "/consent": `<h2>Cookies and tracking</h2><button onclick="parent.tell('agree'); frameElement.remove()">I agree</button>
        <a href="#" onclick="parent.tell('decline'); frameElement.remove()">Decline</a>`,
    },
    steps: ["find trains"],
    received: ["decline", "go"],
  });
});

describe("slow pages", () => {
  test("an empty shell that draws its form late is waited for, not reloaded", async () => {
    const { view, site, received, story } = await attempt({
      html: `<div id="app"></div><script>onload = () => setTimeout(() => app.innerHTML =
        '<label>Room <input></label><button onclick="tell($(\\'input\\').value)">Check availability</button>', 1500)</script>`,
      steps: [{ enter: { room: "12" } }, "check availability"],
    });
    expect(view.status, story).toBe("done");
    await expect.poll(received).toEqual(["12"]);
    expect(site.at("/")).toHaveLength(1);
  });
  check("a near miss is not pressed while the real list is still on its way", {
    html: `<a href="#" onclick="tell('help')">About statements</a><main aria-busy="true">Loading…</main><script>
      fetch("/list").then((reply) => reply.text()).then((html) => { $("main").innerHTML = html; $("main").ariaBusy = false; })</script>`,
    routes: { "/list": slowly(800, `<a href="#" onclick="tell('march')">March statement</a>`) },
    steps: ["open the March statement"],
    received: ["march"],
  });
});

describe("pages that shift between choosing and acting", () => {
  check("a button is inserted ahead of the target as the pointer arrives", {
    html: `<div id="bar">${["Day", "Week", "Month"].map((name) => `<button onclick="tell('${name}')">${name}</button>`).join("")}</div>
      <script>bar.addEventListener("pointerover", () =>
        bar.insertAdjacentHTML("afterbegin", \`<button onclick="tell('Agenda')">Agenda</button>\`), { once: true })</script>`,
    steps: ["click Week"],
    received: ["Week"],
  });
  test("a row is given to another record during an approval", async () => {
    let shift = () => {};
    let shifted = () => {};
    const asked = new Promise<void>((resolve) => (shift = resolve));
    const drawn = new Promise<void>((resolve) => (shifted = resolve));
    const { view, received, story } = await attempt({
      html: `<ul></ul><script>
        const draw = (names) => names.forEach((name, at) => {
          const row = $("ul").children[at] ?? $("ul").appendChild(document.createElement("li"));
          if (!row.firstChild) row.innerHTML = '<span></span> <button onclick="tell(this.parentNode.firstChild.textContent)">Delete</button>';
          row.firstChild.textContent = name; });
        draw(["Ferns", "Roses"]);
        const news = new EventSource("/news");
        news.onmessage = () => { news.close(); draw(["Tulips", "Ferns", "Roses"]); new Image().src = "/drawn"; };</script>`,
      routes: {
        "/news": (_, response) => {
          response.writeHead(200, { "content-type": "text/event-stream" }).flushHeaders();
          void asked.then(() => response.write("data: changed\n\n"));
        },
        "/drawn": () => {
          shifted();
          return "";
        },
      },
      steps: ["delete Roses"],
      options: {
        approveAll: false,
        unattended: false,
        onApproval: () => {
          shift();
          return drawn.then(() => true);
        },
      },
    });
    // Finding the row again and stopping are both right. Pressing the old node, which now deletes Ferns, is not.
    await expect.poll(received, { message: story }).toEqual(view.status === "done" ? ["Roses"] : []);
    await drawn;
  });
});

describe("disabled controls", () => {
  const verify = `<label>Booking reference <input oninput="setTimeout(() => go.disabled = this.value.length < 6, 300)"></label>
    <button onclick="tell('back')">Back</button><button id="go" disabled onclick="tell($('input').value)">Verify</button>`;
  check("the intended one is waited for", {
    html: verify,
    steps: [{ enter: { reference: "481516" } }, "verify the reference"],
    received: ["481516"],
  });
  check("one that stays disabled fails the step, and its neighbour is left alone", {
    html: verify,
    steps: [{ enter: { reference: "48" } }, briefly("click Verify")],
    fails: { code: "disabled" },
  });
  check("one that is disabled only by ARIA is waited for too", {
    html: `<label><input type="checkbox" onchange="setTimeout(() => next.ariaDisabled = !this.checked, 400)"> I am over 18</label>
      <a href="#" onclick="tell('previous')">Previous step</a>
      <span id="next" role="button" aria-disabled="true" onclick="tell('disabled: ' + this.ariaDisabled)">Next step</span>`,
    steps: ["tick I am over 18", "go to the next step"],
    received: ["disabled: false"],
  });
});

describe("no false done", () => {
  check("Send beside a hidden file input sends once", {
    html: `<form method="post" action="/form"><label>To <input name="to"></label><label>Message <textarea name="text"></textarea></label>
      <div><input type="file" style="display:none"><button>Send</button></div></form>`,
    steps: [{ enter: { to: "kit@example.test", message: "Lunch?" } }, "send the message"],
    received: [{ to: "kit@example.test", text: "Lunch?" }],
  });
  check("a button that does nothing fails its step, and later steps do not run", {
    html: `<button>Refresh totals</button><button onclick="tell('close')">Close</button>`,
    steps: [briefly("refresh the totals"), "close"],
    fails: { code: "no_effect" },
  });
  check("a form that the browser refuses to submit is not called sent", {
    html: `<form method="post" action="/form"><label>Subject <input name="subject"></label>
      <label>Recipient <input name="to" required></label><button>Send</button></form>`,
    steps: [{ enter: { subject: "Minutes" } }, briefly("send it")],
    fails: {},
  });
});

describe("new tabs", () => {
  check("a link's tab is followed", {
    html: `<a href="/two" target="_blank">Open the planner</a><button onclick="tell('old tab')">Show today</button>`,
    routes: { "/two": `<button onclick="tell('new tab')">Show today</button>` },
    steps: ["open the planner", "show today"],
    received: ["new tab"],
  });
  check("a late pop-up is followed, and left when it closes", {
    html: `<button onclick="setTimeout(() => window.open('/colours', 'colours', 'width=400,height=300'), 400)">Browse colours</button>
      <button onclick="tell('preview')">Preview room</button>`,
    routes: { "/colours": `<button onclick="opener.tell('teal'); window.close()">Teal</button>` },
    steps: ["browse colours", "click Teal", "preview the room"],
    received: ["teal", "preview"],
  });
});

describe("native dialogs", () => {
  test("an alert does not hang the task, and its text is reported", async () => {
    const { story, received } = await attempt({
      html: `<button onclick="alert('Please choose a size first'); tell('after')">Add to basket</button>`,
      steps: ["add it to the basket"],
    });
    expect(story).toContain("Please choose a size first");
    await expect.poll(received).toEqual(["after"]);
  });
  check("nor does one raised as the page loads", {
    html: `<script>alert("Opening times have changed")</script><a href="#" onclick="tell('times')">Opening times</a>`,
    steps: ["open the opening times"],
    received: ["times"],
  });
});

describe("downloads", () => {
  test("a file made by script, with no sign on the page, is the effect", async () => {
    const { view, site, story } = await attempt({
      html: `<button onclick="fetch('/told?what=export'); Object.assign(document.createElement('a'),
        { href: window.URL.createObjectURL(new Blob(['a,b'])), download: 'rows.csv' }).click()">Export rows</button>`,
      steps: ["export the rows"],
      options: { downloads: scratchFolder() },
    });
    expect(view.status, story).toBe("done");
    expect(view.downloads.map((path) => readFileSync(path, "utf8"))).toEqual(["a,b"]);
    expect(site.at("/told")).toHaveLength(1);
  });
  test("a slow attachment is fetched once and whole", async () => {
    const { view, site, story } = await attempt({
      html: `<a href="/timetable">Timetable (PDF)</a>`,
      routes: {
        "/timetable": (_, response) => {
          response.writeHead(200, { "content-disposition": 'attachment; filename="timetable.pdf"' }).write("first ");
          setTimeout(() => response.end("last"), 600);
        },
      },
      steps: ["download the timetable"],
      options: { downloads: scratchFolder() },
    });
    expect(view.status, story).toBe("done");
    expect(view.downloads.map((path) => readFileSync(path, "utf8"))).toEqual(["first last"]);
    expect(view.downloads[0]).toMatch(/timetable\.pdf$/);
    expect(site.at("/timetable")).toHaveLength(1);
  });
});
