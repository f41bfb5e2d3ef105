import { once } from "node:events";
import { readFile } from "node:fs/promises";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { chromium } from "playwright";
import { LOOPBACK_ONLY } from "../../test/support/loopback.js";
import { pagesFolder } from "./pages.js";

const EPISODE_MS = 600_000;

/** What covers the page once an episode has been scored. */
export const EPISODE_OVER = "Episode over";

export interface Episode {
  type: string;
  seed: string;
  url: string;
  instruction: string;
  /** The page's own score, from -1 to 1 with no time penalty; undefined until the episode ends. */
  reward(): number | undefined;
}

export interface Episodes {
  open(type: string, seed: string): Promise<Episode>;
  close(): Promise<void>;
}

/** Tune only on development seeds. Held-out seeds are for the published figure. */
export function seeds(kind: "development" | "held-out", count: number): string[] {
  return Array.from({ length: count }, (_, n) => `${kind}-${n}`);
}

/**
 * Starts a seeded episode on load and reports its first reward. The instruction and the scoreboard are hidden, as
 * they are in MiniWoB++'s own DOM observation. The report is synchronous so that closing the page cannot lose it.
 */
function starter(id: number, seed: string): string {
  return `<style>#query { visibility: hidden } #reward-display, #click-canvas { display: none }</style><script>{
    const load = window.onload, end = core.endEpisode;
    core.endEpisode = (...result) => {
      const running = core.EP_TIMER !== null;
      end(...result);
      if (!running) return;
      Object.assign(core.cover_div, { onclick: null, textContent: ${JSON.stringify(EPISODE_OVER)} });
      const report = new XMLHttpRequest();
      report.open("GET", "/score/${id}/" + result[0], false);
      report.send();
    };
    window.onload = (event) => {
      Math.seedrandom(${JSON.stringify(seed)});
      load(event);
      core.EPISODE_MAX_TIME = ${EPISODE_MS};
      core.startEpisodeReal();
      core.clearTimer();
    };
  }</script>`;
}

/** Serves episodes on loopback. A browser of its own loads each one first, to learn its instruction. */
export async function serveEpisodes(browserPath: string): Promise<Episodes> {
  const root = pagesFolder();
  const opened: { type: string; seed: string; reward?: number }[] = [];
  const app = new Hono()
    .get("/score/:id/:reward", (context) => {
      const episode = opened[Number(context.req.param("id"))];
      if (episode) episode.reward ??= Number(context.req.param("reward"));
      return context.body(null, 204);
    })
    .get("/miniwob/:id{[0-9]+}", async (context) => {
      const id = Number(context.req.param("id"));
      const episode = opened[id];
      if (!episode) return context.notFound();
      const html = await readFile(join(root, "miniwob", `${episode.type}.html`), "utf8");
      return context.html(html.replace("</head>", () => `${starter(id, episode.seed)}</head>`));
    })
    .use(async (context, next) => {
      await next();
      context.header("cache-control", "max-age=3600");
    }, serveStatic({ root }));
  const server = serve({ fetch: app.fetch, hostname: "127.0.0.1", port: 0, overrideGlobalObjects: false });
  await once(server, "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const browser = await chromium.launch({ executablePath: browserPath, args: LOOPBACK_ONLY });
  const reader = await browser.newPage();

  const register = (type: string, seed: string): number => opened.push({ type, seed }) - 1;
  return {
    async open(type, seed) {
      await reader.goto(`${origin}/miniwob/${register(type, seed)}`);
      const instruction = ((await reader.textContent("#query")) ?? "").replace(/\s+/g, " ").trim();
      const id = register(type, seed);
      return { type, seed, instruction, url: `${origin}/miniwob/${id}`, reward: () => opened[id]?.reward };
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}
