import { expect, test } from "vitest";
import { frameOf } from "../../src/gate/reply/frames.js";
import { judgeFrame, judgeReply } from "../../src/gate/reply/judge.js";
import type { WireRequest } from "../../src/page/index.js";

const request: WireRequest = {
  channel: "fetch",
  method: "POST",
  url: "https://shop.test/items",
  headers: {},
  body: '{"status":"failed"}',
};

test.each([
  [{ data: null, errors: [{ message: "No such list" }] }, "No such list"],
  [{ data: { add: { item: null, userErrors: [{ field: ["name"], message: "Too long" }] } } }, "Too long"],
  [{ jsonrpc: "2.0", id: 1, error: { code: -1, message: "Locked" } }, "Locked"],
  [[{ result: { data: 1 } }, { error: { json: { message: "Conflict" } } }], "Conflict"],
  [{ status: "fail", data: { title: "is needed" } }, "title: is needed"],
  [{ d: { Success: false, Message: "Closed" } }, "Closed"],
  [{ ok: false }, "an error"],
  [{ code: 409, msg: "Taken" }, "Taken"],
  [{ component: "Edit", props: { errors: { name: "is taken" } } }, "name: is taken"],
  ["<s:Envelope><s:Fault><faultstring>No stock</faultstring></s:Fault></s:Envelope>", "No stock"],
])("a 200 with %j is a refusal", (reply, words) => {
  const body = typeof reply === "string" ? reply : JSON.stringify(reply);
  expect(judgeReply(request, { status: 200, body })).toEqual({
    kind: "refused",
    text: `The server answered "${words}".`,
  });
});

test.each([
  [{ ok: true, error: null }, "affirmed"],
  [{ id: 7, title: "Printer", error: "Paper jam" }, "affirmed"],
  [{ status: "failed" }, "accepted"],
  [{ errors: [], error: "" }, "accepted"],
  [{ data: { add: { id: 1, owner: null } }, errors: [{ message: "Hidden", path: ["add", "owner"] }] }, "accepted"],
  [[{ level: "error", message: "A line of a log" }], "accepted"],
])("a 200 with %j is %s", (reply, kind) => {
  expect(judgeReply(request, { status: 200, body: JSON.stringify(reply) }).kind).toBe(kind);
});

test.each([
  ["/users/sign_in", "sign_in"],
  ["/door?return=%2Fitems", "sign_in"],
  ["https://id.test/authorize?response_type=code", "sign_in"],
  ["/items/7", "accepted"],
  ["/authors", "accepted"],
])("a redirect to %s is %s", (location, kind) => {
  expect(judgeReply(request, { status: 302, location }).kind).toBe(kind);
});

test.each([
  ['{"jsonrpc":"2.0","id":3}', '{"jsonrpc":"2.0","id":3,"error":{"message":"No"}}', "refused"],
  ['{"jsonrpc":"2.0","id":3}', '{"jsonrpc":"2.0","id":2,"error":{"message":"No"}}', undefined],
  ['421["save",{}]', '431[{"error":"No"}]', "refused"],
  ['421["save",{}]', "431[null,7]", "accepted"],
  ['["1","5","room","save",{}]', '["1","5","room","phx_reply",{"status":"error","response":{}}]', "refused"],
  ['{"type":1,"invocationId":"2"}\u001e', '{"type":3,"invocationId":"2","error":"No"}\u001e', "refused"],
  ["SEND\n\nx", "ERROR\nmessage:No\n\n", "refused"],
  ['{"type":"save"}', '{"type":"presence"}', undefined],
])("after %j on a socket, %j is %s", (sent, heard, kind) => {
  expect(judgeFrame(request, frameOf(sent), frameOf(heard))?.kind).toBe(kind);
});

test("a 207 is a refusal if one of its items has failed", () => {
  const answer = (status: number) =>
    judgeReply(request, {
      status: 207,
      body: JSON.stringify({
        results: [
          { id: 1, status: 200 },
          { id: 2, status },
        ],
      }),
    });
  expect([answer(200).kind, answer(423).kind]).toEqual(["accepted", "refused"]);
});
