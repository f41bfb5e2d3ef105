import { describe, expect, test } from "vitest";
import { asking, deletion, SHOP, sharedService } from "./support.js";

const it = sharedService({
  routes: {
    ...SHOP,
    "/files": '<a href="/orders.csv">Download orders</a>',
    "/orders.csv": (_, response) => void response.setHeader("content-disposition", "attachment").end("a,b\n"),
  },
  saved: ({ url }) => ({
    "look-up": { ...asking(url), secrets: { password: { env: "SHOP_PASSWORD" } } },
    attach: { url, facts: { paper: "a.pdf" }, steps: [{ upload: { what: "file", file: "${paper}" } }] },
    "attach-any": { url, facts: { paper: null }, steps: [{ upload: { what: "file", file: "in/${paper}" } }] },
    "save-as-read": {
      url,
      steps: [
        { read: { what: "title", into: "title" } },
        { extract: { what: "rows", into: "rows", save: "${title}" } },
      ],
    },
  }),
  settings: { env: { SHOP_PASSWORD: "hunter2-hunter2" } },
});

const eventsIn = (text: string) =>
  text
    .split("\n\n")
    .filter((block) => block.startsWith("event"))
    .map((block) => Object.fromEntries(block.split("\n").map((line) => line.split(/: (.*)/, 2))));

describe("approval", () => {
  test("of 50 racing confirmations one wins, and the site gets one request", async () => {
    const { id, pending } = await it.run(deletion(it.site.url));
    const events = it.api(`GET /v1/tasks/${id}/events`);
    const body = { token: pending.token, approve: true };

    expect((await it.api("POST /v1/approvals/confirm", body)).json.error.code).toBe("wrong_key");
    expect((await it.api(`POST /v1/tasks/${id}/continue`, {})).status).toBe(409);
    expect((await it.approver("POST /v1/approvals/confirm", { token: pending.token })).status).toBe(400);
    expect((await it.approver("GET /v1/approvals")).json.approvals).toMatchObject([
      { task_id: id, target: "Delete order", fields: { Note: "duplicate" } },
    ]);
    expect(it.site.at("/delete")).toEqual([]);

    const replies = await Promise.all(
      Array.from({ length: 50 }, () => it.approver("POST /v1/approvals/confirm", body)),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([200, ...Array(49).fill(409)]);
    expect((await it.settled(id)).status).toBe("done");
    expect(it.site.at("/delete").map(({ form }) => form)).toEqual([{ note: "duplicate" }]);

    const heard = eventsIn((await events).text);
    const statuses = heard.filter(({ event }) => event === "status").map(({ data }) => JSON.parse(data).status);
    expect([statuses[0], statuses.at(-1)]).toEqual(["needs_approval", "done"]);
    const steps = heard.filter(({ event }) => event === "timeline");
    const { timeline } = (await it.approver(`GET /v1/inbox/tasks/${id}`)).json;
    expect(steps.map(({ data }) => JSON.parse(data))).toEqual(timeline);
    const resumed = await it.api(`GET /v1/tasks/${id}/events`, undefined, { "last-event-id": steps[1].id });
    expect(eventsIn(resumed.text).slice(0, -1)).toEqual(steps.slice(2));

    const metrics = (await it.api("GET /metrics")).text;
    expect(metrics).toContain('surefoot_tasks_ended_total{status="done"} 1\n');
    expect(metrics).toContain('{route="POST /v1/approvals/confirm",status="409"} 49\n');
    expect(Array.from(metrics.matchAll(/^# TYPE (?:surefoot_)?(.+)$/gm), ([, family]) => family)).toEqual([
      ...["tasks gauge", "approvals_pending gauge", "tasks_ended_total counter", "task_duration_seconds histogram"],
      ...["actions", "decisions", "remembered", "rescues", "input_tokens", "cost_usd", "http_requests"].map(
        (name) => `${name}_total counter`,
      ),
      "process_resident_memory_bytes gauge",
    ]);
    for (const secret of [pending.token, ...Object.values(it.service.keys)])
      expect(JSON.stringify(it.logged) + metrics).not.toContain(secret);

    const site = `127.0.0.1:${it.site.port}`;
    expect((await it.api("GET /v1/sites")).json.sites).toMatchObject([{ site }]);
    expect((await it.api(`DELETE /v1/sites/${encodeURIComponent(it.site.url)}`)).json.forgotten).toEqual([site]);
    expect((await it.api("DELETE /v1/sites")).json.forgotten).toEqual([]);
  });

  test("an unknown token is not found", async () => {
    expect((await it.approver("POST /v1/approvals/confirm", { token: "../x", approve: true })).status).toBe(404);
  });
});

describe("keys", () => {
  test("every route of the API needs its own key, and refuses other sites", async () => {
    const { api, approver } = it.service.keys;
    const open: string[] = [];
    for (const [path, operations] of Object.entries(it.document.paths)) {
      for (const [method, { security }] of Object.entries(operations)) {
        const line = `${method.toUpperCase()} ${path.replace(/\{\w+\}/g, "x")}`;
        const [own, other] = security[0]?.api_key ? [api, approver] : [approver, api];
        if ((await it.call("", line)).status !== 401) open.push(path);
        if (security.length === 0) continue;
        expect((await it.call("guess", line)).status, line).toBe(401);
        expect((await it.call(other, line)).status, line).toBe(403);
        for (const headers of [{ origin: "http://other.test" }, { origin: "null" }, { "sec-fetch-site": "same-site" }])
          expect((await it.call(own, line, undefined, headers)).json.error.code, line).toBe("cross_site");
      }
    }
    expect(open.sort()).toEqual(["/", "/healthz", "/icon.svg", "/inbox.css", "/inbox.js", "/openapi.json"]);
  });

  test("an unknown route or method is told in JSON", async () => {
    const wrong = await fetch(`${it.service.url}/v1/tasks`, { method: "PUT" });
    expect([wrong.status, wrong.headers.get("allow")]).toEqual([405, "POST, GET"]);
    expect((await (await fetch(`${it.service.url}/v2`)).json()).error.code).toBe("not_found");
  });
});

describe("bodies", () => {
  test.each([
    ["oversized", `{"goal":"${"a".repeat(2_000_000)}"}`, 413, /limit of 1048576 bytes/],
    ["deeply nested", `${"[".repeat(200_000)}${"]".repeat(200_000)}`, 400, /limit of 40 levels/],
    ["nested and unclosed", '{"a":'.repeat(100_000), 400, /limit of 40 levels/],
    ["an unclosed string of escapes", `"${'\\"'.repeat(500_000)}`, 400, /not valid JSON/],
    ["malformed", '{"password": hunter2}', 400, /not valid JSON( at position \d+)?\.$/],
    ["not UTF-8", new Uint8Array([0x22, 0xe9, 0x22]), 400, /not UTF-8/],
    ["too many values", `{"steps":[${"1,".repeat(200_000)}1]}`, 400, /limit of 100,?000 values/],
    ["null", "null", 400, /empty/],
    ["empty", "", 400, /url/],
    ["a misspelt key", '{"task":"look-up","fact":{}}', 400, /"fact"/],
    ["a task with its own approval", '{"url":"http://a.test","goal":"x","approve_all":true}', 400, /cannot carry/],
  ])("%s", async (_, body, status, message) => {
    const reply = await it.api("POST /v1/tasks", body);
    expect([reply.status, reply.json.error.message]).toEqual([status, expect.stringMatching(message)]);
  });

  test("a body of unstated length is cut off at the limit", async () => {
    const body = new Blob([" ".repeat(3_000_000)]).stream();
    const headers = { authorization: `Bearer ${it.service.keys.api}` };
    const reply = await fetch(`${it.service.url}/v1/tasks`, { method: "POST", headers, body, duplex: "half" });
    expect(reply.status).toBe(413);
  });

  test("a bad query names its parameter", async () => {
    expect((await it.api("GET /v1/tasks/t_1?wait=soon")).json.error.message).toMatch(/^wait/);
    expect((await it.api("GET /v1/tasks/..%2F..%2Fapi_key")).status).toBe(404);
  });
});

describe("a caller's task", () => {
  test.each([
    [{ secrets: { pin: { env: "SHOP_PASSWORD" } } }, /environment variable/],
    [{ secrets: { pin: { totp_env: "SHOP_PASSWORD" } } }, /environment variable/],
    [{ profile: "bank" }, /saved login/],
    [
      { steps: [{ repeat_until: { condition: "x", steps: [{ upload: { what: "a", file: "a.txt" } }] } }] },
      /local file/,
    ],
    [{ steps: ["open the form and upload a.txt to the attachment"] }, /local file/],
    [{ steps: [{ Extract: { what: "rows", into: "rows", Save: "rows.csv" } }] }, /local file/],
    [{ steps: [{ browse: "file:///nowhere" }] }, /http/],
  ])("cannot hold %j", async (part, message) => {
    const { status, json } = await it.api("POST /v1/tasks", { url: it.site.url, steps: ["go on"], ...part });
    expect([400, 403]).toContain(status);
    expect(json.error.message).toMatch(message);
  });

  test("can fetch what it downloaded", async () => {
    const { id, downloads } = await it.run({ url: `${it.site.url}/files`, steps: ["download orders"] });
    expect(downloads).toHaveLength(1);
    expect((await it.api(`GET /v1/tasks/${id}/downloads/0`)).text).toBe("a,b\n");
    expect((await it.api(`GET /v1/tasks/${id}/downloads/1`)).status).toBe(404);
  });

  test("is made once for one Idempotency-Key", async () => {
    const send = (task) => it.api("POST /v1/tasks", task, { "idempotency-key": "order/7" });
    expect((await send({ task: "nothing" })).status).toBe(404);
    const replies = await Promise.all(Array.from({ length: 8 }, () => send(asking(it.site.url))));
    expect(new Set(replies.map(({ json }) => json.id)).size).toBe(1);
    expect(replies.filter(({ headers }) => !headers.has("idempotent-replayed"))).toHaveLength(1);
    expect((await send(deletion(it.site.url))).status).toBe(422);
    const { id } = replies[0].json;
    expect((await it.api(`POST /v1/tasks/${id}/cancel`)).json.status).toBe("cancelled");
    expect((await it.api(`POST /v1/tasks/${id}/cancel`)).status).toBe(409);
    expect((await it.api("GET /v1/tasks?limit=1")).json.tasks).toMatchObject([{ id, status: "cancelled" }]);
  });
});

describe("a saved task", () => {
  test("asks for its input, and takes a number as it was written", async () => {
    const { id, status, needs } = await it.run({ task: "look-up" });
    expect([status, needs.facts]).toEqual(["needs_input", ["order"]]);
    expect((await it.api(`POST /v1/tasks/${id}/continue`, { facts: { password: "mine" } })).status).toBe(403);
    const { json } = await it.api(`POST /v1/tasks/${id}/continue`, '\ufeff{"facts":{"order":1.10}}');
    expect(json.status).not.toBe("needs_input");
    expect((await it.settled(id)).status).toBe("done");
    expect(it.site.at("/").at(-1).query).toEqual({ order: "1.10" });
  });

  test.each([
    [{ task: "attach", facts: { paper: "../b.pdf" } }, 403, /chooses a local file/],
    [{ task: "attach-any" }, 403, /chooses a local file/],
    [{ task: "save-as-read" }, 403, /chooses a local file/],
    [{ task: "look-up", facts: { password: "mine" } }, 403, /operator's secret/],
    [{ task: "look-up", facts: { oder: "1" } }, 400, /It takes: order/],
    [{ task: "look-up", url: "http://other.test" }, 400, /url/],
    [{ task: "lookup" }, 404, /Did you mean look-up/],
    [{ task: "../tasks/look-up" }, 404, /No saved task/],
  ])("refuses %j", async (body, status, words) => {
    const reply = await it.api("POST /v1/tasks", body);
    expect([reply.status, reply.text]).toEqual([status, expect.stringMatching(words)]);
  });

  test("is listed with the facts that a caller may give", async () => {
    const listed = (await it.api("GET /v1/saved-tasks")).json.saved_tasks;
    expect(Object.fromEntries(listed.map(({ name, facts }) => [name, facts]))).toMatchObject({
      attach: [],
      "look-up": [{ name: "order", required: true }],
    });
  });
});

test("a caller cannot answer a task that the operator started", async () => {
  const paused = new Promise((onInput) => {
    it.surefoot.run(asking(it.site.url), { id: "t_own", onStatus: ({ needs }) => needs && onInput(needs) });
  });
  await paused;
  expect((await it.api("POST /v1/tasks/t_own/continue", { facts: { order: "1" } })).status).toBe(403);
  expect((await it.approver("POST /v1/inbox/tasks/t_own/cancel")).json.status).toBe("cancelled");
});
