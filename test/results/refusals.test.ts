import { afterAll, describe, expect, test } from "vitest";
import { casesFor } from "../../bench/outcomes/cases.js";
import { faultOf, trial } from "../../bench/outcomes/trial.js";
import { briefly, hardPages } from "../hard-pages/pages.js";
import { doStep, enterStep, giveUp, replace, serveChat } from "../support/chat.js";
import { sharedSurefoot, testSite } from "../support/surefoot.js";
import { json, posted, redirect, SAVE, SENT, SIGN_IN, scripted, send, showing } from "./saving.js";

const { attempt, checkWording: check, surefoot } = hardPages();
const refused = (...naming: string[]) => ({ steps: SAVE, received: SENT, fails: { code: "page_refused", naming } });

describe("the page's answer is a refusal, however it is styled", () => {
  check("an alert", { html: showing('<p role="alert">That title is in use</p>'), ...refused("in use") });
  check("red text in a language that no rule knows", {
    html: showing('<b style="color:oklch(0.55 0.22 27)">Otsikko on varattu</b>'),
    ...refused("Otsikko"),
  });
  check("plain text at the field, which the error names", {
    html: showing("Six letters or longer", "beside"),
    ...refused("Title: Six letters"),
  });
  check("a field that is only marked", { html: scripted("box.ariaInvalid = 'true'"), ...refused("Title") });
  check("an error dialog", {
    html: showing("<dialog open>We ran into a problem<button>OK</button></dialog>"),
    ...refused("ran into"),
  });
  check("the browser's own alert", { html: scripted("alert('The board is full')"), ...refused("is full") });
  check("a toast that a reload takes away", {
    html: scripted(
      `out.innerHTML = '<p class="toast">Could not pin the notice</p>'; setTimeout(() => location.reload(), 50)`,
    ),
    ...refused("Could not pin"),
  });
  check("a form that comes back with a message", {
    html: posted(),
    routes: { "POST /form": posted("One a day, per person") },
    ...refused("One a day"),
  });
  check("a page of its own", {
    html: posted(),
    routes: { "POST /form": "<p>Duplicate entry. Use your browser's Back button.</p>" },
    ...refused("Duplicate entry"),
  });
  check("a message that comes during a later step", {
    html: scripted(
      `out.textContent = 'Saved'; setTimeout(() => out.innerHTML = '<p role="alert">Sync failed</p>', 700)`,
    ),
    ...refused("Sync failed"),
    steps: [...SAVE, { verify: { text: "Saved" } }],
  });

  test("an alert that cannot be understood leaves the outcome unknown, unless a check names it", async () => {
    const html = showing('<p role="alert">Salvestatud edukalt</p>');
    expect((await attempt({ html, steps: SAVE })).view.status).toBe("outcome_unknown");
    expect((await attempt({ html, steps: [...SAVE, { verify: { text: "Salvestatud" } }] })).view.status).toBe("done");
  });
});

describe("the server's answer counts", () => {
  const hopeful = scripted("out.textContent = 'Saved'");
  const byServer = (...naming: string[]) => ({ ...refused(), fails: { code: "commit_refused", naming } });
  check("an error inside a 200", {
    html: hopeful,
    routes: { "POST /form": json({ jsonrpc: "2.0", id: 4, error: { code: 3, message: "Board is locked" } }) },
    ...byServer("Board is locked"),
  });
  check("a 422, with its field", {
    html: hopeful,
    routes: { "POST /form": json({ errors: { title: ["is taken"] } }, 422) },
    ...byServer("title: is taken"),
  });
  check("a script's redirect to a sign-in of any name", {
    html: hopeful,
    routes: { "POST /form": redirect("/door"), "/door": SIGN_IN },
    ...byServer("sign in"),
  });
  check("a sign-in in place of a form's answer", {
    html: posted(),
    routes: { "POST /form": SIGN_IN },
    ...byServer("sign in"),
  });
  check("a sign-in's 401, on a page that says nothing", {
    html: SIGN_IN.replace("<form", `<form onsubmit="${send("user=a&password=b", "/login")}; return false"`),
    routes: { "/login": json({}, 401) },
    steps: [{ enter: { user: "kit", password: "not-the-one" } }, "log in"],
    fails: { code: "page_refused", naming: ["401"] },
  });
  check("a draft that typing set off", {
    html: `<label>Title <input oninput="${send("title=Rota", "/autosave")}"></label><button>Publish</button>`,
    routes: { "/autosave": json({}, 503) },
    steps: [SAVE[0]],
    fails: { code: "page_refused", naming: ["503"] },
  });
  check("a filter's 500, which leaves the old rows", {
    html: `<button onclick="fetch('/rows?late=1')">Late only</button><ul><li>Ann<li>Bob</ul>`,
    routes: { "/rows": json({}, 500) },
    steps: ["click Late only"],
    fails: { code: "page_refused", naming: ["500"] },
  });
});

describe("a later step", () => {
  const html = showing('<p role="alert">Not saved: that title is in use</p>');
  const then = (...steps: unknown[]) => ({ html, ...refused("in use"), steps: [...SAVE, ...steps] });
  check("cannot cancel a refusal by verifying a word of it", then({ verify: { text: "saved" } }));
  check("nor by waiting for success", then({ wait_for: { text: "Saved" } }));
  check("nor can optional", { ...then(), steps: [SAVE[0], { do: "save", optional: true }] });
  check("takes it over by asking for that very message", {
    // biome-ignore lint/suspicious/noThenProperty: the task format's own key
    ...then({ if: { condition: { text: "in use" }, then: [{ enter: { title: "Rota 2" } }] } }),
    fails: undefined,
  });
  check("still sees a notice that has gone", {
    html: scripted(
      `out.textContent = 'Pinned to the board'; await fetch('/told?what=list'); await new Promise((go) => setTimeout(go, 10)); out.textContent = ''`,
    ),
    steps: [...SAVE, "wait 0.2 seconds", briefly({ verify: { text: "Pinned to the board" } })],
    received: [...SENT, "list"],
  });
});

describe("these are no refusals", () => {
  const good = { steps: SAVE, received: SENT };
  check("the action's own verb, in red", {
    html: `<h1>Claim 8</h1><button onclick="${send()}.then(() => this.outerHTML = '<p role=alert class=text-danger>Claim declined</p>')">Decline</button>`,
    steps: ["decline the claim"],
    received: SENT,
  });
  check("a record whose title holds the word", {
    html: showing('<p role="alert">Error in the invalid rota is on the board</p>'),
    routes: { "POST /form": json({ id: 4, title: "x", error: "none so far" }) },
    ...good,
    steps: [{ enter: { title: "Error in the invalid rota" } }, "save"],
  });
  check("other rows of the list that comes next", {
    html: posted(),
    routes: {
      "POST /form": redirect("/list"),
      "/list": `<table><tr><td>Rota<td>New<tr><td>Printer<td><span class="error">Failed</span></table>`,
    },
    ...good,
  });
  check("an emptied form that finds fault with itself", {
    html: scripted(
      `box.value = ''; box.ariaInvalid = 'true'; beside.innerHTML = '<i class=error>Title is required</i>'; out.textContent = 'Notice posted'`,
    ),
    ...good,
  });
  check("badges in a form that has just opened", {
    html: `<button onclick="$('div').hidden = false">Add a column</button>
      <div hidden><label>Name <input></label> <span class="tag" style="color:#b00">Required</span></div>`,
    steps: ["add a column"],
  });
  check("a sign-in after signing up", {
    html: posted().replace("New notice", "Create your account"),
    routes: { "POST /form": redirect("/login"), "/login": SIGN_IN },
    ...good,
  });
});

describe("a refusal goes to rescue", async () => {
  const chat = await serveChat([giveUp()]);
  afterAll(chat.close);
  const rescued = sharedSurefoot({ ...chat.asRescuer, max_rescues: 1 });

  async function run(...advice: ReturnType<typeof doStep>[]) {
    chat.answer(replace(...advice));
    const site = await testSite({
      "/": posted(),
      "POST /form": ({ form }) => (form.title === "Rota" ? posted("Title is taken") : "<h1>Posted</h1>"),
    });
    const asked: string[] = [];
    const view = await rescued().run(
      { url: site.url, facts: { other: "Rota 2" }, steps: SAVE },
      { approveAll: true, onApproval: ({ request }) => asked.push(request?.body ?? "") > 0 },
    );
    return { view, asked, titles: site.at("/form").map(({ form }) => form.title) };
  }

  test("and the corrected request needs its own approval", async () => {
    expect(await run(enterStep("Title", "${other}"), doStep('click "Save"'))).toMatchObject({
      view: { status: "done" },
      asked: ["title=Rota+2"],
      titles: ["Rota", "Rota 2"],
    });
  });

  test("which has not mended it until the form is sent again", async () => {
    expect(await run(enterStep("Title", "${other}"))).toMatchObject({
      view: { status: "failed", error: { code: "page_refused" } },
      titles: ["Rota"],
    });
  });
});

const quick = casesFor(14, 200).filter(({ delays }) => delays.send + delays.answer + delays.tell < 600);

test.each(quick.slice(0, 16))("generated: $transport, $reply, shown as $display", async (one) => {
  const result = await trial(surefoot(), one);
  expect(faultOf(result, one), result.view.summary).toBeUndefined();
});
