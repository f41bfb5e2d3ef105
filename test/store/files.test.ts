import { appendFileSync, existsSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { openState } from "../../src/store/index.js";
import { childProgram } from "../support/child.js";
import { everythingIn, pathsUnder, scratchFolder } from "../support/files.js";
import { stateContract } from "./contract.js";
import { approval, commit, START, taskRecord, testClock } from "./samples.js";

const YES = { approve: true, by: "cli" };
const never = new AbortController().signal;
const startHolder = childProgram(new URL("holder.ts", import.meta.url));

stateContract((now) => {
  const home = scratchFolder();
  return () => openState({ home, now });
});

function setUp() {
  const home = join(scratchFolder(), "home");
  const clock = testClock();
  const state = openState({ home, now: clock.now });
  onTestFinished(() => state.close());
  const auditLog = () =>
    readFileSync(join(home, "audit.jsonl"), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  const editOwner = (changes: object) => {
    const [path] = pathsUnder(join(home, "owners"));
    writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, "utf8")), ...changes }));
    return path;
  };
  return { home, state, clock, auditLog, editOwner };
}

describe("on disk", () => {
  test("reading creates nothing", async () => {
    const { home, state } = setUp();
    await Promise.all([state.tasks.list(5), state.approvals.list(), state.harmless.sites(), state.tasks.prune()]);
    expect(existsSync(home)).toBe(false);
  });

  test.skipIf(process.platform === "win32")("everything is private to the user", async () => {
    const { home, state } = setUp();
    await state.tasks.save(taskRecord("t_1", "needs_input"));
    await state.journal.record("t_1", commit("1", "released"));
    await state.approvals.open(approval(), Uint8Array.of(1));
    await state.mailbox.send("t_1", { kind: "cancel" });
    await state.harmless.mark("a.test", "POST /ping");
    await state.profiles.save("work", {});
    const paths = [home, ...pathsUnder(home)];
    expect(paths.length).toBeGreaterThan(15);
    expect(paths.filter((path) => statSync(path).mode & 0o077)).toEqual([]);
  });

  test("the audit log has every event, and no token, field value or query", async () => {
    const { home, state, clock, auditLog } = setUp();
    const all = Array.from({ length: 4 }, () => approval({ url: "https://billing.test/pay?csrf=s3cret" }));
    for (const each of all) await state.approvals.open(each);
    await state.approvals.answer(all[0].token, YES);
    await state.approvals.answer(all[1].token, { approve: false, by: "inbox" });
    await state.approvals.withdraw(all[2].token, "The page changed");
    clock.pass({ days: 1 });
    await state.tasks.prune();
    expect(auditLog().slice(4)).toMatchObject([
      { event: "approved", by: "cli", task_id: "t_1", target: "Pay now", approval: auditLog()[0].approval },
      { event: "denied", by: "inbox" },
      { event: "voided", why: "The page changed" },
      { event: "expired" },
    ]);
    for (const text of [...all.map(({ token }) => token), "Operating account", "s3cret"])
      expect(everythingIn(home)).not.toContain(text);
  });

  test("an answer from this process needs no timer to arrive", async () => {
    const { state } = setUp();
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const asked = approval();
    await state.approvals.open(asked);
    const outcome = state.approvals.outcome(asked.token, never);
    await Promise.resolve();
    await state.approvals.answer(asked.token, YES);
    expect(await outcome).toEqual({ kind: "answered", answer: YES });
  });

  test("a torn journal line hides no other", async () => {
    const { home, state } = setUp();
    await state.journal.record("t_1", commit("1", "released"));
    appendFileSync(join(home, "journal", "t_1.jsonl"), '{"version":1,"id":"1","sta');
    await state.journal.record("t_1", commit("2", "released"));
    expect(await state.journal.commits("t_1")).toEqual([commit("1", "released"), commit("2", "released")]);
  });

  test("a newer version's record is neither listed nor pruned", async () => {
    const { home, state, clock } = setUp();
    await state.tasks.save(taskRecord("t_1", "done"));
    const path = join(home, "tasks", "t_1.json");
    writeFileSync(path, '{"version":2}');
    clock.pass({ days: 40 });
    await state.tasks.prune();
    expect(await state.tasks.list(5)).toEqual([]);
    await expect(state.tasks.get("t_1")).rejects.toMatchObject({ code: "newer_format" });
    expect(readFileSync(path, "utf8")).toBe('{"version":2}');
  });

  test("a commit that cannot be journalled is refused with the cause", async () => {
    const { home, state } = setUp();
    writeFileSync(home, "a file where the folder should be");
    await expect(state.journal.record("t_1", commit("1", "released"))).rejects.toMatchObject({
      code: "state_unavailable",
      message: expect.stringContaining(home),
    });
  });
});

describe("between processes", () => {
  test("exactly one of two racing answers wins, and the waiting task hears that one", async () => {
    const { home, state, auditLog } = setUp();
    const holders = await Promise.all([startHolder(home), startHolder(home)]);
    for (let round = 0; round < 25; round++) {
      const asked = approval();
      await state.approvals.open(asked);
      const outcome = state.approvals.outcome(asked.token, never);
      const answers = holders.map((_, n) => ({ approve: n === round % 2, by: `terminal ${n}` }));
      const replies = await Promise.all(
        holders.map((holder, n) => holder.ask("approvals", "answer", asked.token, answers[n])),
      );
      expect(replies.map(({ code }) => code).sort()).toEqual(["token_spent", undefined]);
      expect(await outcome).toEqual({ kind: "answered", answer: answers[replies.findIndex(({ value }) => value)] });
    }
    expect(auditLog().filter(({ by }) => by)).toHaveLength(25);
  });

  test("a killed process leaves no live token, and its task is judged by its journal", async () => {
    const { home, state, auditLog } = setUp();
    const holder = await startHolder(home);
    const asked = approval();
    await holder.ask("tasks", "save", taskRecord("t_1", "needs_approval"));
    await holder.ask("journal", "record", "t_1", commit("1", "released"));
    await holder.ask("approvals", "open", asked);
    expect(await state.approvals.list()).toEqual([asked]);
    expect((await state.tasks.get("t_1"))?.view.status).toBe("needs_approval");
    await holder.kill();
    await expect(state.approvals.answer(asked.token, YES)).rejects.toMatchObject({ code: "token_void" });
    await expect(state.mailbox.send("t_1", { kind: "cancel" })).rejects.toMatchObject({ code: "task_ended" });
    expect((await state.tasks.get("t_1"))?.view.status).toBe("outcome_unknown");
    expect(auditLog().at(-1)).toMatchObject({ event: "voided" });
  });

  test.runIf(process.platform === "linux")("a reused pid does not keep a dead task alive", async () => {
    const { home, state, editOwner } = setUp();
    const holder = await startHolder(home);
    await holder.ask("tasks", "save", taskRecord("t_1", "running"));
    await holder.kill();
    editOwner({ pid: process.pid });
    expect((await state.tasks.get("t_1"))?.view.status).toBe("failed");
  });

  test("a holder in another container lives by its heartbeat, and once given up on can send nothing", async () => {
    const { home, state, editOwner } = setUp();
    const elsewhere = openState({ home, now: () => START });
    onTestFinished(() => elsewhere.close());
    await elsewhere.tasks.save(taskRecord("t_1", "running"));
    const path = editOwner({ scope: "another container" });
    expect((await state.tasks.get("t_1"))?.view.status).toBe("running");
    utimesSync(path, 1, 1);
    expect((await state.tasks.get("t_1"))?.view.summary).toContain("Nothing irreversible was sent");
    await expect(elsewhere.journal.record("t_1", commit("1", "released"))).rejects.toMatchObject({
      code: "interrupted",
    });
    expect(await state.journal.commits("t_1")).toEqual([commit("1", "unsent")]);
  });

  test("a fact sent to a waiting task never lies readable on the disk", async () => {
    const { home, state } = setUp();
    const holder = await startHolder(home);
    await state.tasks.save(taskRecord("t_1", "needs_input"));
    const message = { kind: "continue", facts: { password: "hunter2-marker" } };
    expect(await holder.ask("mailbox", "send", "t_1", message)).toEqual({});
    expect(everythingIn(home)).not.toContain("hunter2-marker");
    expect(await new Promise((resolve) => state.mailbox.listen("t_1", resolve, never))).toEqual(message);
  });
});
