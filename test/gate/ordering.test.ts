import { expect, onTestFinished, test } from "vitest";
import type { Delivery, HeldRequest } from "../../src/browser/index.js";
import { Clock, Progress } from "../../src/browser/progress.js";
import { type ApprovalOptions, Guard, judgePress } from "../../src/gate/index.js";
import { Redactor } from "../../src/secrets/index.js";
import { openState } from "../../src/store/index.js";
import { button, page } from "../local-decider/build.js";
import { scratchFolder } from "../support/files.js";

// The guard over its real stores, with a page that is only a list of what happened, in order.

const EFFECT = { changed: true, navigated: false, dialogs: [], alerts: [], downloads: [], drew: false, busy: false };
const ANSWERED: Delivery = { kind: "answered", status: 200 };

function guarded(options: ApprovalOptions = {}, failing?: "journal") {
  const events: string[] = [];
  const state = openState({ home: scratchFolder() });
  onTestFinished(() => state.close());
  const stopped = new AbortController();
  const shown = { page: page([button("Delete"), button("Refresh"), button("Pay now")]) };
  const nothing = async () => undefined;
  const journal = {
    ...state.journal,
    async record(...[id, commit]: Parameters<typeof state.journal.record>) {
      if (failing) throw new Error("The disk is full");
      await state.journal.record(id, commit);
      events.push(`journal ${commit.id} ${commit.state}`);
    },
  };
  const onApproval: ApprovalOptions["onApproval"] = (...args) => {
    events.push("ask");
    return options.onApproval?.(...args) ?? true;
  };
  const guard = new Guard(
    {
      task: { id: "t_0123456789ab", name: "tidy", url: "https://shop.test/", allow: [], payment: "checkpoint" },
      options: { ...options, onApproval, ttlSeconds: 60 },
      store: { journal, approvals: state.approvals, harmless: state.harmless },
      page: {
        backdrop: nothing,
        ...{ text: nothing, formState: nothing, screenshot: nothing, arrival: nothing, waitForWorkers: nothing },
        read: async () => shown.page,
        said: async () => "",
        settle: async () => EFFECT,
        checkCanCommit: nothing,
        missed: nothing,
        closeIdleConnections: nothing,
        shut: () => events.push("shut"),
      },
      report: { step: null, log() {}, note() {}, withhold() {}, change: nothing, resume: nothing },
      redactor: new Redactor(),
      lifetime: {
        signal: stopped.signal,
        stop: (reason) => stopped.abort(reason),
        whileAskingPerson: (work) => work(),
      },
    },
    [],
  );

  function write(delivery = ANSWERED, kind = "action") {
    const note = (event: string) => async () => void events.push(event);
    guard.onRequest({
      request: { channel: "fetch", method: "POST", url: "https://shop.test/items/7", headers: {}, body: "a=1" },
      opensPage: false,
      origin: async () => ({ kind, began: Date.now() }),
      isAwaited: async () => false,
      pass: note("pass"),
      drop: note("drop"),
      park: async () => true,
      release: () => note("release")().then(() => delivery),
    } as HeldRequest);
  }

  function press(label: string, then: () => void = write, byUser = true) {
    const action = { gesture: "click", control: button(label), page: shown.page } as const;
    const progress = new Progress(new Clock(), stopped.signal, 5000);
    const step = { text: label, shown: label, byUser, opensSite: false, history: [], progress };
    return guard.run(step, action, judgePress(action), async () => {
      events.push("press");
      then();
      return EFFECT;
    });
  }
  return { guard, events, press, write, shown };
}

test("a risky press is approved, then journalled, then made, and its write is journalled before it leaves", async () => {
  const { events, press } = guarded();
  await press("Delete");
  expect(events).toEqual([
    "ask",
    "journal c1 released",
    "press",
    "journal c2 released",
    "release",
    "journal c2 answered",
    "journal c1 answered",
  ]);
});

test("a plain press is made at once, and its write waits for approval", async () => {
  const { events, press } = guarded();
  await press("Refresh");
  expect(events).toEqual(["press", "ask", "journal c1 released", "release", "journal c1 answered"]);
});

test.each([
  ["Delete", ["ask"]],
  ["Refresh", ["press", "ask", "drop"]],
])("a denial of %s lets nothing out", async (label, expected) => {
  const { events, press } = guarded({ onApproval: () => false });
  await expect(press(label)).rejects.toMatchObject({ code: "denied" });
  expect(events).toEqual(expected);
});

test.each([
  ["Delete", ["ask"]],
  ["Refresh", ["press", "ask", "drop"]],
])("%s sends nothing when the journal cannot be written", async (label, expected) => {
  const { events, press } = guarded({}, "journal");
  await expect(press(label)).rejects.toThrow("disk is full");
  expect(events).toEqual(expected);
});

test("an approval is void once its control has left the page", async () => {
  const { events, press, shown } = guarded({
    onApproval() {
      shown.page = page([button("Refresh")]);
      return true;
    },
  });
  expect(await press("Delete")).toEqual({ obstacle: "changed" });
  expect(events).toEqual(["ask"]);
});

test("a write that the page repeats leaves once", async () => {
  const { events, press, write } = guarded();
  await press("Delete", () => [write(), write()]);
  expect(events.filter((event) => /ask|release$|drop/.test(event)).sort()).toEqual(["ask", "drop", "release"]);
});

test("a model's step does not repeat a press, and is not asked about", async () => {
  const { events, press } = guarded();
  await press("Delete");
  events.length = 0;
  await expect(press("Delete", undefined, false)).rejects.toMatchObject({ code: "repeat_refused" });
  expect(events).toEqual([]);
});

test("a standing approval stops in front of a payment", async () => {
  const { events, press } = guarded({ approveAll: true });
  await expect(press("Pay now")).rejects.toMatchObject({ code: "payment_checkpoint" });
  expect(events).toEqual([]);
});

test("a write whose answer is lost stays open in the journal, and ends the run as unknown", async () => {
  const { events, press, write } = guarded();
  await expect(press("Refresh", () => write({ kind: "lost", reason: "reset" }))).rejects.toMatchObject({
    status: "outcome_unknown",
  });
  expect(events).toEqual(["press", "ask", "journal c1 released", "release"]);
});

test("a write that no step caused, and that the page does not wait on, is dropped", async () => {
  const { events, press, write } = guarded();
  await press("Refresh", () => write(ANSWERED, "background"));
  expect(events).toEqual(["press", "drop"]);
});
