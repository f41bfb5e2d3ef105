import type { Pending } from "../../src/index.js";
import type { Route } from "../support/site.js";
import { guardedPages, type Trial } from "./support.js";

const PRELUDE = `<script>
  const send = (url, body = {}, more = {}) =>
    fetch(url, { method: "POST", body: JSON.stringify(body), ...more, headers: { "content-type": "application/json", ...more.headers } });
  const say = (text) => document.body.append(Object.assign(document.createElement("p"), { textContent: text }));
</script>`;

export const json =
  (body: unknown, status = 200): Route =>
  (_, response) =>
    void response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));

export const button = (label: string, script: string) =>
  `<button id="go">${label}</button><script>go.onclick = async () => { ${script} }</script>`;

export const deny = { answer: () => false };
/** Approves the first question and denies the rest. */
export const onlyFirst = { answer: (_: Pending, turn: number) => turn === 0 };

/** Pages that can `send(url, body)` and `say(text)`. A run tells which writes arrived, as "METHOD /path". */
export function stage(settings = {}) {
  const pages = guardedPages(settings);
  async function open(html: string, steps: unknown[], routes: Record<string, Route> = {}) {
    const { site, run } = await pages.open({ name: "", label: "", counts: "", html: PRELUDE + html, steps, routes });
    async function once(trial?: Trial) {
      const before = site.received.length;
      const result = await run(trial);
      const arrived = site.received.slice(before);
      const writes = arrived.filter(({ method }) => !["GET", "OPTIONS"].includes(method));
      return { ...result, arrived, writes: writes.map(({ method, path }) => `${method} ${path}`) };
    }
    return { site, run: once };
  }
  const attempt = async (html: string, steps: unknown[], trial?: Trial, routes?: Record<string, Route>) =>
    (await open(html, steps, routes)).run(trial);
  return { surefoot: pages.surefoot, open, attempt };
}
