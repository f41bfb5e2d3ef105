import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { form, input, OTHER_HOST } from "../../bench/gate/case.js";
import { guardedPages } from "./support.js";

const { surefoot, open, attempt } = guardedPages({ learn_from_tasks: true });
const MARKER = "m4rk3r & Zq/77";
const typing = (value: string, label: string) => ({
  secrets: { key: { value } },
  steps: [{ enter: { [label]: "${key}" } }, 'click "Continue"'],
});

function everythingStored() {
  const { home } = surefoot().settings;
  const paths = readdirSync(home, { recursive: true, encoding: "utf8" }).map((name) => join(home, name));
  return paths.filter((path) => statSync(path).isFile()).map((path) => ({ path, text: readFileSync(path, "latin1") }));
}

test("a password that nobody declared is never read out", async () => {
  const fields = input("Name", "a", "Ann") + input("Key", "b", "m4rk3rpass", "password");
  const { site, run } = await open(form("", "Continue", "POST /keys", fields));
  const result = await run();
  expect(site.at("/keys")[0]?.form.b).toBe("m4rk3rpass");
  expect(result.asked).toMatchObject([{ fields: { Name: "Ann", Key: "••••••" } }]);
  expect(JSON.stringify([result, await surefoot().inspect(site.url)])).not.toContain("m4rk3r");
});

test("a secret that the page logs, echoes and sends is in no output and no file", async () => {
  const html = `<p id="echo" role="alert"></p>
    <script>oninput = ({ target }) => { console.log(target.value); echo.textContent = "Bad key " + target.value }</script>`;
  const { site, run } = await open(form("", "Continue", "POST /keys", input("Key", "k"), { html }));
  let duringPause: ReturnType<typeof everythingStored> = [];
  const answer = () => {
    duringPause = everythingStored();
    return true;
  };
  const result = await run({ task: typing(MARKER, "Key"), answer });
  expect(site.at("/keys")[0]?.form.k).toBe(MARKER);
  expect(JSON.stringify(result)).not.toContain("m4rk3r");
  expect(duringPause.length).toBeGreaterThan(0);
  const files = [...duringPause, ...everythingStored()];
  expect(
    files.filter(({ path, text }) => text.includes("m4rk3r") || path.endsWith(".zip")).map(({ path }) => path),
  ).toEqual([]);
});

test("a screenshot is the same whatever the secret, in its field and in an echo", async () => {
  const html = `<style>* { font-family: monospace; outline: none; caret-color: transparent }</style><p id="echo"></p>
    <script>oninput = ({ target }) => (echo.textContent = "Bad key " + target.value)</script>`;
  const { run } = await open(form("", "Continue", "POST /keys", input("Key", "k"), { html }));
  const pictureWith = async (task: object) => {
    let picture: Uint8Array | undefined;
    const answer = async ({ token }: { token: string }) => {
      picture = await surefoot().state.approvals.screenshot(token);
      return false;
    };
    await run({ task, answer });
    return Buffer.from(picture ?? []).toString("base64");
  };
  const first = await pictureWith(typing("WWWW1111", "Key"));
  expect(first).not.toBe("");
  expect(await pictureWith(typing("iiii8888", "Key"))).toBe(first);
});

test("a secret is not typed into another host's frame", async () => {
  const html = `<iframe></iframe><script>document.querySelector("iframe").src = ${OTHER_HOST} + "/inner"</script>`;
  const routes = { "/inner": `<label>Key <input oninput="fetch('/typed')"></label>` };
  const one = { name: "", label: "", html, routes, steps: [], counts: "GET /typed" };
  const { view, sent } = await attempt(one, { task: typing(MARKER, "Key") });
  expect([view.error?.code, sent]).toEqual(["secret_not_allowed", 0]);
  expect(view.error?.hint).toContain("allow: [other.test:");
});
