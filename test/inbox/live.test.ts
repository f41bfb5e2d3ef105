import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { openService, PATIENCE, sharedService } from "../service/support.js";
import { everythingIn } from "../support/files.js";
import { at, CAPTCHA_SITE, SOLVING, solveCaptcha } from "./pages.js";
import { approvers, button, expectAccessibleAnywhere, link, PHONE, pressAt } from "./support.js";

const SECRET = "s3cret-4711-0815";
const it = sharedService({
  routes: {
    ...CAPTCHA_SITE,
    "/orders": `<h1>Orders</h1><a href="/old" ${at(40, 100)}>Archive</a><a href="/new" ${at(40, 200)}>Recent purchases</a>
      <form method="post" action="/delete"><input type="hidden" name="order" value="7"><button ${at(40, 300)}>Delete order</button></form>
      <form method="post" action="/save"><select name="size" aria-label="Size" ${at(40, 400)}><option>Small<option disabled>Medium<option>Large</select>
      <button ${at(40, 500)}>Go on</button></form>`,
    "/menu": `<h1>Orders</h1><div role="menu"><div role="menuitem" onclick="location = '/old?order=7'" ${at(40, 100)}>Delete order</div></div>
      <form method="post" action="/unlock"><input type="password" name="k" aria-label="Key" ${at(40, 300)}
      oninput="this.value.length === 9 && this.form.requestSubmit()"></form>`,
    "/message":
      () => `<h1>Write</h1><form method="post" action="/message"><input type="hidden" name="ref" value="${crypto.randomUUID()}">
      <input aria-label="Number" value="${Math.random()}"><button ${at(40, 100)}>Send message</button></form>`,
    "/locked": `<h1>Orders</h1><form method="post" action="/locked"><button ${at(40, 100)}>Delete order</button></form>`,
    "POST /locked": '<h1>Orders</h1><p role="alert">Error: the order could not be deleted.</p>',
    "/desk": `<h1>Desk</h1><a href="/old" target="_blank" ${at(40, 100)}>Help</a>
      <input type="range" aria-label="Slide" value="0" ${at(40, 200)} oninput="fetch('/sliding')" onchange="fetch('/slid?to=' + this.value)">`,
    "/code":
      '<h1>Two-step verification</h1><form action="/wrong"><label>Verification code <input name="code" autocomplete="one-time-code"></label><button>Verify</button></form>',
    "/wrong":
      '<h1>Two-step verification</h1><p role="alert">Wrong code.</p><form action="/wrong"><label>Verification code <input name="code" autocomplete="one-time-code"></label><button>Verify</button></form>',
    "/old": "<h1>Old ones</h1>",
    "/new": "<h1>New ones</h1>",
    "POST /delete":
      '<h1>Order deleted</h1><form method="post" action="/delete"><input type="hidden" name="order" value="7"><button>Delete order</button></form>',
    "POST /save": (_, response) => void response.writeHead(422).end("No such size"),
    "/login": `<h1>Sign in</h1><form method="post" action="/session"><input name="username" aria-label="Username" ${at(40, 100)}>
      <input name="password" type="password" aria-label="Password" ${at(40, 200)}><button ${at(40, 300)}>Sign in</button></form>`,
    "POST /session": ({ form }) =>
      `<h1>Welcome</h1><p>Signed in with ${form.password}</p><a href="/new">Recent purchases</a>`,
    "/shown":
      () => `<body style="margin:0;height:2000px"><input aria-label="Note" ${at(40, 300)} oninput="this.value = this.value.slice(0, 12)">
      <p ${at(40, 400)}>${SECRET}</p><p ${at(40, 500)}><b>${SECRET.slice(0, 7)}</b><i>${SECRET.slice(7)}</i></p>
      <iframe src="/inner" ${at(400, 300)}></iframe><iframe src="http://localhost:${it.site.port}/inner" ${at(400, 500)}></iframe>
      <iframe sandbox srcdoc="<body style=margin:0>${SECRET}" ${at(800, 300)}></iframe><input aria-label="Hint" placeholder="${SECRET}" ${at(800, 500)}>
      <p ${at(40, 600)}>Nothing to hide here</p>
      <script>scrollTo(0, 200); onload = () => new MutationObserver(() => fetch("/touched")).observe(document, { childList: true, attributes: true, subtree: true })</script>`,
    "/inner": `<body style="margin:0">${SECRET}`,
  },
});
const people = approvers();

const stuck = (steps: unknown[]) => it.run({ name: "orders", url: `${it.site.url}/orders`, assist: true, steps });
async function takeOver(id: string, device?: object) {
  const page = await people.signIn(it.service, device, `/tasks/${id}`);
  await button(page, "Take over the page").click();
  return page;
}

test("a captcha is solved from a phone and handed back", async () => {
  const { id } = await it.run({ url: `${it.site.url}/guarded`, steps: SOLVING });
  const page = await people.signIn(it.service, PHONE);
  await expectAccessibleAnywhere(page, "captcha-card");
  await solveCaptcha(page, () => expectAccessibleAnywhere(page, "driving"));
  expect(await it.settled(id)).toMatchObject({ status: "done" });
  expect(it.site.at("/check").map(({ query }) => query)).toEqual([{ human: "on", word: "öß 7" }]);
});

test("a stuck step takes a tap on its candidate, on the card or in the live view", async () => {
  for (const route of ["/", "/tasks/"]) {
    await it.surefoot.memory.forgetAll();
    const { id, needs } = await stuck(["open the recent acquisitions", { verify: { text: "New ones" } }]);
    const { number } = needs.candidates.find(({ label }) => label === "Recent purchases");
    const page = await people.signIn(it.service, PHONE, route === "/" ? route : route + id);
    await page.locator("img").first().waitFor();
    await expectAccessibleAnywhere(page, route === "/" ? "stuck-card" : "stuck-live");
    await (route === "/"
      ? button(page, /Recent purchases/)
      : page.locator(".stage .mark", { hasText: String(number) })
    ).tap();
    await expect.poll(() => it.settled(id), PATIENCE).toMatchObject({ status: "done" });
  }
});

test("what a person presses waits for approval, is sent once, is not sent again by the script, and teaches nothing", async () => {
  const { id } = await stuck(["open the warehouse", "click Delete order"]);
  const page = await takeOver(id);
  await pressAt(page, 60, 315);
  await page.getByRole("article", { name: "Press “Delete order”?" }).getByRole("img").waitFor();
  await expectAccessibleAnywhere(page, "driving-approval");
  expect(
    (await it.approver(`POST /v1/inbox/tasks/${id}/input`, { inputs: [{ kind: "key", key: "Enter" }] })).status,
  ).toBe(409);
  expect(it.site.at("/delete")).toEqual([]);
  await button(page, "Approve").click();
  await button(page, "I did this step").click();
  const { pending } = await vi.waitFor(
    async () => ((await it.settled(id)).pending ? it.settled(id) : Promise.reject()),
    PATIENCE,
  );
  await it.approver("POST /v1/approvals/confirm", { token: pending.token, approve: true });
  expect(await it.settled(id)).toMatchObject({ status: "failed", error: { code: "repeat_refused" } });
  expect(it.site.at("/delete")).toHaveLength(1);

  const done = await stuck(["open the depot", { verify: { text: "Old ones" } }]);
  await it.approver(`POST /v1/inbox/tasks/${done.id}/input`, { inputs: [{ kind: "click", x: 60, y: 110 }] });
  await it.approver(`POST /v1/inbox/tasks/${done.id}/continue`, { skip: true });
  expect(await it.settled(done.id)).toMatchObject({ status: "done" });
  const again = await stuck(["open the depot", { verify: { text: "Old ones" } }]);
  expect(again.needs.message).toContain("open the depot");
  await it.api(`POST /v1/tasks/${again.id}/cancel`);
});

test("a list is chosen from, a write behind a mild button is held, and one that is refused is no success", async () => {
  const { id } = await stuck(["open the warehouse"]);
  const page = await takeOver(id);
  await pressAt(page, 60, 415);
  await button(page, "Large").click();
  await pressAt(page, 60, 515);
  await page.getByText("size=Large").waitFor();
  expect(it.site.at("/save")).toEqual([]);
  await button(page, "Approve").click();
  await button(page, "I did this step").click();
  await expect
    .poll(() => it.settled(id), PATIENCE)
    .toMatchObject({ status: "failed", error: { code: "commit_refused" } });
  expect(it.site.at("/save").map(({ form }) => form)).toEqual([{ size: "Large" }]);
});

async function drive(path: string, ...inputs: object[]) {
  const { id } = await it.run({ url: it.site.url + path, assist: true, steps: ["open the warehouse"] });
  await it.approver(`POST /v1/inbox/tasks/${id}/input`, { inputs });
  return id;
}
const pendingOf = (id: string) => vi.waitFor(async () => (await it.settled(id)).pending ?? Promise.reject(), PATIENCE);
const confirm = async (id: string, approve: boolean) =>
  it.approver("POST /v1/approvals/confirm", { token: (await pendingOf(id)).token, approve });

test("a short drag is judged as the click that it is", async () => {
  const before = it.site.at("/old").length;
  await confirm(await drive("/menu", { kind: "drag", x: 60, y: 110, dx: 12, dy: 0 }), false);
  expect(it.site.at("/old")).toHaveLength(before);
});

test("a password whose field sends itself is masked in the approval", async () => {
  const keys = ["Tr0ub", "4dor"].map((text) => ({ kind: "text", text }));
  const id = await drive("/menu", { kind: "click", x: 60, y: 315 }, ...keys);
  expect((await pendingOf(id)).request.body).toMatch(/^(k=)?•+$/);
  await confirm(id, false);
});

test("a refusal in the page's words stands, whatever the person presses after it", async () => {
  const id = await drive("/locked", { kind: "click", x: 60, y: 115 });
  await confirm(id, true);
  await expect.poll(async () => (await it.approver(`GET /v1/inbox/tasks/${id}`)).text, PATIENCE).toContain("objected");
  await it.approver(`POST /v1/inbox/tasks/${id}/input`, { inputs: [{ kind: "click", x: 900, y: 700 }] });
  await it.approver(`POST /v1/inbox/tasks/${id}/continue`, { skip: true });
  expect(await it.settled(id)).toMatchObject({
    status: "failed",
    summary: expect.stringContaining("could not be deleted"),
  });
});

test("once a person has sent something, no standing approval covers the script's next commit", async () => {
  const task = { url: `${it.site.url}/message`, steps: ["open the warehouse", "click Send message"] };
  const ended = it.surefoot.run(task, { id: "t_standing", assist: true, approveAll: true });
  await expect.poll(() => it.settled("t_standing"), PATIENCE).toMatchObject({ status: "needs_human" });
  await it.approver("POST /v1/inbox/tasks/t_standing/input", { inputs: [{ kind: "click", x: 60, y: 115 }] });
  await confirm("t_standing", true);
  await it.approver("POST /v1/inbox/tasks/t_standing/continue", { skip: true });
  expect((await pendingOf("t_standing")).reason).toContain("already sent something by hand");
  await confirm("t_standing", false);
  expect([(await ended).status, it.site.at("/message").filter(({ method }) => method === "POST").length]).toEqual([
    "cancelled",
    1,
  ]);
});

test("a page that never answers a person's click does not keep the task from going on", async () => {
  const own = await openService({
    routes: { "/": `<a href="/hang" ${at(40, 200)}>Reports</a>`, "/hang": () => undefined },
    settings: { step_timeout_seconds: 2 },
  });
  onTestFinished(own.close);
  const { id } = await own.run({
    url: own.site.url,
    assist: true,
    steps: ["open the warehouse", { verify: { text: "Stock" } }],
  });
  await own.approver(`POST /v1/inbox/tasks/${id}/input`, { inputs: Array(20).fill({ kind: "click", x: 60, y: 210 }) });
  await own.approver(`POST /v1/inbox/tasks/${id}/continue`, { skip: true });
  await expect.poll(async () => (await own.api(`GET /v1/tasks/${id}`)).json.step.index, PATIENCE).toBe(2);
});

test("handing back while a press is under way is not answered with the same question", async () => {
  const own = await openService({
    routes: {
      "/": `<a href="/slow" ${at(40, 200)}>Reports</a>`,
      "/slow": (_, response) => void setTimeout(() => response.end("Stock"), 1000),
    },
  });
  onTestFinished(own.close);
  const { id } = await own.run({ url: own.site.url, assist: true, steps: ["open the warehouse"] });
  await own.approver(`POST /v1/inbox/tasks/${id}/input`, { inputs: [{ kind: "click", x: 60, y: 210 }] });
  await own.approver(`POST /v1/inbox/tasks/${id}/continue`, { skip: true });
  expect(await own.settled(id)).toMatchObject({ status: "done" });
});

test("a drag shows as it goes, a new tab is followed and closed by Go back, and the task then goes on", async () => {
  const { id } = await it.run({
    url: `${it.site.url}/desk`,
    assist: true,
    steps: ["open the warehouse", { verify: { text: "Desk" } }],
  });
  const page = await takeOver(id);
  const { x, y, width } = await page.getByRole("application").boundingBox();
  const moveTo = (left: number) => page.mouse.move(x + (left * width) / 1280, y + (218 * width) / 1280, { steps: 4 });
  await moveTo(50);
  await page.mouse.down();
  await moveTo(120);
  await vi.waitFor(() => expect(it.site.at("/sliding")).not.toEqual([]), PATIENCE);
  expect(it.site.at("/slid")).toEqual([]);
  await moveTo(300);
  await page.mouse.up();
  await vi.waitFor(() => expect(it.site.at("/slid")).toMatchObject([{ query: { to: "100" } }]), PATIENCE);
  await pressAt(page, 60, 110);
  await page.locator(".address", { hasText: "/old" }).waitFor();
  await button(page, "Go back").click();
  await page.locator(".address", { hasText: "/desk" }).waitFor();
  await button(page, "I did this step").click();
  await expect.poll(() => it.settled(id), PATIENCE).toMatchObject({ status: "done" });
  expect((await it.approver(`GET /v1/inbox/tasks/${id}`)).text).not.toContain("did not answer");
});

test("a code that is turned down is asked for again with the site's reason", async () => {
  const { id } = await it.run({
    url: `${it.site.url}/code`,
    steps: [{ do: "open the warehouse", timeout_seconds: 1 }],
  });
  await it.approver(`POST /v1/inbox/tasks/${id}/continue`, { facts: { code: "000000" } });
  expect((await it.settled(id)).needs.message).toMatch(
    /^That did not get past\. The page says "Wrong code\."\. .* asks for a verification code/,
  );
  await it.api(`POST /v1/tasks/${id}/cancel`);
});

test("a person signs in with the keyboard, and their password is stored nowhere", async () => {
  const { id } = await it.run({
    url: `${it.site.url}/login`,
    steps: [{ do: "open Recent purchases", timeout_seconds: 1 }],
  });
  const page = await takeOver(id);
  await pressAt(page, 60, 115);
  await page.keyboard.type("zoëx");
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Tab");
  await page.locator(".controls input[type=password]").waitFor();
  await page.keyboard.type("Tr0ub4dor&3");
  await page.keyboard.press("Enter");
  await button(page, "Hand back").click();
  await expect.poll(() => it.settled(id), PATIENCE).toMatchObject({ status: "done" });
  expect(it.site.at("/session").map(({ form }) => form)).toEqual([{ username: "zoë", password: "Tr0ub4dor&3" }]);
  expect(everythingIn(it.surefoot.settings.home) + JSON.stringify(it.logged)).not.toContain("Tr0ub4dor");
});

test("a running task is watched with its secrets covered and its page untouched, and has no frames otherwise", async () => {
  const surefoot = it.surefoot;
  const steps = [
    { enter: { note: "${key}" }, optional: true },
    { wait_for: { text: "Never shown" }, timeout_seconds: 600 },
  ];
  const stop = new AbortController();
  const task = { url: `${it.site.url}/shown`, secrets: { key: { value: SECRET } }, steps };
  const ended = surefoot.run(task, { id: "t_watched", signal: stop.signal });
  await expect.poll(async () => (await surefoot.state.tasks.get("t_watched"))?.view.step?.index, PATIENCE).toBe(2);
  const frames = join(surefoot.settings.home, "frames");
  expect(existsSync(frames) ? readdirSync(frames) : []).toEqual([]);
  const page = await people.signIn(it.service, undefined, "/tasks/t_watched");
  const darkness = await page.getByAltText("The task’s page, live").evaluate(async (image: HTMLImageElement) => {
    await image.decode();
    const brush = new OffscreenCanvas(1280, 900).getContext("2d");
    brush.drawImage(image, 0, 0);
    const places = [
      [44, 106],
      [42, 218],
      [42, 318],
      [100, 318],
      [404, 104],
      [404, 304],
      [804, 104],
      [804, 304],
      [42, 418],
    ];
    return places.map(([x, y]) => brush.getImageData(x, y, 30, 12).data.every((part, at) => at % 4 === 3 || part < 70));
  });
  expect(darkness).toEqual([...Array(8).fill(true), false]);
  expect(await button(page, "Take over the page").count()).toBe(0);
  expect((await it.approver("POST /v1/inbox/tasks/t_watched/input", { inputs: [{ kind: "back" }] })).status).toBe(409);
  await expectAccessibleAnywhere(page, "watching");
  await link(page, /^Inbox/).click();
  await expect.poll(() => readdirSync(frames), PATIENCE).toEqual([]);
  stop.abort();
  await ended;
  expect(it.site.at("/touched")).toEqual([]);
});
