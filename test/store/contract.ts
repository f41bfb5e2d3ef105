import { existsSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import type { Message, State } from "../../src/store/index.js";
import { approval, commit, START, taskRecord, testClock } from "./samples.js";

/** Makes an empty back end. Each call of the result connects to it as one more holder, as another process would. */
export type StateFactory = (now: () => Date) => (() => State) | Promise<() => State>;

const YES = { approve: true, by: "test" };
const NO = { approve: false, by: "test" };
const never = new AbortController().signal;

/** What every back end of State must do. */
export function stateContract(factory: StateFactory) {
  async function setUp() {
    const clock = testClock();
    const connect = await factory(clock.now);
    const [runner, other] = [connect(), connect()];
    onTestFinished(async () => void (await Promise.all([runner.close(), other.close()])));
    return { clock, runner, other };
  }

  describe("task history", () => {
    test("gives back the last save, newest task first", async () => {
      const { runner, other, clock } = await setUp();
      await runner.tasks.save(taskRecord("t_b", "running"));
      clock.pass({ seconds: 1 });
      await runner.tasks.save(taskRecord("t_c", "done", clock.now()));
      clock.pass({ seconds: 1 });
      await runner.tasks.save(taskRecord("t_a", "queued", clock.now()));
      await runner.tasks.save(taskRecord("t_b", "needs_input"));
      expect(await other.tasks.get("t_b")).toEqual(taskRecord("t_b", "needs_input"));
      expect((await other.tasks.list(10)).map(({ view }) => view.id)).toEqual(["t_a", "t_c", "t_b"]);
      expect(await other.tasks.list(2)).toHaveLength(2);
      expect(await other.tasks.get("t_missing")).toBeUndefined();
    });

    test("takes any text as an id", async () => {
      const { runner } = await setUp();
      const ids = ["../x", "T_A", "t_a", "a/b\0", "x".repeat(5000)];
      for (const id of ids) await runner.tasks.save(taskRecord(id, "done"));
      for (const id of ids) expect((await runner.tasks.get(id))?.view.id).toBe(id);
    });

    test.each([
      { commits: [], status: "failed", says: "Nothing irreversible was sent" },
      { commits: [commit("1", "released"), commit("1", "unsent")], status: "failed", says: "Nothing irreversible" },
      {
        commits: [commit("1", "released"), commit("1", "answered")],
        status: "failed",
        says: "gone through: POST /pay",
      },
      {
        commits: [commit("1", "answered", "POST /a"), commit("2", "released")],
        status: "outcome_unknown",
        says: "seen: POST /pay",
      },
    ])("reports a task whose holder left as $status: $says", async ({ commits, status, says }) => {
      const { runner, other } = await setUp();
      const record = taskRecord("t_1", "needs_approval");
      await runner.tasks.save({ ...record, view: { ...record.view, pending: approval() } });
      for (const each of commits) await runner.journal.record("t_1", each);
      await runner.close();
      const [listed] = await other.tasks.list(1);
      expect(listed?.view).toMatchObject({ status, pending: null, error: { message: expect.stringContaining(says) } });
      expect(await other.tasks.get("t_1")).toEqual(listed);
      expect([await other.tasks.takeKilled(), await other.tasks.takeKilled()]).toEqual([[listed], []]);
    });

    test("prunes old ended tasks with their journals, and never a live one", async () => {
      const { runner, other, clock } = await setUp();
      await runner.tasks.save(taskRecord("t_old", "done"));
      await runner.journal.record("t_old", commit("1", "answered"));
      await runner.tasks.save(taskRecord("t_live", "needs_human"));
      clock.pass({ days: 31 });
      await runner.tasks.save(taskRecord("t_new", "done", clock.now()));
      await other.tasks.prune();
      expect((await other.tasks.list(10)).map(({ view }) => view.id)).toEqual(["t_new", "t_live"]);
      expect(await other.journal.commits("t_old")).toEqual([]);
    });

    test("keeps a task's latest screenshot for every reader, and prunes it with the task", async () => {
      const { runner, other, clock } = await setUp();
      await runner.tasks.save(taskRecord("t_1", "running"));
      await runner.tasks.saveScreenshot("t_1", Buffer.from([1]));
      const path = await runner.tasks.saveScreenshot("t_1", Buffer.from([0xff, 0, 2]));
      await runner.tasks.save(taskRecord("t_1", "failed"));
      for (const image of [readFileSync(path), await other.tasks.screenshot("t_1")])
        expect([...image]).toEqual([0xff, 0, 2]);
      clock.pass({ days: 31 });
      await other.tasks.prune();
      expect([existsSync(path), await other.tasks.screenshot("t_1")]).toEqual([false, undefined]);
    });
  });

  describe("journal", () => {
    test("gives each commit in its latest state, in the order they began", async () => {
      const { runner, other } = await setUp();
      for (const each of [commit("1", "released"), commit("2", "released"), commit("1", "answered")])
        await runner.journal.record("t_1", each);
      expect(await other.journal.commits("t_1")).toEqual([commit("1", "answered"), commit("2", "released")]);
    });
  });

  describe("approvals", () => {
    test("lists what waits, oldest first, with its screenshot", async () => {
      const { runner, other } = await setUp();
      const all = [approval({ has_screenshot: true }), approval(), approval(), approval()];
      for (const each of all) await runner.approvals.open(each, each.has_screenshot ? Uint8Array.of(1, 2) : undefined);
      expect(await other.approvals.list()).toEqual(all);
      expect([...((await other.approvals.screenshot(all[0].token)) ?? [])]).toEqual([1, 2]);
      expect(await other.approvals.screenshot(all[1].token)).toBeUndefined();
    });

    test("carries an answer to the waiting task and spends the token", async () => {
      const { runner, other } = await setUp();
      const asked = approval();
      await runner.approvals.open(asked, Uint8Array.of(1));
      const outcome = runner.approvals.outcome(asked.token, never);
      expect(await other.approvals.answer(asked.token, NO)).toEqual(asked);
      expect(await outcome).toEqual({ kind: "answered", answer: NO });
      await expect(other.approvals.answer(asked.token, YES)).rejects.toMatchObject({ code: "token_spent" });
      expect(await other.approvals.list()).toEqual([]);
      expect(await other.approvals.screenshot(asked.token)).toBeUndefined();
    });

    test("lets exactly one of 50 racing answers win", async () => {
      const { runner, other } = await setUp();
      const asked = approval();
      await runner.approvals.open(asked);
      const answers = Array.from({ length: 50 }, (_, n) => ({ approve: n % 3 > 0, by: `door ${n}` }));
      const results = await Promise.allSettled(
        answers.map((a, n) => (n % 2 ? runner : other).approvals.answer(asked.token, a)),
      );
      const winners = answers.filter((_, n) => results[n].status === "fulfilled");
      expect(winners).toHaveLength(1);
      expect(await runner.approvals.outcome(asked.token, never)).toEqual({ kind: "answered", answer: winners[0] });
    });

    test("expires a token", async () => {
      const { runner, other, clock } = await setUp();
      const asked = approval();
      await runner.approvals.open(asked);
      const outcome = runner.approvals.outcome(asked.token, never);
      clock.pass({ seconds: 900 });
      await expect(other.approvals.answer(asked.token, YES)).rejects.toMatchObject({ code: "token_expired" });
      expect(await outcome).toEqual({ kind: "expired" });
    });

    test("voids a token that is withdrawn or whose holder left", async () => {
      const { runner, other } = await setUp();
      const [withdrawn, orphaned] = [approval(), approval()];
      await runner.approvals.open(withdrawn);
      await runner.approvals.open(orphaned);
      await runner.approvals.withdraw(withdrawn.token, "The page changed");
      expect(await runner.approvals.outcome(withdrawn.token, never)).toEqual({ kind: "void" });
      await runner.close();
      for (const { token } of [withdrawn, orphaned])
        await expect(other.approvals.answer(token, YES)).rejects.toMatchObject({ code: "token_void" });
      expect(await other.approvals.list()).toEqual([]);
    });

    test("refuses to mark a flagged step harmless, and keeps its token", async () => {
      const { runner } = await setUp();
      const [flagged, plain] = [approval(), approval({ can_mark_harmless: true })];
      await runner.approvals.open(flagged);
      await runner.approvals.open(plain);
      const harmless = { ...YES, harmless: true };
      await expect(runner.approvals.answer(flagged.token, harmless)).rejects.toMatchObject({ code: "not_harmless" });
      expect(await runner.approvals.answer(flagged.token, YES)).toEqual(flagged);
      await runner.approvals.answer(plain.token, harmless);
      expect(await runner.approvals.outcome(plain.token, never)).toEqual({ kind: "answered", answer: harmless });
    });

    test("stops waiting when the signal aborts", async () => {
      const { runner } = await setUp();
      const asked = approval();
      await runner.approvals.open(asked);
      const stop = new AbortController();
      const outcome = runner.approvals.outcome(asked.token, stop.signal);
      stop.abort(new Error("cancelled"));
      await expect(outcome).rejects.toThrow("cancelled");
    });

    test("accepts no text but the token itself", async () => {
      const { runner } = await setUp();
      const asked = approval();
      await runner.approvals.open(asked);
      const near = [
        "",
        "..",
        "*",
        `./${asked.token}`,
        asked.token.toUpperCase(),
        asked.token.slice(1),
        `${asked.token}\0`,
      ];
      await fc.assert(
        fc.asyncProperty(fc.oneof(fc.constantFrom(...near), fc.string({ unit: "binary" })), async (text) => {
          await expect(runner.approvals.answer(text, YES)).rejects.toMatchObject({ code: "unknown_token" });
        }),
        { seed: 7 },
      );
      expect(await runner.approvals.list()).toEqual([asked]);
    });

    test("lets the first event decide, whatever follows", async () => {
      const { runner, clock } = await setUp();
      const events = fc.array(fc.constantFrom("approve", "deny", "withdraw", "expire"), { minLength: 1, maxLength: 5 });
      await fc.assert(
        fc.asyncProperty(events, async (sequence) => {
          const asked = approval({ expires_at: new Date(clock.now().getTime() + 1000).toISOString() });
          await runner.approvals.open(asked);
          let accepted = 0;
          for (const event of sequence) {
            if (event === "expire") clock.pass({ seconds: 1 });
            else if (event === "withdraw") await runner.approvals.withdraw(asked.token, "test");
            else
              await runner.approvals.answer(asked.token, event === "approve" ? YES : NO).then(
                () => accepted++,
                () => {},
              );
          }
          const expected = {
            approve: { kind: "answered", answer: YES },
            deny: { kind: "answered", answer: NO },
            withdraw: { kind: "void" },
            expire: { kind: "expired" },
          }[sequence[0]];
          expect(await runner.approvals.outcome(asked.token, never)).toEqual(expected);
          expect(accepted).toBe(expected.kind === "answered" ? 1 : 0);
        }),
        { seed: 11, numRuns: 40 },
      );
    });
  });

  test("of racing claims to a row one wins, and every process sees the rows", async () => {
    const states = await setUp();
    const [one, other] = [states.runner, states.other].map((state) => state.table<number>("firings"));
    const won = await Promise.all([one.claim("a/b", 1), other.claim("a/b", 2)]);
    await other.put("c", 3);
    expect(won.filter(Boolean)).toHaveLength(1);
    expect(Object.fromEntries(await one.entries())).toEqual({ "a/b": won[0] ? 1 : 2, c: 3 });
    await one.remove("c");
    expect([await other.get("c"), await other.claim("c", 4), await one.get("c")]).toEqual([undefined, true, 4]);
  });

  describe("mailbox", () => {
    test("delivers each message once and in order, even one sent before anyone listened", async () => {
      const { runner, other } = await setUp();
      await runner.tasks.save(taskRecord("t_1", "needs_input"));
      await other.mailbox.send("t_1", { kind: "continue", facts: { code: "012345" } });
      const got: Message[] = [];
      runner.mailbox.listen("t_1", (message) => got.push(message), never);
      runner.mailbox.listen("t_1", (message) => got.push(message), never);
      await other.mailbox.send("t_1", { kind: "cancel" });
      await vi.waitFor(
        () => expect(got).toEqual([{ kind: "continue", facts: { code: "012345" } }, { kind: "cancel" }]),
        20_000,
      );
    });

    test.each([
      ["t_unknown", "running", "cancel", "unknown_task"],
      ["t_1", "done", "cancel", "task_ended"],
      ["t_1", "running", "continue", "not_waiting"],
      ["t_1", "needs_approval", "continue", "not_waiting"],
    ] as const)("refuses %s, %s, a %s", async (id, status, kind, code) => {
      const { runner, other } = await setUp();
      await runner.tasks.save(taskRecord("t_1", status));
      await expect(other.mailbox.send(id, { kind, facts: {} })).rejects.toMatchObject({ code });
    });
  });

  describe("harmless marks", () => {
    test("expire after 30 days unused", async () => {
      const { runner, other, clock } = await setUp();
      await runner.harmless.mark("a.test:8080", "POST /prefs");
      await runner.harmless.mark("a.test:8080", "POST /ping");
      const expires_at = new Date(START.getTime() + 30 * 86_400_000).toISOString();
      expect(await other.harmless.sites()).toEqual([{ site: "a.test:8080", marks: 2, expires_at }]);
      clock.pass({ days: 29 });
      await runner.harmless.renew("a.test:8080", "POST /ping");
      clock.pass({ days: 1 });
      expect(await other.harmless.list("a.test:8080")).toEqual(["POST /ping"]);
      expect(await other.harmless.list("a.test")).toEqual([]);
    });

    test("stay forgotten when a running task renews them", async () => {
      const { runner, other } = await setUp();
      for (const site of ["a.test", "b.test"]) await runner.harmless.mark(site, "POST /ping");
      expect(await other.harmless.forget("a.test")).toBe(true);
      await runner.harmless.renew("a.test", "POST /ping");
      expect(await other.harmless.forget("a.test")).toBe(false);
      expect(await other.harmless.forgetAll()).toEqual(["b.test"]);
      expect(await other.harmless.sites()).toEqual([]);
    });
  });

  describe("profiles", () => {
    test("keep a login by name, and refuse a name that is a path", async () => {
      const { runner, other } = await setUp();
      const storage = { version: 9, cookies: [{ name: "sid", value: "1" }] };
      await runner.profiles.save("Zoë at work", storage);
      expect(await other.profiles.load("Zoë at work")).toEqual(storage);
      expect(await other.profiles.load("home")).toBeUndefined();
      await expect(other.profiles.load("../keys")).rejects.toMatchObject({ code: "invalid_profile" });
    });
  });
}
