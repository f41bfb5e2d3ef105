import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, onTestFinished, test } from "vitest";
import { MODEL_FILES, missingModelFiles } from "../../scripts/test-model.js";
import { createEmbedder } from "../../src/decide/index.js";
import { type Embedder, Ranker, similarity } from "../../src/rank/index.js";
import type { Settings } from "../../src/settings/index.js";
import { MAIN } from "../cli/support.js";
import { TOOLS } from "../rank/fixtures.js";
import { type Route, serveSite } from "../support/site.js";
import { settingsOf } from "./stand-in.js";

const FIRST_FILE = "/Xenova/all-MiniLM-L6-v2/resolve/751bff37182d3f1213fa05d7196b954e230abad9/tokenizer_config.json";

async function setUp(routes: Record<string, Route>, stallSeconds = 1) {
  const site = await serveSite(routes);
  const cache = mkdtempSync(join(tmpdir(), "surefoot-test-"));
  onTestFinished(() => {
    site.close();
    rmSync(cache, { recursive: true });
  });
  const notices: string[] = [];
  const env = { SUREFOOT_CACHE_DIR: cache, HF_ENDPOINT: site.url, SUREFOOT_DOWNLOAD_STALL_SECONDS: `${stallSeconds}` };
  const open = (more: Partial<Settings>) => {
    const embedder = createEmbedder(settingsOf({ env, ...more }), {
      onNotice: (text) => notices.push(text),
    }) as Embedder;
    onTestFinished(() => embedder.close?.());
    return embedder;
  };
  const files = () =>
    readdirSync(cache, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name));
  return { site, notices, open, files, env, cache };
}

describe("an embeddings endpoint", () => {
  async function endpoint() {
    const all = await setUp({
      "POST /v1/embeddings": ({ body }, response) => {
        const data = JSON.parse(body).input.map((text: string, index: number) => ({
          index,
          embedding: [text.length, 4],
        }));
        response.end(JSON.stringify({ data: data.reverse() }));
      },
    });
    const settings = { embeddings: "small", embeddings_base_url: `${all.site.url}/v1/`, embeddings_api_key: "k" };
    const inputs = () => all.site.received.map(({ body }) => JSON.parse(body).input);
    return { ...all, inputs, open: (more = {}) => all.open({ ...settings, ...more }) };
  }

  test("gives unit vectors by index, and is asked about each text once", async () => {
    const { open, inputs, site } = await endpoint();
    const embedder = open();
    const [first] = (await embedder.embed(["abc", "z", "abc"])) ?? [];
    expect([...first]).toEqual([expect.closeTo(0.6), expect.closeTo(0.8)]);
    await embedder.embed(["z", ""]);
    expect(inputs()).toEqual([["abc", "z"], ["-"]]);
    expect(site.received[0].headers.authorization).toBe("Bearer k");
  });

  test("only a catalogue's vectors reach the disk, without their texts, and apart for each model", async () => {
    const { open, inputs, files } = await endpoint();
    await open().embed(["a patient's name"]);
    expect(files()).toEqual([]);
    for (const embeddings of ["small", "small", "large"])
      await open({ embeddings }).embed(["send mail"], undefined, { keep: true });
    expect(inputs()).toHaveLength(3);
    expect(files().map((file) => readFileSync(file).includes("send mail"))).toEqual([false, false]);
  });

  test("a damaged cache is rebuilt", async () => {
    const { open, files } = await endpoint();
    const embed = () => open().embed(["abc"], undefined, { keep: true });
    const before = await embed();
    writeFileSync(files()[0], "junk");
    expect(await embed()).toEqual(before);
  });

  test("is asked no more once the embedder is closed", async () => {
    const { open, site, notices } = await endpoint();
    const embedder = open();
    site.server.once("request", () => embedder.close?.());
    expect(await embedder.embed(Array.from({ length: 500 }, (_, at) => `text ${at}`))).toBeUndefined();
    expect([site.received.length < 2, notices]).toEqual([true, []]);
  });

  test("that quotes the key in a refusal does not get it into the notice", async () => {
    const { open, site, notices } = await setUp({
      "POST /embeddings": (_, response) => void response.writeHead(403).end("The key sk-mine may not use this model"),
    });
    await open({ embeddings: "small", embeddings_base_url: site.url, embeddings_api_key: "sk-mine" }).embed(["x"]);
    expect(notices).toEqual([expect.stringContaining("may not use this model")]);
    expect(notices[0]).not.toContain("sk-mine");
  });

  test.each([270, 280, 290])("that quotes the key after %i characters gets no part of it shown", async (length) => {
    const key = "sk-0123456789abcdefghijklmnopqrstuvwxyz";
    const { open, site, notices } = await setUp({
      "POST /embeddings": (_, response) => void response.writeHead(403).end(`${"no ".repeat(length / 3)}key=${key}`),
    });
    await open({ embeddings: "small", embeddings_base_url: site.url, embeddings_api_key: key }).embed(["x"]);
    expect(notices).toEqual([expect.stringContaining("no no no")]);
    expect(notices[0]).not.toContain("sk-");
  });

  test("must be named for a model that is not local", () => {
    expect(() => createEmbedder(settingsOf({ embeddings: "small" }), { onNotice() {} })).toThrow("no server");
  });
});

describe("with no model to be had", () => {
  test.each<[string, Route | undefined]>([
    ["HTTP 404", undefined],
    ["wrong checksum", "<title>Sign in to this network</title>"],
    ["stalled", (_, response) => void response.write("{")],
  ])("%s: it says so once, keeps nothing, and words still decide", async (reason, route) => {
    const { open, notices, files, site } = await setUp(route ? { [FIRST_FILE]: route } : {});
    const ranker = new Ranker(TOOLS, { embedder: open({ embeddings: "local" }) });
    expect(site.received).toEqual([]);
    for (let turn = 0; turn < 2; turn++)
      expect(await ranker.search("get the weather")).toMatchObject({ hits: [{ key: "forecast" }], ranker: "local" });
    expect(notices.filter((text) => text.includes("words alone"))).toEqual([expect.stringContaining(reason)]);
    expect(files()).toEqual([]);
  });

  test("a hub that is busy, or drops the connection, is asked again", async () => {
    const { open, site } = await setUp({
      [FIRST_FILE]: (_, response) =>
        void (site.received.length === 1 ? response.destroy() : response.writeHead(503).end()),
    });
    await new Ranker(TOOLS, { embedder: open({ embeddings: "local" }) }).search("get the weather");
    expect(site.received).toHaveLength(3);
  });

  test("a task that ends does not wait for the download", async () => {
    const stop = new AbortController();
    const { open } = await setUp({ [FIRST_FILE]: () => stop.abort(new Error("Cancelled")) });
    await expect(open({ embeddings: "local" }).embed(["x"], stop.signal)).rejects.toThrow("Cancelled");
  });
});

test("the local model is downloaded once, loads, and knows meaning", async ({ skip }) => {
  const missing = missingModelFiles().map(({ path }) => path);
  const advice = "The model's files are missing. With a network, run: npx tsx scripts/test-model.ts";
  if (missing.length > 0 && process.env.CI !== "true") {
    console.warn(`The real embedding model is not tested. ${advice}`);
    skip(advice);
  }
  expect(missing, advice).toEqual([]);

  const hub = MODEL_FILES.map(({ hubPath, path }): [string, Route] => [
    hubPath,
    (_, response) => void response.end(readFileSync(path)),
  ]);
  const { open, notices, site, files, env, cache } = await setUp(Object.fromEntries(hub), 30);
  const vectors = await open({ embeddings: "local" }).embed(["log out", "Sign off", "Company", "word ".repeat(900)]);
  expect(notices.filter((text) => !text.startsWith("Downloading"))).toEqual([]);
  expect(vectors?.map(({ length }) => length)).toEqual([384, 384, 384, 384]);
  expect(similarity(vectors[0], vectors[1])).toBeGreaterThan(similarity(vectors[0], vectors[2]) + 0.3);
  expect(similarity(vectors[3], vectors[3])).toBeCloseTo(1);

  expect(await open({ embeddings: "local" }).embed(["log out"])).toEqual([vectors[0]]);
  expect(site.received).toHaveLength(MODEL_FILES.length);

  // The built command brings its own copy of the runtime.
  const tools = { sign_out: "Log out of the account.", forecast: "Get the weather for a city." };
  const lines = Object.entries(tools).map(([name, description]) => JSON.stringify({ name, description }));
  writeFileSync(join(cache, "tools.jsonl"), lines.join("\n"));
  const search = [MAIN, "search", "sign off", "--catalogue", "tools.jsonl", "--json"];
  const { stdout, stderr } = await promisify(execFile)(process.execPath, search, {
    cwd: cache,
    env: { ...env, SUREFOOT_HOME: cache },
  });
  expect([stderr, JSON.parse(stdout).hits[0]?.key]).toEqual(["", "sign_out"]);
  expect(files().filter((path) => path.endsWith(".v1"))).toHaveLength(1);
});
