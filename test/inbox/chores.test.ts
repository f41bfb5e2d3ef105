import { readFileSync } from "node:fs";
import type { Page } from "playwright";
import { expect, test } from "vitest";
import { queuedView } from "../../src/task/index.js";
import { deletion, PATIENCE, SHOP, sharedService } from "../service/support.js";
import { approvers, button, expectAccessibleAnywhere, HOSTILE, link, PHONE, shownIn } from "./support.js";

const it = sharedService({
  routes: {
    ...SHOP,
    "/ledger": `<h1>Ledger</h1><a href="/ledger.csv">Download statement</a><table><tr><th>Supplier<th>Reference<th>Terms<th>Amount
      <tr><td>Alder Freight and Haulage<td>=SUM(A1)<td>Net 30, by bank transfer<td>$860.00
      <tr><td>Birch Supplies<td>PO-2031-000418<td>Net 60, by bank transfer<td>$1,204.50</table>`,
    "/ledger.csv": (_, response) =>
      void response.writeHead(200, { "content-disposition": "attachment" }).end("the statement"),
    "/access": `<label>Word <input type="password"></label><label>Reference <input></label>`,
  },
  saved: (site) => ({
    "delete-order": { ...deletion(site.url, "${note}"), description: "Delete one order, with a note of why" },
    ledger: {
      url: `${site.url}/ledger`,
      schedule: "0 7 * * 1-5",
      timezone: "Europe/Berlin",
      steps: [
        { extract: { what: "the ledger", into: "lines" } },
        "download the statement",
        { do: "open the warehouse", timeout_seconds: 0.5 },
      ],
    },
  }),
});
const people = approvers();

async function giveApiKey(page: Page, key = it.service.keys.api) {
  await page.getByLabel("API key").fill(key);
  await button(page, "Use this key").click();
}

async function saved(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return [download.suggestedFilename(), readFileSync(await download.path(), "utf8")];
}

test("a saved task is started from its form, which takes the API key as well", async () => {
  const page = await people.signIn(it.service, undefined, "/run");
  expect(await shownIn(page.getByRole("listitem").filter({ hasText: "ledger" }))).toMatch(
    /At 07:00, Monday through Friday \(Europe\/Berlin\)\s+Next run.*\s+.*\s+Last run\s+None yet/,
  );
  await expectAccessibleAnywhere(page, "saved");
  await link(page, "Run delete-order").click();
  await giveApiKey(page, it.service.keys.approver);
  await page.getByRole("alert").getByText("needs the API key").waitFor();
  await giveApiKey(page);
  await button(page, "Start").click();
  await page.getByRole("alert").getByText("Fill in “Note” first.").waitFor();
  await page.getByLabel("Note", { exact: true }).fill("sent twice");
  await button(page, "Start").dblclick();
  await button(page, "Approve").click();
  await page.getByRole("heading", { name: /Done/ }).waitFor();
  expect([
    it.site.at("/delete").map(({ form }) => form.note),
    (await it.api("GET /v1/tasks")).json.tasks.length,
  ]).toEqual([["sent twice"], 1]);
  await button(page, "Sign out").click();
  expect(await page.evaluate(() => sessionStorage.length + localStorage.length)).toBe(0);
});

test("a spreadsheet is looked over and started, and its card names the row, the rest and the file", async () => {
  const page = await people.signIn(it.service, PHONE, "/run/delete-order");
  await giveApiKey(page);
  const choose = (text: string) =>
    page
      .getByLabel("A workbook or CSV file")
      .setInputFiles({ name: "march.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
  await choose("remark\nx\n");
  await page.getByRole("alert").getByText("march.csv has no header that names a fact").waitFor();
  await choose("Note,Remark\ntwin,\ntwin,\n,no note\n");
  await page.getByText("Will run, though it is the same as row 2").waitFor();
  await page.getByText("Will run, with Note empty").waitFor();
  await choose("Note\nfirst one\nsecond one\nthird one\n");
  await page.getByText("third one").waitFor();
  await expectAccessibleAnywhere(page, "spreadsheet");
  await button(page, "Start 3 rows").tap();
  await page.getByText("The rows of march.csv").waitFor();
  await link(page, /^Inbox/).tap();
  const card = page.getByRole("article", { name: "Press “Delete order”?" });
  expect(await shownIn(card)).toContain("Row 2 of march.csv · 2 rows left");
  await expectAccessibleAnywhere(page, "batch-card");
  await button(card, "Approve for the remaining rows").tap();
  await expect
    .poll(
      () =>
        page
          .getByRole("link")
          .filter({ hasText: /march.csv.*Done/ })
          .count(),
      PATIENCE,
    )
    .toBe(3);
  await page.getByRole("link").filter({ hasText: "third one" }).tap();
  await page.getByText("approved with the rest of the batch").waitFor();
  await link(page, "march.csv").tap();
  await page.getByText("The rows of march.csv").waitFor();
  expect(await shownIn(page.locator("main"))).toMatch(/3 of 3 have ended\s+Download results.*Row 2.*Row 3.*Row 4/s);
  expect(await saved(page, "Download results")).toEqual([
    "march.results.csv",
    expect.stringMatching(/first one,done,yes.*\n.*\nthird one,done/),
  ]);
  await expectAccessibleAnywhere(page, "batch");
});

test("a failed task shows its picture, address, values and files, and a wide table shows that it scrolls", async () => {
  const { id } = await it.run({ task: "ledger" });
  const page = await people.signIn(it.service, PHONE, `/tasks/${id}`);
  await page.getByAltText("The page on which it stopped").evaluate((image: HTMLImageElement) => image.decode());
  expect(await shownIn(page.getByRole("region", { name: "Why it stopped" }))).toContain(`${it.site.url}/ledger`);
  await page.locator("[data-more=right]").waitFor();
  await expectAccessibleAnywhere(page, "failed");
  await page.getByRole("cell", { name: "$1,204.50" }).evaluate((cell) => cell.scrollIntoView({ inline: "end" }));
  await page.locator("[data-more=left]").waitFor();
  expect(await saved(page, "Download ledger.csv")).toEqual(["ledger.csv", "the statement"]);
  expect(await saved(page, "Download as CSV")).toEqual(["lines.csv", expect.stringContaining("Haulage,'=SUM(A1),")]);
});

test("history pages, searches and filters, and tells its rows apart by their facts", async () => {
  for (let at = 0; at < 60; at++) {
    const time = new Date(Date.now() - (at + 1) * 3_600_000).toISOString();
    const view = {
      ...queuedView(`t_old${at}`, "pay-invoice"),
      status: at % 20 ? "done" : "failed",
      summary: "The page answered: Account frozen",
    } as const;
    const facts = {
      company: "Oak Ltd",
      account: "Operating",
      currency: "EUR",
      desk: "Payables",
      invoice: `INV-${1000 + at}`,
      payee: at === 44 ? `Zoë ${HOSTILE}` : "Birch",
    };
    await it.surefoot.state.tasks.save({
      view,
      facts,
      url: "https://billing.test/",
      created_at: time,
      updated_at: time,
      timeline: [],
    });
  }
  const page = await people.signIn(it.service, undefined, "/history");
  const invoices = async () => (await shownIn(page.locator(".results"))).match(/INV-\d+/g) ?? [];
  const from = (first: number, count: number) => Array.from({ length: count }, (_, at) => `INV-${first + at}`);
  await page.getByText("INV-1000").waitFor();
  await expectAccessibleAnywhere(page, "history");
  await page.getByLabel("Search").pressSequentially("billing inv");
  await expect.poll(invoices, PATIENCE).toEqual(from(1000, 25));
  await link(page, "Older").click();
  await expect.poll(invoices, PATIENCE).toEqual(from(1025, 25));
  await link(page, "Older").click();
  await expect.poll(invoices, PATIENCE).toEqual(from(1050, 10));
  await page.getByLabel("Status").selectOption("Failed or unknown");
  await expect.poll(invoices, PATIENCE).toEqual(["INV-1000", "INV-1020", "INV-1040"]);
  await page.getByLabel("Status").selectOption("Any status");
  await page.getByLabel("Search").fill("ZOE");
  await page.getByText(HOSTILE).waitFor();
  expect([await page.locator(".task-row").count(), await page.locator("main img").count()]).toEqual([1, 0]);
});

test("a fact that could be a password is listed only once it has gone into another kind of field", async () => {
  const facts = { word: "Tr0ub4dor&3", reference: "INV-1042", never: "n0t-reached" };
  const steps = [
    { enter: { Word: "${word}", Reference: "${reference}" } },
    { do: "open the warehouse", timeout_seconds: 0.5 },
    { enter: { Other: "${never}" } },
  ];
  const { id } = await it.run({ url: `${it.site.url}/access`, facts, steps });
  expect((await it.approver(`GET /v1/inbox/tasks/${id}`)).json.facts).toEqual({
    word: "••••••",
    reference: "INV-1042",
    never: "••••••",
  });
});

test("a site's harmless marks are listed, and removed one by one", async () => {
  const marks = [
    "background POST shop.test/api/list query() does() fields(page)",
    'button "filter" POST shop.test/grid query() does() fields(q)',
  ];
  for (const mark of marks) await it.surefoot.state.harmless.mark("shop.test", mark);
  const page = await people.signIn(it.service, undefined, "/sites");
  await page.getByText("Sent by the page itself", { exact: true }).waitFor();
  await expectAccessibleAnywhere(page, "sites");
  await button(page, "Remove the mark “filter”").click();
  await page.getByText("POST shop.test/grid").waitFor({ state: "detached" });
  expect(await it.surefoot.state.harmless.list("shop.test")).toEqual([marks[0]]);
});
