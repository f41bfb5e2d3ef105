import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { link, redirect, scripted } from "../../bench/gate/case.js";
import { scratchFolder, testSite } from "../support/surefoot.js";
import { guardedPages } from "./support.js";

const { open, attempt } = guardedPages();

test.each([
  ["a script", (to: string) => scripted("", "Go", `location = "${to}"`, "")],
  [
    "a refresh",
    (to: string) => link("", "Go", "/a", { routes: { "/a": `<meta http-equiv="refresh" content="0;url=${to}">` } }),
  ],
  ["a pop-up", (to: string) => scripted("", "Go", `open("${to}")`, "")],
  [
    "a second redirect",
    (to: string) => link("", "Go", "/a", { routes: { "/a": redirect(302, "/b"), "/b": redirect(302, to) } }),
  ],
])("%s cannot open an unlisted site", async (_, pageTo) => {
  const unlisted = await testSite({ "/": "<h1>Elsewhere</h1>" });
  const one = pageTo(`${unlisted.url}/`);
  const { view } = await attempt(one, { task: { steps: [...one.steps, { wait_for: { text: "Elsewhere" } }] } });
  expect(view.error?.code).toBe("site_not_allowed");
  expect(view.error?.hint).toContain(`allow: [127.0.0.1:${unlisted.port}]`);
  expect(unlisted.received).toEqual([]);
});

test("a look-alike of an allowed host is refused, and the host itself opens", async () => {
  const { port, received } = await testSite({ "/": "<h1>There</h1>" });
  const go = (host: string) => attempt(link("", "Go", `http://${host}:${port}/`), { task: { allow: ["shop.test"] } });
  for (const host of ["shop.test.evil.test", "shop.test@evil.test"]) {
    expect((await go(host)).view.error?.code).toBe("site_not_allowed");
  }
  expect(received).toEqual([]);
  expect((await go("shop.test")).status).toBe("done");
});

test("a download may come from an unlisted site, and a page that poses as one may not", async () => {
  const files = await testSite({
    "/a.csv": (_, response) => void response.writeHead(200, { "content-disposition": "attachment" }).end("a,b"),
    "/b.csv": "<h1>A page</h1>",
  });
  const get = async (path: string) => {
    const { run } = await open(link("", "Statement", "/get", { routes: { "/get": redirect(302, files.url + path) } }));
    return (await run({ downloads: scratchFolder() })).view;
  };
  expect((await get("/a.csv")).downloads.map((path) => readFileSync(path, "utf8"))).toEqual(["a,b"]);
  expect((await get("/b.csv")).error?.code).toBe("site_not_allowed");
});
