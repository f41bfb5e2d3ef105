// The loop that a person would write for a spreadsheet: sign in once, then open the form for each row.
import { chromium } from "playwright";
import { BATCHES } from "../batches.js";
import { play, VIEWPORT } from "./script.js";

const { launch, app, url, password, rows } = JSON.parse(process.argv[2]);
const { signIn, signedIn, moves, shows } = BATCHES[app];
const browser = await chromium.launch(launch);
const page = await browser.newPage({ viewport: VIEWPORT });
await page.goto(url);
for (const move of signIn(password)) await play(page, move);
await signedIn(page);
for (const facts of rows) {
  await page.goto(url);
  for (const move of moves(facts)) await play(page, move);
  await page.getByText(shows).first().waitFor();
}
await browser.close();
