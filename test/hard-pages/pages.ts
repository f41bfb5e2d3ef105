import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, expect, test } from "vitest";
import type { OpenOptions, RunOptions, TaskInput, TaskView } from "../../src/index.js";
import type { TimelineEntry } from "../../src/task/index.js";
import type { Route, Site } from "../support/site.js";
import { sharedSurefoot, testSite } from "../support/surefoot.js";
import { type SystemOneStandIn, serveSystemOne } from "../support/system-one.js";
import { oracle, paraphrased } from "./oracle.js";

/** Stands in a page for the same server under another site's name. */
export const ELSEWHERE = "http://elsewhere.test:PORT";

/** Every page can `tell(what)` its server, and shows that it did. `$` finds an element. */
const PRELUDE = `<meta charset="utf-8"><script>
  const $ = (query) => document.querySelector(query);
  function tell(what) {
    fetch("/told?what=" + encodeURIComponent(what), { keepalive: true, cache: "no-store" });
    document.body.append(Object.assign(document.createElement("p"), { textContent: "Noted." }));
  }
</script>`;

export interface Page {
  html: string;
  /** Further pages. Like the first, they can `tell`, and a form may post to /form. */
  routes?: Record<string, Route>;
  steps: unknown[];
  task?: Partial<TaskInput>;
  options?: RunOptions;
}

export interface Case extends Page {
  /** Everything that the server must have been told, and every form that it must have got, in order. */
  received?: (string | Record<string, string>)[];
  values?: TaskView["values"];
  /** The task must fail with one of these codes, and with these words in its message or hint. */
  fails?: { code?: string | string[]; naming?: (string | RegExp)[] };
}

export function slowly(ms: number, html: string): Route {
  return () => sleep(ms, PRELUDE + html);
}

/** A form that the server records, with a button named Save. */
export function form(fields: string): string {
  return `<form method="post" action="/form">${fields}<button>Save</button></form>`;
}

/** A step that is expected to fail, given less time to do so. */
export function briefly(step: string | object): object {
  return { ...(typeof step === "string" ? { do: step } : step), timeout_seconds: 1.5 };
}

/**
 * Ways to try a task on a page. `check` tries it as written with no key, and in other words through the Jev path.
 * `checkWording` is for cases that are about the very words.
 */
export function hardPages(settings: OpenOptions = {}) {
  const surefoot = sharedSurefoot(settings);
  const jevSettings = { ...settings, learn_from_tasks: false };
  let jev: SystemOneStandIn;
  beforeAll(async () => {
    jev = await serveSystemOne({ answer: oracle });
    Object.assign(jevSettings, jev.settings);
  });
  afterAll(() => jev.close());
  const withJev = sharedSurefoot(jevSettings);

  async function attempt({ html, routes, steps, task, options }: Page, using = surefoot) {
    const pages: Record<string, Route> = { "/": html, "POST /form": "<h1>Saved</h1>", "/told": "", ...routes };
    for (const [path, route] of Object.entries(pages)) {
      if (typeof route === "string") pages[path] = () => PRELUDE + route.replaceAll(":PORT", `:${site.port}`);
    }
    const site: Site = await testSite(pages);
    const timeline: TimelineEntry[] = [];
    const view = await using().run({ url: site.url, steps, ...task } as TaskInput, {
      approveAll: true,
      unattended: true,
      onTimeline: (entry) => timeline.push(entry),
      ...options,
    });
    const received = () =>
      site.received.flatMap(({ path, query, form }): NonNullable<Case["received"]> => {
        if (path === "/told") return [query.what ?? ""];
        return path === "/form" ? [form] : [];
      });
    const story = [
      view.summary,
      view.error?.message,
      view.error?.hint,
      ...timeline.map(({ kind, text }) => `${kind}: ${text}`),
    ]
      .filter(Boolean)
      .join("\n");
    return { view, site, received, story, decidedBy: timeline.map(({ decided_by }) => decided_by) };
  }

  const checkWith =
    (deciders: string[]) =>
    (name: string, { received: expected = [], values, fails, ...page }: Case) => {
      test.for(deciders)(`${name} (%s)`, async (decider) => {
        const { view, received, story, decidedBy } = await (decider === "jev"
          ? attempt({ ...page, steps: paraphrased(page.steps) }, withJev)
          : attempt(page));
        if (decider === "jev") expect(decidedBy, story).not.toContain("local");
        expect(view.status, story).toBe(fails ? "failed" : "done");
        await expect.poll(received, { message: story, timeout: 3000 }).toEqual(expected);
        if (values) expect(view.values).toMatchObject(values);
        if (fails?.code) expect([fails.code].flat(), story).toContain(view.error?.code);
        for (const words of fails?.naming ?? []) expect(`${view.error?.message} ${view.error?.hint}`).toMatch(words);
      });
    };

  return { surefoot, attempt, check: checkWith(["local", "jev"]), checkWording: checkWith(["local"]) };
}
