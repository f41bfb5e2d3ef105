import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { hardPages } from "../hard-pages/pages.js";
import type { Route } from "../support/site.js";
import { scratchFolder } from "../support/surefoot.js";
import { json, posted, redirect, SAVE, SENT, SIGN_IN, scripted, send, showing } from "./saving.js";

const { checkWording: check, attempt } = hardPages();
const open = (...naming: string[]) => ({ fails: { code: "no_effect", naming } });
const refused = (...naming: string[]) => ({ received: SENT, fails: { code: "page_refused", naming } });

describe("a page that wants more has not done the step", () => {
  const popover = `<h1>Harbour project</h1><button onclick="pop.hidden = false">Archive</button>
    <div id="pop" hidden><label>Reason <input></label><button onclick="tell('archived')">Confirm</button><button>Cancel</button></div>`;
  check("a form has opened", { html: popover, steps: ["archive the project"], ...open("Confirm") });
  check("on a page of its own", {
    html: `<h1>Claim 7</h1><a href="/why">Reject</a>`,
    routes: {
      "/why": `<h1>Why?</h1><form method="post" action="/form"><label>Note <textarea name="note"></textarea></label><button>Submit</button></form>`,
    },
    steps: ["reject the claim"],
    ...open("Submit"),
  });
  check("but later steps may fill it in", {
    html: popover,
    steps: ["archive the project", { enter: { reason: "Over" } }, "click Confirm"],
    received: ["archived"],
  });
  check("a conflict offers ways out", {
    html: showing(`<p>Version 8 is on the server.</p><button>Keep mine</button><button>Take the other</button>`),
    steps: SAVE,
    received: SENT,
    ...open("Keep mine"),
  });
  check("though the server has said OK", {
    html: showing(`<p>Looks like the notice Rota 2.</p><button>Create anyway</button>`),
    routes: { "POST /form": json({ ok: true, similar: [2] }) },
    steps: SAVE,
    received: SENT,
    ...open("anyway"),
  });
  check("what is about to be sent is shown", {
    html: `<form method="post" action="/form"><label>Title <input name="title"></label><button>Save</button></form>`,
    routes: {
      "POST /form": `<h1>Check your answers</h1><p>Rota</p><form method="post" action="/last"><button>Accept and send</button></form>`,
    },
    steps: SAVE,
    received: SENT,
    ...open("Check your answers"),
  });
  check("a part has been saved, and a step is left", {
    html: `<form method="post" action="/form"><label>Title <input name="title"></label><button>Submit claim</button></form>`,
    routes: {
      "POST /form": `<h1>Declaration</h1><p>Details saved.</p><form method="post"><label><input type="checkbox" required> All true</label><button>Sign and finish</button></form>`,
    },
    steps: [{ enter: { title: "Rota" } }, "submit the claim"],
    received: SENT,
    ...open("Sign and finish"),
  });
  check("a code is asked for", {
    html: showing(`<p>We sent you a one-time code.</p><label>Verification code <input></label><button>Verify</button>`),
    steps: SAVE,
    received: SENT,
    ...open("Verify"),
  });
  check("but a saved record may have buttons of its own", {
    html: `<form method="post" action="/form"><label>Title <input name="title"></label><button>Save</button></form>`,
    routes: { "POST /form": `<h1>Rota</h1><button>Confirm order</button><button>Cancel order</button>` },
    steps: SAVE,
    received: SENT,
  });
});

describe("an answer that does not call itself an error", () => {
  for (const words of [
    "Your edit was discarded.",
    "This notice is checked out to Kit.",
    "The notice changed while you were editing.",
    "Sent to 0 recipients.",
    "4 added, 2 skipped.",
  ])
    check(words, { html: showing(`<p>${words}</p>`), steps: SAVE, ...refused(words) });
  for (const words of [
    "Saved, 0 skipped.",
    "Saved. Balance: $0 due.",
    "Notice saved. It has no date, so it cannot be shown yet.",
    "We will take it from here, Kit.",
  ])
    check(`but not ${words}`, { html: showing(`<p>${words}</p>`), steps: SAVE, received: SENT });
  for (const html of [
    `<p style="background:#fff3cd">December was closed by Kit.</p>`,
    "<p>Bookings end two days ahead.</p>",
  ])
    test(`a reason that is not understood is no success: ${html}`, async () => {
      const { view } = await attempt({ html: showing(html), steps: SAVE });
      expect(view.status).toBe("outcome_unknown");
    });
  check("nor what an earlier step asked for", {
    html: `<button onclick="ask.hidden = false">Cancel booking</button><p id="out" role="status"></p><div id="ask" hidden><label>Reason <input></label>
      <button onclick="${send()}.then(() => { ask.hidden = true; out.textContent = 'Booking cancelled' })">Confirm</button></div>`,
    steps: ["cancel the booking", { enter: { reason: "Rain" } }, "click Confirm"],
    received: SENT,
  });
  check("as a button that counts them", {
    html: showing("<button>2 problems</button>"),
    steps: SAVE,
    ...refused("2 problems"),
  });
  check("from a timer of the page that comes back", {
    html: posted(),
    routes: {
      "POST /form": `${posted()}<p id="out"></p><script>setTimeout(() => out.textContent = 'Title is taken', 1200)</script>`,
    },
    steps: SAVE,
    ...refused("taken"),
  });
  check("in a shadow root that the markup declares", {
    html: scripted(
      `out.setHTMLUnsafe('<x-note><template shadowrootmode="open"><p>Title is taken</p></template></x-note>')`,
    ),
    steps: SAVE,
    ...refused("taken"),
  });
  check("in a frame that the form loads", {
    html: `<form method="post" action="/form" target="reply"><label>Title <input name="title"></label><button>Save</button></form><iframe name="reply"></iframe>`,
    routes: { "POST /form": `<p style="color:#c00">That title is reserved</p>` },
    steps: SAVE,
    ...refused("reserved"),
  });
  check("as JSON inside a string", {
    html: scripted("out.textContent = 'Thanks'"),
    routes: { "POST /form": json({ d: JSON.stringify({ Success: false, Message: "Locked" }) }) },
    steps: SAVE,
    received: SENT,
    fails: { code: "commit_refused", naming: ["Locked"] },
  });
  check("once a queued job has run", {
    html: scripted(`out.textContent = 'Import queued'; let ticks = 0;
      const poll = setInterval(async () => { await fetch('/job'); if (++ticks < 3) return;
        clearInterval(poll); out.textContent = 'Import failed' }, 1300)`),
    routes: { "/job": "" },
    steps: SAVE,
    ...refused("Import failed"),
  });
  check("by putting a deleted row back", {
    html: `<ul id="list"></ul><script>const draw = (names) => list.innerHTML = names.map((name) => '<li>' + name + ' <button>Delete</button>').join('');
      draw(['Rota', 'Menu']); list.onclick = async () => { draw(['Menu']); await ${send()}; draw(['Rota', 'Menu']) }</script>`,
    steps: ["delete Rota"],
    ...refused("still in it"),
  });
});

describe("a page that saves by itself", () => {
  const editor = (script: string) =>
    `<label>Title <input id="box"></label><p id="state"></p><script>${script}</script>`;
  const steps = [{ enter: { title: "Rota" } }];
  check("is given a turn of its own clock", {
    html: editor(
      `let last = ''; setInterval(() => { if (box.value !== last) fetch('/form', { method: 'POST', body: 'title=' + (last = box.value) }) }, 4000)`,
    ),
    steps,
    received: SENT,
  });
  check("and may say that it has not", {
    html: editor(`box.oninput = () => state.textContent = 'Offline, 1 change pending'`),
    steps,
    fails: { code: "page_refused", naming: ["Offline"] },
  });
});

describe("a saved file is what it is named as", () => {
  const download = async (name: string, file: Route) => {
    const downloads = scratchFolder();
    const html = `<a href="/file" download="${name}">Download the report</a>`;
    const { view } = await attempt({
      html,
      routes: { "/file": file },
      steps: ["download the report"],
      options: { downloads },
    });
    return { view, kept: readdirSync(downloads) };
  };
  const xml: Route = (_, response) =>
    void response.end("<?xml version='1.0'?><Error><Code>AccessDenied</Code></Error>");
  test.for<[string, string, Route]>([
    ["sign-in", "report.csv", `<h1>Sign in</h1><form><input name="user"><input type="password"></form>`],
    ["Export expired", "report.pdf", json({ error: "Export expired" })],
    ["AccessDenied", "report.csv", xml],
  ])("or else it is not kept: %s", async ([words, name, file]) => {
    const { view, kept } = await download(name, file);
    expect(view.error).toMatchObject({ code: "download_failed", message: expect.stringContaining(words) });
    expect(kept).toEqual([]);
  });
  test("though a table in HTML is a workbook to some", async () => {
    const { view, kept } = await download("report.xls", "<h1>Failed payments</h1><table><tr><td>1</table>");
    expect([view.status, kept]).toEqual(["done", ["report.xls"]]);
  });
});

describe("text that is no answer", () => {
  check("a count beside a search box", {
    html: `<form action="/found"><input name="q" aria-label="Search"><button>Go</button></form>`,
    routes: {
      "/found": `<form action="/found"><input name="q" aria-label="Search" value="rota"><span>2 results (5 total)</span><button>Go</button></form>`,
    },
    steps: [{ enter: { search: "rota" } }, "click Go"],
  });
  check("a denial on the page that a save is sent on to", {
    html: posted(),
    routes: { "POST /form": redirect("/rota"), "/rota": "<h1>Rota</h1><p>Not pinned</p>" },
    steps: SAVE,
    received: SENT,
  });
  check("the next record of a queue", {
    html: `<h1>Claim 1</h1><form method="post" action="/form"><button>Approve</button></form>`,
    routes: {
      "POST /form": redirect("/2"),
      "/2": `<h1>Claim 2</h1><p>Receipt missing</p><form method="post"><button>Approve</button></form>`,
    },
    steps: ["click Approve"],
    received: [{}],
  });
  check("the buttons of a record that has just been made", {
    html: posted(),
    routes: {
      "POST /form": redirect("/7"),
      "/7": `<h1>Order 7</h1><form method="post"><button>Confirm order</button></form>`,
    },
    steps: SAVE,
    received: SENT,
  });
  check("the site's news after a sign-in", {
    html: SIGN_IN,
    routes: {
      "POST /": redirect("/home"),
      "/home": `<h1>Home</h1><p class="alert-danger">3 invoices are overdue</p><p>Last failed login: May 2</p>`,
    },
    steps: [{ enter: { user: "kit", password: "tern-42" } }, "log in"],
  });
  check("a warning on a form's next page", {
    html: `<form id="one" onsubmit="hidden = true; two.hidden = false; return false"><label>Title <input></label><button>Next</button></form>
      <p id="two" hidden>Titles cannot be reused.</p>`,
    steps: [{ enter: { title: "Rota" } }, "click Next"],
  });
  for (const words of ["保存しました", "Sorry to see you go. We have closed your account."])
    check(words, { html: showing(`<p role="alert">${words}</p>`), steps: SAVE, received: SENT });
});

describe("a save that has kept less than it was given", () => {
  const limit = (value: string) =>
    `<form method="post" action="/form"><label>Limit <input name="limit" value="${value}"></label><button>Save</button></form>`;
  const save = (kept: string) => ({
    html: limit("500"),
    routes: { "POST /form": `<p role="status">Saved.</p>${limit(kept)}` },
    steps: [{ enter: { limit: "5000" } }, "save"],
    received: [{ limit: "5000" }],
  });
  check("a number is capped", { ...save("1000"), fails: { code: "value_refused", naming: ['"1000"'] } });
  const ranked = (
    title: string,
  ) => `<form method="post" action="/form"><label>Title <input name="title" value="${title}"></label>
    <label>Rank <select name="rank"><option>Low<option>High</select></label><button>Save</button></form>`;
  check("a choice is put back", {
    html: ranked(""),
    routes: { "POST /form": `<p role="status">Saved.</p>${ranked("Rota")}` },
    steps: [{ enter: { title: "Rota", rank: "High" } }, "save"],
    received: [{ title: "Rota", rank: "High" }],
    fails: { code: "value_refused", naming: ['"Low"'] },
  });
  check("but it may be tidied", save("5,000.00"));
  check("a file is left out", {
    html: showing(`<p>Saved.</p><p style="background:#ffd">plan.txt was left out.</p>`),
    steps: SAVE,
    ...refused("left out"),
  });
  check("the site is down", {
    html: posted(),
    routes: { "POST /form": redirect("/down"), "/down": "<h1>Down for maintenance</h1>" },
    steps: SAVE,
    ...refused("maintenance"),
  });
  check("the server asks which", {
    html: posted(),
    routes: {
      "POST /form": `<h1>Similar notices</h1><form method="post"><a href="/">Back</a> <button>Create a second</button></form>`,
    },
    steps: SAVE,
    received: SENT,
    ...open("Create a second"),
  });
  check("but red may tell of a delete that worked", {
    html: `<ul><li>Rota <button onclick="${send()}.then(() => { parentNode.remove(); out.textContent = 'Rota is no longer available.' })">Delete</button>
      <li>Menu <button>Delete</button></ul><p id="out" role="alert" style="color:#c00"></p>`,
    routes: { "POST /form": json({ ok: true }) },
    steps: ["delete Rota"],
    received: SENT,
  });
});
