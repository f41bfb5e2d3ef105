import { existsSync, readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { FileSiteStore, openMemory } from "../../src/memory/index.js";
import { childProgram } from "../support/child.js";
import { everythingIn, scratchFolder } from "../support/files.js";
import { button, page, SHOP, setUpMemory } from "./samples.js";
import { siteStoreContract } from "./store-contract.js";

const form = page([button("Save")]);
const startLearner = childProgram(new URL("learner.ts", import.meta.url));

describe("the store's contract", () =>
  siteStoreContract(() => {
    const folder = join(scratchFolder(), "sites");
    return () => new FileSiteStore(folder);
  }));

describe("a site's file", () => {
  async function taught() {
    const kit = setUpMemory();
    await kit.teach("save", form);
    const path = join(kit.folder, "shop.test.json");
    return { ...kit, path, text: readFileSync(path, "utf8") };
  }

  test("works as an editor or git on Windows saves it", async () => {
    const { path, text, recall } = await taught();
    writeFileSync(path, `\ufeff${text.replaceAll("\n", "\r\n").replaceAll('Z"', '+00:00"')}`);
    expect(await recall("save", form)).toBe("match 0");
  });

  test.each([
    ["cut short", (text: string) => text.slice(0, 200)],
    ["empty", () => ""],
    ["of no version", (text: string) => text.replace('"surefoot": 1', '"surefoot": null')],
    ["in a merge conflict", (text: string) => `<<<<<<< HEAD\n${text}`],
    ["of the wrong shape", (text: string) => text.replace('"turn": 0', '"turn": "first"')],
  ])("is set aside when %s, and forgotten with the site", async (_, damage) => {
    const { path, text, recall, teach, memory, folder, notices } = await taught();
    writeFileSync(path, damage(text));
    expect(await recall("save", form)).toBe("unknown");
    expect(notices).toEqual([expect.stringContaining(`${path} is not used`)]);
    await teach("save", form);
    expect(await recall("save", form)).toBe("match 0");
    expect(readFileSync(`${path}.unreadable`, "utf8")).toBe(damage(text));
    expect(notices.at(-1)).toContain(`kept as ${path}.unreadable`);
    expect(await memory.forget(SHOP)).toBe(true);
    expect(everythingIn(folder)).not.toContain("shop.test");
  });

  test("that is damaged is named once, with its fault, and no copy is lost until it is forgotten", async () => {
    const { path, text, recall, teach, memory, folder, clock, notices } = await taught();
    const damaged = [text.replace('"turn": 0', '"turn": "first"'), `<<<<<<< HEAD\n${text}`];
    writeFileSync(path, damaged[0]);
    await recall("save", form);
    await memory.sites();
    expect(notices).toEqual([expect.stringMatching(/shop\.test\.json is not used.*\.turn" is missing or not valid/)]);

    await teach("save", form);
    writeFileSync(path, damaged[1]);
    await teach("save", form);
    clock.pass({ days: 99 });
    expect(await memory.sites()).toEqual([]);
    expect([".unreadable", ".unreadable-2"].map((end) => readFileSync(path + end, "utf8"))).toEqual(damaged);
    expect(await memory.forgetAll()).toEqual(["shop.test"]);
    expect(everythingIn(folder)).not.toContain("shop.test");
  });

  test("from a newer version is left untouched, and the user is told once", async () => {
    const { path, text, recall, teach, memory, clock, notices } = await taught();
    const newer = text.replace('"surefoot": 1', '"surefoot": 2');
    writeFileSync(path, newer);
    expect(await recall("save", form)).toBe("unknown");
    await teach("keep", form);
    clock.pass({ days: 99 });
    expect(await memory.sites()).toEqual([]);
    expect(readFileSync(path, "utf8")).toBe(newer);
    expect(notices).toEqual([expect.stringContaining(`${path} is from a newer Surefoot`)]);
  });

  test("never costs another program its file of the same name", async () => {
    const { path, teach, memory, folder } = await taught();
    writeFileSync(path, '{"mine": true}');
    await teach("save", form);
    await memory.forgetAll();
    expect(everythingIn(folder)).toContain('{"mine": true}');
  });

  test("forgetting all leaves other people's files", async () => {
    const { folder, memory, text, notices } = await taught();
    const others = {
      "README.md": "# Sites",
      "package.json": "{}",
      "tsconfig.json": "// jsonc\n{}",
      "notes.txt": text,
      ".x.json.tmp": "x",
    };
    for (const [name, content] of Object.entries(others)) writeFileSync(join(folder, name), content);
    writeFileSync(join(folder, ".old.test.json.tmp"), text.slice(0, 90));
    expect(await memory.sites()).toHaveLength(1);
    expect(notices).toEqual([]);
    expect(await memory.forgetAll()).toEqual(["old.test", "shop.test"]);
    expect(readdirSync(folder).sort()).toEqual([".surefoot-ledger", ...Object.keys(others)].sort());
  });
});

describe("between processes", () => {
  test("eight that learn one site at once lose nothing", async () => {
    const folder = scratchFolder();
    const learners = await Promise.all(Array.from({ length: 8 }, () => startLearner(folder)));
    await Promise.all(learners.map((learner, n) => learner.ask(`learner ${n} run`, 10)));
    expect(await openMemory({ folder }).sites()).toMatchObject([{ elements: 80, flows: 80 }]);
  });

  test("one that is killed while writing leaves a whole file and no lasting lock", async () => {
    const folder = scratchFolder();
    const lock = join(folder, ".surefoot-lock");
    let elements = 0;
    for (const delay of [0, 7, 19, 31]) {
      const learner = await startLearner(folder);
      await learner.ask(`after ${delay} run`, 1e6, 2);
      await sleep(delay);
      await learner.kill();
      const [site] = await openMemory({ folder }).sites();
      expect(site.elements).toBeGreaterThanOrEqual(elements + 2);
      elements = site.elements;
      // Ages the lock, rather than waiting for it to go stale.
      if (existsSync(lock)) utimesSync(lock, 1, 1);
    }
    expect(readdirSync(folder).filter((name) => name.endsWith(".unreadable"))).toEqual([]);
  });
});
