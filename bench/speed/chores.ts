import type { Locator, Page } from "playwright";
import { loadTask } from "../../src/index.js";
import { type Instance, SAMPLE_PASSWORD } from "../apps/instance.js";
import { openStore } from "../apps/stores.js";
import { click, type Facts, type Flow, fill, type Move } from "./flow.js";

interface Chore extends Pick<Flow, "name" | "moves" | "shows"> {
  file?: string;
  facts?(run: number): Facts;
  /** The record that the application must then hold. */
  adds?(facts: Facts): string;
}

const signIn = (button: string): Move[] => [
  fill("Username", "admin"),
  fill("Password", SAMPLE_PASSWORD),
  click("button", button),
];
const DJANGO = signIn("Log in");
const WIKI = [click("link", /Log In/i), ...signIn("Log In")];

const textbox = (page: Page): Locator => page.getByRole("textbox").first();
const search = (value: string): Move[] => [
  { does: "fill", on: textbox, value },
  { does: "press", on: textbox, value: "Enter" },
];

/** The task files are those of bench/apps, unchanged. */
const CHORES: Chore[] = [
  {
    name: "django/read-order-total",
    file: "examples/django-admin/read-order-total.yaml",
    moves: () => [...DJANGO, click("link", "Orders"), ...search("Bob"), click("link", "Open")],
    shows: () => "45.50",
  },
  {
    name: "django/add-customer",
    facts: (run) => ({ customer: `Zoe Park ${run}`, email: `zoe${run}@example.test` }),
    moves: ({ customer, email }) => [
      ...DJANGO,
      { does: "click", on: (page) => page.getByRole("row", { name: "Customers" }).getByRole("link", { name: "Add" }) },
      fill("Name:", customer),
      fill("Email", email),
      click("button", "Save"),
    ],
    shows: () => "was added successfully",
    adds: ({ customer, email }) => `customer|${customer}|${email}`,
  },
  {
    name: "dokuwiki/find-email",
    moves: () => [...WIKI, click("link", /^Admin/i), click("link", "User Manager")],
    shows: () => "bob@example.test",
  },
  {
    name: "dokuwiki/create-page",
    facts: (run) => ({ page: `notes:day${run}`, text: `The office is closed on day ${run}.` }),
    moves: ({ page, text }) => [
      ...WIKI,
      { does: "goto", path: `/doku.php?id=${page}` },
      click("link", /Create this page/),
      { does: "fill", on: (page) => page.getByRole("main").getByRole("textbox").first(), value: text },
      fill("Edit summary", "first version"),
      click("button", "Save"),
    ],
    shows: ({ text }) => text,
    adds: ({ page, text }) => `page|${page}|${text}`,
  },
  {
    name: "dokuwiki/rename-self",
    facts: (run) => ({ full_name: `Wiki Keeper ${run}` }),
    moves: ({ full_name }) => [
      ...WIKI,
      click("link", /Update Profile/i),
      fill("Real name", full_name),
      fill("Confirm current password", SAMPLE_PASSWORD),
      click("button", "Save"),
    ],
    shows: () => "successfully updated",
    adds: ({ full_name }) => `user|admin|${full_name}|admin@example.test|admin,user`,
  },
];

export const CHORE_NAMES = CHORES.map(({ name }) => name);
export const CHORE_SECRETS = { APP_PASSWORD: SAMPLE_PASSWORD, DJANGO_PASSWORD: SAMPLE_PASSWORD };

export async function choreFlow(name: string, instance: Instance): Promise<Flow> {
  const { file, facts, adds, ...chore } = CHORES[CHORE_NAMES.indexOf(name)];
  const task = await loadTask(file ?? `bench/apps/tasks/${name}.yaml`);
  const store = await openStore(instance);
  return {
    ...chore,
    task: { ...task, url: instance.url + new URL(task.url).pathname },
    facts: facts ?? (() => ({})),
    stored: adds && (async (facts) => (await store.records()).filter((one) => one === adds(facts)).length === 1),
  };
}
