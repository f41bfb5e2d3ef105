import type { Page } from "playwright";
import type { Received } from "../../test/support/site.js";
import { cheapestOf, ROWS_A_PAGE } from "./site.js";

export interface Feature {
  /** What `sizes` count. */
  unit: string;
  sizes: [usual: number, tenTimes: number];
  path: string;
  task(size: number): { steps?: unknown[]; goal?: string };
  /** The same by hand. It gives what it has read. */
  script(page: Page, size: number): Promise<Record<string, unknown> | undefined>;
  /** By what was read, and by what the server received. */
  isRight(size: number, values: Record<string, unknown>, received: Received[]): boolean;
}

const cellsOf = (page: Page): Promise<string[][]> =>
  page
    .locator("tbody tr")
    .evaluateAll((rows) => rows.map((row) => Array.from(row.children, (cell) => cell.textContent ?? "")));
const at = (received: Received[], path: string, method = "GET"): Received[] =>
  received.filter((one) => one.path === path && one.method === method);
const shelves = (size: number): [string, string][] =>
  Array.from({ length: size }, (_, shelf) => [`Shelf ${shelf}`, `box ${shelf}`]);
const lengthOf = (list: unknown): number => (list as unknown[]).length;

const deleting = {
  unit: "rows",
  sizes: [200, 2000],
  path: "/table",
  async script(page, size) {
    const link = page.getByRole("link", { name: `P${size - 7}`, exact: true });
    await page.locator("tr", { has: link }).getByRole("button", { name: "Delete" }).click();
    await page.getByText("was deleted").waitFor();
  },
  isRight: (size, _, received) =>
    String(at(received, "/delete", "POST").map(({ query }) => query.number)) === `P${size - 7}`,
} satisfies Omit<Feature, "task">;

export const FEATURES: Record<string, Feature> = {
  "a row's button": { ...deleting, task: (size) => ({ steps: [`delete parcel P${size - 7}`] }) },
  goal: { ...deleting, task: (size) => ({ goal: `Delete parcel P${size - 7}` }) },
  enter: {
    unit: "fields",
    sizes: [10, 100],
    path: "/survey",
    task: (size) => ({ steps: [{ enter: Object.fromEntries(shelves(size)) }, "save"] }),
    async script(page, size) {
      for (const [label, value] of shelves(size)) await page.getByLabel(label, { exact: true }).fill(value);
      await page.getByRole("button", { name: "Save" }).click();
      await page.getByText("was saved").waitFor();
    },
    isRight: (size, _, received) =>
      String(at(received, "/survey", "POST").map(({ form }) => Object.values(form))) ===
      String(shelves(size).map(([, value]) => value)),
  },
  "extract, one page": {
    unit: "rows",
    sizes: [200, 2000],
    path: "/table",
    task: () => ({ steps: [{ extract: { what: "the parcels", into: "parcels" } }] }),
    script: async (page) => ({ parcels: await cellsOf(page) }),
    isRight: (size, { parcels }) => lengthOf(parcels) === size,
  },
  "extract, many pages": {
    unit: "pages",
    sizes: [5, 50],
    path: "/pages",
    task: () => ({ steps: [{ extract: { what: "the parcels", into: "parcels", next: "Next page" } }] }),
    async script(page) {
      const parcels = await cellsOf(page);
      for (const next = page.getByRole("link", { name: "Next page" }); await next.count(); ) {
        await next.click();
        await page.waitForLoadState();
        parcels.push(...(await cellsOf(page)));
      }
      return { parcels };
    },
    isRight: (size, { parcels }) => lengthOf(parcels) === size * ROWS_A_PAGE,
  },
  for_each: {
    unit: "rows",
    sizes: [10, 100],
    path: "/table",
    task: () => ({
      steps: [
        { extract: { what: "the parcels", into: "parcels" } },
        {
          for_each: {
            in: "parcels",
            as: "parcel",
            steps: [{ browse: "/parcel?number=${parcel.number}" }, { read: { what: "the courier", into: "courier" } }],
          },
        },
      ],
    }),
    async script(page) {
      let courier = "";
      for (const [number] of await cellsOf(page)) {
        await page.goto(new URL(`/parcel?number=${number}`, page.url()).href);
        courier = await page.getByRole("definition").innerText();
      }
      return { courier };
    },
    isRight: (size, { courier }, received) =>
      courier === `Van for P${size - 1}` && at(received, "/parcel").length === size,
  },
  pick: {
    unit: "items",
    sizes: [100, 1000],
    path: "/shop",
    task: () => ({ steps: [{ pick: { from: "the lamps", by: "cheapest" } }] }),
    async script(page) {
      const prices = (await page.locator("li p").allInnerTexts()).map((text) => Number(text.slice(1)));
      await page
        .locator("li a")
        .nth(prices.indexOf(Math.min(...prices)))
        .click();
      await page.getByText("About lamp").waitFor();
    },
    isRight: (size, _, received) =>
      String(at(received, "/lamp").map(({ query }) => query.number)) === String(cheapestOf(size)),
  },
};
