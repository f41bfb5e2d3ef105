import type { Page } from "playwright";
import type { Route } from "../support/site.js";
import { button, link, pressAt } from "./support.js";

/** Puts an element where a test can press it in a picture. */
export const at = (left: number, top: number) =>
  `style="position:absolute;left:${left}px;top:${top}px;min-width:160px;min-height:32px"`;

export const CAPTCHA_SITE: Record<string, Route> = {
  "/guarded": `<h1>Are you human?</h1><form action="/check"><label ${at(40, 100)}><input type="checkbox" name="human"> I'm not a robot</label>
    <input name="word" aria-label="The word in the picture" ${at(40, 200)}></form>`,
  "/check": '<h1>Catalogue</h1><a href="/prices">Prices</a>',
  "/prices": "<h1>This year's prices</h1>",
};

export const SOLVING = [{ do: "open Prices", timeout_seconds: 1 }, { verify: { text: "This year's prices" } }];

/** From the inbox's first page, with a finger and the inbox's own keys. */
export async function solveCaptcha(page: Page, meanwhile = async () => {}) {
  await link(page, "Take over the page").tap();
  await pressAt(page, 100, 112);
  await pressAt(page, 100, 215);
  await page.getByLabel("Type into the page").fill("öß 7");
  await button(page, "Type").tap();
  await meanwhile();
  await button(page, "Enter").tap();
  await button(page, "Hand back").tap();
  await page.getByRole("heading", { name: /Done/ }).waitFor();
}
