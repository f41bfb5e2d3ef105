import type { Browser, Page } from "playwright";
import type { ToolbarPress, ToolbarState } from "../../task/index.js";
import { VIEWPORT } from "../context.js";
import { placeWindow } from "./window.js";

const SIZE = { width: 420, height: 620 };

const HTML = `<!doctype html><html lang="en"><title>Surefoot is recording</title><style>
  :root { color-scheme: light dark; font: 14px/1.45 system-ui, sans-serif }
  body { display: flex; flex-direction: column; gap: 12px; box-sizing: border-box; height: 100vh; margin: 0; padding: 16px }
  h1 { margin: 0; font-size: 16px } h1::before { content: "● "; color: #e11d48 }
  p { margin: 0 } div { display: flex; gap: 8px }
  #sent { padding: 8px 10px; border-radius: 8px; background: light-dark(#fdf1d3, #382c12); color: light-dark(#854d0e, #f7cb6c) }
  button { flex: 1; padding: 9px 4px; border: 1px solid #86939b; border-radius: 8px; background: none; color: inherit; font: inherit; cursor: pointer }
  [aria-pressed=true], #finish { border-color: #0f766e; background: #0f766e; color: #fff }
  ol { flex: 1; overflow: auto; margin: 0; padding-left: 30px; font: 13px/1.7 ui-monospace, monospace; overflow-wrap: anywhere }
</style><h1>Recording</h1>
<p id="sent">What you do in the other window is really sent. Nothing is held for approval.</p>
<div><button id="read">Read this</button><button id="extract">Extract this</button><button id="check">Check this</button></div>
<p id="note" role="status"></p><ol aria-label="Steps" tabindex="0"></ol>
<label hidden><input type="checkbox" id="verify"> Check that the page says “<span></span>”</label>
<div><button id="undo">Remove the last step</button><button id="finish">Finish</button></div>
<script>addEventListener("click", ({ target }) => target.matches("button, input") && pressed(target.id))</script>`;

/** Runs in the toolbar's page. */
function draw({ steps, tool, note = "", offer }: ToolbarState): void {
  const one: (selector: string) => HTMLInputElement = document.querySelector.bind(document);
  for (const id of ["read", "extract", "check"]) one(`#${id}`).ariaPressed = String(id === tool);
  one("#note").textContent = note;
  one("ol").replaceChildren(
    ...steps.map((textContent) => Object.assign(document.createElement("li"), { textContent })),
  );
  one("ol").scrollTop = one("ol").scrollHeight;
  one("label").hidden = !offer;
  one("span").textContent = offer?.text ?? "";
  one("#verify").checked = offer?.isTaken ?? false;
}

/** A window in a context of its own, so that the recorded page can neither see it nor press it. */
export class Toolbar {
  onPress: (press: ToolbarPress) => void = () => {};
  readonly #page: Page;

  private constructor(page: Page) {
    this.#page = page;
  }

  static async open(browser: Browser): Promise<Toolbar> {
    const page = await browser.newPage({ viewport: SIZE, colorScheme: null });
    const toolbar = new Toolbar(page);
    await page.exposeFunction("pressed", (press: ToolbarPress) => toolbar.onPress(press));
    await page.setContent(HTML);
    page.on("close", () => toolbar.onPress("finish"));
    await placeWindow(page, VIEWPORT.width + 20);
    return toolbar;
  }

  show(state: ToolbarState): void {
    this.#page.evaluate(draw, state).catch(() => {});
  }
}
