import { expect, test } from "vitest";
import { hardPages, type Page } from "../hard-pages/pages.js";

type Rows = Record<string, string>[];
type Options = { what?: string; next?: string; fields?: unknown; save?: string; routes?: Page["routes"] };

export function table(head: string[], rows: (string | number)[][], attributes = ""): string {
  const body = rows.map((row) => `<tr><td>${row.join("<td>")}`).join("");
  return `<table ${attributes}><thead><tr><th>${head.join("<th>")}<tbody>${body}</table>`;
}

/** Tests that extract "the stock" from a page with that heading. */
export function extracting() {
  const { attempt } = hardPages();
  const run = (html: string, { routes, ...options }: Options, timeout_seconds?: number) =>
    attempt({
      html: `<!doctype html><h1>Stock</h1>${html}`,
      routes,
      steps: [{ extract: { what: "the stock", into: "rows", ...options }, timeout_seconds }],
    });
  return {
    run,
    gives(name: string, html: string, rows: Rows, options: Options = {}): void {
      test(name, async () => {
        const { view, story } = await run(html, options);
        expect(view.values.rows, story).toEqual(rows);
      });
    },
    fails(name: string, html: string, code: string, naming: string, options: Options = {}): void {
      test(name, async () => {
        const { view, story } = await run(html, options, 2);
        expect(view.error?.code, story).toBe(code);
        expect(story).toContain(naming);
      });
    },
  };
}
