import { expect, onTestFinished, test, vi } from "vitest";
import { queuedView } from "../../src/task/index.js";
import { asking, deletion, openService, PATIENCE, SHOP, sharedService } from "../service/support.js";
import { approvers, button, expectAccessible, link, openElsewhere, PHONE, shownIn } from "./support.js";

let amount = "$860.00";
const row = (payee: string, due: string, id = "") =>
  `<tr><td>${payee}<td id="${id}">${due}<td>Net 30, by bank transfer<td>4 February<td><form method="post" action="/pay"><button>Pay</button></form>`;
const routes = {
  ...SHOP,
  "/bills": () => `<h1>Bills</h1><p>Balance: $9,100.00</p><table width="1240" cellpadding="12" border="1">
    <tr><th>Payee<th>Amount<th>Terms<th>Due<th>${row("Alder Freight", "$120.00")}${row("Birch Supplies", amount, "due")}</table>
    <script>setInterval(async () => { due.textContent = (await (await fetch("/amount")).text()).slice(15) }, 200)</script>`,
  "/amount": () => amount,
  "POST /pay": "<h1>Payment received</h1>",
  "/slow": `<form method="post" action="/hang"><button>Delete order</button></form>`,
  "/hang": () => undefined,
};
const it = sharedService({ routes });
const people = approvers();

const paying = (url: string) => ({
  name: "pay-bill",
  url: `${url}/bills`,
  facts: { payee: "Birch Supplies" },
  payment: "approve",
  steps: [{ read: { what: "the balance", into: "balance" } }, "click Pay for ${payee}"],
});

test("no button that has just appeared or moved takes a tap, though the finger was already down", async () => {
  const first = await openElsewhere(it.surefoot.settings.home, "first");
  const page = await people.signIn(it.service, { ...PHONE, viewport: { width: 390, height: 1400 } });
  const { id } = await it.run(asking(it.site.url));
  await page.getByLabel("Order", { exact: true }).fill("7");
  await button(page, "Continue").tap({ trial: true });
  const aimedAt = await button(page, "Continue").boundingBox();
  await openElsewhere(it.surefoot.settings.home, "arriving");
  await page.getByRole("article", { name: "arriving" }).waitFor();
  expect(await button(page, "Continue").boundingBox()).toEqual(aimedAt);

  // The card above goes, and at that moment a finger lands on the button that has slid up.
  await page.evaluate(() => {
    const cards = document.querySelector(".waiting-section");
    new MutationObserver((_, watcher) => {
      watcher.disconnect();
      const approve = [...cards.querySelectorAll<HTMLElement>("button.primary")].at(-1);
      approve.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
      approve.click();
      setTimeout(() => {
        approve.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
        document.body.dataset.lifted = "";
      }, 1000);
    }).observe(cards, { childList: true });
  });
  await it.surefoot.state.approvals.withdraw("first", "it is in the way");
  await first.outcome;
  await page.locator("[data-lifted]").waitFor();
  await button(page, "Cancel task").tap();
  await page.getByText("Stopped “look-up”. Nothing was sent.").waitFor();
  expect([(await it.settled(id)).status, await it.surefoot.state.approvals.list()]).toMatchObject([
    "cancelled",
    [{ token: "arriving" }],
  ]);
});

test("a payment from a row shows payee, amount and what was read, and says what changed while it waited", async () => {
  const { id } = await it.run(paying(it.site.url));
  const page = await people.signIn(it.service, PHONE);
  const card = page.getByRole("article", { name: "Press “Pay”?" });
  await card.getByRole("img").evaluate((image: HTMLImageElement) => image.decode());
  expect(await shownIn(card)).toMatch(/Birch Supplies · \$860\.00[\s\S]*Balance\s+\$9,100\.00/);
  const { width, height } = await card.getByRole("img").boundingBox();
  expect(width / height).toBeCloseTo(1280 / 900, 1);
  await expectAccessible(page, "payment");

  await button(card, "Full size").tap();
  await page.locator("dialog [data-more~=left]").waitFor();
  await expectAccessible(page, "full-size");
  await button(page, "Close").tap();

  amount = "$8,600.00";
  expect(await shownIn(card.getByRole("alert"))).toMatch(/page changed[\s\S]*Was .*\$860\.00[\s\S]*Now .*\$8,600\.00/);
  await expectAccessible(page, "changed");
  await button(card, "Deny").tap();
  expect(await shownIn(page.getByRole("article", { name: "It was denied" }))).toContain(
    '"Pay" was denied, and was not sent.',
  );
  expect([it.site.at("/pay"), await shownIn(page.locator("body"))]).toEqual([
    [],
    expect.not.stringMatching(/token|\(service\)/i),
  ]);
  await button(page, "Dismiss").tap();
  await page.getByText("Nothing needs you.").waitFor();
  expect((await it.settled(id)).error.code).toBe("denied");
});

test("cancelling after the request has left says so", async () => {
  const { id, pending } = await it.run({ name: "slow", url: `${it.site.url}/slow`, steps: ["delete the order"] });
  await it.approver("POST /v1/approvals/confirm", { token: pending.token, approve: true });
  await vi.waitFor(() => expect(it.site.at("/hang")).toHaveLength(1), PATIENCE);
  const page = await people.signIn(it.service, PHONE, `/tasks/${id}`);
  await button(page, "Cancel task").tap();
  await page
    .getByRole("status")
    .getByText(/^Already sent\./)
    .waitFor();
  await page.getByRole("heading", { name: /Outcome unknown.*Already sent/ }).waitFor();
});

test("an expiry, a checkpoint and a failure each leave their reason, with no file's path", async () => {
  const saved = (site) => ({
    "pay-bill": { ...paying(site.url), payment: "checkpoint" },
    "delete-order": deletion(site.url),
    lost: { url: site.url, steps: [{ do: "open the warehouse", timeout_seconds: 0.5 }] },
  });
  const own = await openService({ routes, saved, settings: { approval_ttl_seconds: 1 } });
  onTestFinished(own.close);
  const page = await people.signIn(own.service, PHONE);
  for (const task of ["pay-bill", "delete-order", "lost"]) await own.start({ task });
  for (const [name, reason] of [
    ["It stopped at a checkpoint", /\nStopped in front of the payment at "Pay"/],
    ["The approval expired", /\nThe approval for "Delete order" expired/],
    ["It failed", /\nNothing on the page matches "open the warehouse"/],
  ] as const)
    expect(await shownIn(page.getByRole("article", { name }))).toMatch(reason);
  expect(await shownIn(page.locator("main"))).not.toContain(own.tasks);
  await expectAccessible(page, "endings");
});

test("an unknown outcome stays in sight behind any number of later endings", async () => {
  const own = await openService();
  onTestFinished(own.close);
  for (const [at, status] of (["outcome_unknown", ...Array(6).fill("failed")] as const).entries()) {
    const time = new Date(Date.now() - (at ? 1000 : 7_200_000)).toISOString();
    await own.surefoot.state.tasks.save({
      view: { ...queuedView(`t_${at}`, "chore"), status },
      url: own.site.url,
      created_at: time,
      updated_at: time,
      timeline: [],
    });
  }
  const page = await people.signIn(own.service, PHONE);
  await page.getByRole("article", { name: "It may or may not have gone through" }).waitFor();
  await button(page, "Show 4 more endings").tap();
  expect(await page.getByRole("article").count()).toBe(7);
  await button(page, "Dismiss all endings").tap();
  await page.getByText("Nothing needs you.").waitFor();
});

test("Approve is off while the service is out of reach and once the time is up, and signing out is for every tab", async () => {
  await openElsewhere(it.surefoot.settings.home, "lapsing");
  const page = await people.signIn(it.service, PHONE);
  const other = await page.context().newPage();
  await other.goto(`${it.service.url}/#key=${it.service.keys.approver}`);
  await link(other, "History").waitFor();
  await page.bringToFront();
  await button(page, "Approve").tap({ trial: true });
  await page.context().setOffline(true);
  await page.getByText("Reconnecting…").waitFor();
  expect(await button(page, "Approve").isDisabled()).toBe(true);
  await page.context().setOffline(false);
  await button(page, "Approve").tap({ trial: true });

  // A connection that hangs gives no sign of being lost.
  await page.route("**/v1/inbox", () => {});
  await page.waitForRequest(/v1\/inbox$/);
  await page.clock.setFixedTime(Date.now() + 700_000);
  await page.getByRole("timer").getByText("Expired").waitFor();
  expect(await button(page, "Approve").getAttribute("data-guard")).toBe("off");
  await button(page, "Sign out").tap();
  for (const tab of [page, other]) await tab.getByLabel("Approver key").waitFor();
});
