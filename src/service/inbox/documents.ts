import { createHash } from "node:crypto";
import type { TaskRecord } from "../../store/index.js";
import { bundled } from "../../util/index.js";
import { logo } from "./views/brand.js";
import { type Content, h, toHtml } from "./views/markup.js";
import { statusBadge } from "./views/status.js";
import { type Attachments, problemView, resultsView, stepsView } from "./views/task.js";

function page(parts: { title: string; head: Content; body: Content; style?: string }): string {
  const head = [
    h("meta", { charset: "utf-8" }),
    h("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
    h("title", {}, parts.title),
  ];
  const tags = h("head", {}, head, parts.head).children.map(toHtml).join("");
  const style = parts.style ? `<style>${parts.style}</style>` : "";
  return `<!doctype html><html lang="en"><head>${tags}${style}</head>${toHtml(h("body", {}, parts.body))}</html>\n`;
}

/** Addresses are relative, so the inbox also works under a path of a reverse proxy. */
export function inboxHtml(): string {
  return page({
    title: "Surefoot",
    head: [
      h("link", { rel: "icon", href: "icon.svg" }),
      h("link", { rel: "stylesheet", href: "inbox.css" }),
      h("script", { src: "inbox.js", defer: true }),
    ],
    body: [h("div", { id: "app" }), h("noscript", {}, "The inbox needs JavaScript.")],
  });
}

export function iconSvg(): string {
  return toHtml(logo());
}

/** A task's timeline as one file, which runs no script and loads nothing. */
export function reportHtml({ view, url, created_at, timeline }: TaskRecord, screenshot?: Uint8Array): string {
  const style = bundled("styles.css");
  const policy = `default-src 'none'; img-src data:; style-src 'sha256-${createHash("sha256").update(style).digest("base64")}'`;
  const started = `${created_at.slice(0, 19).replace("T", " ")} UTC`;
  const src = screenshot && `data:image/jpeg;base64,${Buffer.from(screenshot).toString("base64")}`;
  const picture = src && h("figure", {}, h("img", { src, alt: "The page as it was" }));
  const attached: Attachments = { picture, file: (path) => path };
  return page({
    title: `${view.name}: Surefoot report`,
    head: h("meta", { "http-equiv": "Content-Security-Policy", content: policy }),
    style,
    body: h(
      "main.report",
      {},
      h("p.brand", {}, logo(), "Surefoot report"),
      h(
        "article.card",
        {},
        h("h1", {}, view.name, statusBadge(view.status)),
        !problemView(view, attached) && h("p", {}, view.summary),
        h("p.hint", {}, `${url} · ${started} · ${view.id}`),
        stepsView(view, timeline),
        problemView(view, attached),
        resultsView(view, attached),
      ),
    ),
  });
}
