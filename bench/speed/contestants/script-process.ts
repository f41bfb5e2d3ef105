// The baseline as a program of its own. It is bundled first, so that it starts as plain JavaScript.
import { chromium } from "playwright";
import { formMoves } from "../form-moves.js";
import { runScript } from "./script.js";

const { launch, url, facts, shows } = JSON.parse(process.argv[2]);
const browser = await chromium.launch(launch);
await runScript(browser, { url, moves: formMoves(facts, "commit"), shows });
await browser.close();
