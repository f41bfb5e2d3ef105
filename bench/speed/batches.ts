import type { Page } from "playwright";
import { click, type Facts, fill, type Move } from "./flow.js";

/** A chore that is done for each row of a spreadsheet, after one sign-in. */
export interface Batch {
  path: string;
  task: { setup: unknown[]; steps: unknown[] };
  signIn(password: string): Move[];
  /** Resolves once the sign-in has gone through. */
  signedIn(page: Page): Promise<void>;
  moves(facts: Facts): Move[];
  shows: string;
  facts(key: string): Facts;
  /** The record that the application must then hold. */
  adds(facts: Facts): string;
}

export const BATCHES: Record<string, Batch> = {
  django: {
    path: "/admin/shop/customer/add/",
    task: {
      setup: [{ enter: { username: "admin", password: "${password}" } }, "log in"],
      steps: [
        { enter: { name: "${name}", email: "${email}" } },
        "save",
        { verify: { text: "was added successfully" } },
      ],
    },
    signIn: (password) => [fill("Username", "admin"), fill("Password", password), click("button", "Log in")],
    signedIn: (page) => page.getByLabel("Email").waitFor(),
    moves: ({ name, email }) => [fill("Name:", name), fill("Email", email), click("button", "Save")],
    shows: "was added successfully",
    facts: (key) => ({ name: `Customer ${key}`, email: `row${key}@batch.test` }),
    adds: ({ name, email }) => `customer|${name}|${email}`,
  },
  unleash: {
    path: "/tag-types/create",
    task: {
      setup: [{ enter: { username: "admin", password: "${password}" } }, "sign in"],
      steps: [
        { enter: { "tag name": "${name}", "tag description": "${description}" } },
        "create type",
        { verify: { text: "Tag type created" } },
      ],
    },
    signIn: (password) => [fill("Username or email", "admin"), fill("Password", password), click("button", "Sign in")],
    signedIn: (page) => page.getByLabel("Username or email").waitFor({ state: "detached" }),
    moves: ({ name, description }) => [
      fill("Tag name", name),
      fill("Tag description", description),
      click("button", "Create type"),
    ],
    shows: "Tag type created",
    facts: (key) => ({ name: `team-${key}`, description: `Flags that team ${key} looks after` }),
    adds: ({ name, description }) => `tag-type|${name}|${description}`,
  },
};
