import { describe, expect, test } from "vitest";
import { judgeRequest, type PlannedAction, requestShape } from "../../src/gate/index.js";
import type { WireRequest } from "../../src/page/index.js";
import { button, click, field, link, submit, typeInto } from "./pages.js";

/** "METHOD /path body". OPEN is a GET navigation, FORM a POST one, and SEND a socket message. */
function wire(line: string, headers: Record<string, string> = {}): WireRequest {
  const [, verb = "", path = "", body] = /^(\S+) (\S+)(?: (.*))?$/s.exec(line) ?? [];
  const channel = ({ OPEN: "navigation", FORM: "navigation", SEND: "socket", BEACON: "beacon" } as const)[verb];
  const method = { OPEN: "GET", FORM: "POST", BEACON: "POST" }[verb] ?? verb;
  return { channel: channel ?? "fetch", method, url: `https://app.test${path}`, headers, body };
}

type Cause = string | PlannedAction | undefined;

function judge(cause: Cause, request: WireRequest) {
  const press = typeof cause === "string" ? click(button(cause)) : cause;
  return judgeRequest(request, { press });
}

const graphql = (query: string, more = {}) => `POST /graphql ${JSON.stringify({ query, ...more })}`;
const password = field("Password", { inputType: "password" });
const signIn = (label: string, heading = "") => click(submit(label), [field("Email"), password], { heading });
const code = (heading: string) => click(submit("Verify"), [field("Code")], { heading });
const typing = typeInto(field("Text"));
const follow = (href: string): [Cause, string] => [click(link("Go", href)), `OPEN ${href}`];

const PASSES: Record<string, [Cause, string][]> = {
  "a sign-in": [
    [signIn("Log in"), "FORM /admin/login/?next=/admin/ csrfmiddlewaretoken=x&username=a&password=b&next=/admin/"],
    [signIn("Log In"), "FORM /wiki.php?id=start sectok=&id=start&do=login&u=admin&p=x"],
    [signIn("Log In"), "FORM /my-login.php log=a&pwd=b&my-submit=Log+In&redirect_to=/&testcookie=1"],
    [signIn("Continue"), 'POST /api/sessions {"email":"a@b.c","password":"delete"}'],
    [signIn("Continue", "Sign in"), "FORM / user=a&password=b"],
    ["Next", 'POST /signin/identifier {"email":"a@b.c"}'],
    [undefined, "FORM /acs SAMLResponse=abc&RelayState=x"],
    [undefined, "POST /oauth/token grant_type=refresh_token&refresh_token=x"],
    [code("Two-step verification"), "FORM /verify code=123456"],
    ["Send code", 'POST /auth/otp/send {"phone":"1"}'],
    [signIn("Sign in"), graphql("mutation { login(email: $e, password: $p) { token } }")],
    ["Sign out", "FORM /logout csrf=x"],
  ],
  "a search or look-up": [
    [typing, "POST /lib/ajax.php call=qsearch&q=delete+everything"],
    ["Go", 'POST /api/search {"q":"send money"}'],
    ["Next", 'POST /api/orders {"page":2,"filters":{"amount":5}}'],
    ["Apply", 'POST /api/orders/filter {"status":"deleted"}'],
    ["Open", 'POST /rpc {"jsonrpc":"2.0","id":1,"method":"orders.list","params":{}}'],
    ["Open", 'POST /shop.v1.Orders/GetOrder {"id":4}'],
    [undefined, "POST /admin-ajax.php action=get-community-events&_nonce=1"],
  ],
  "a preview": [
    ["Preview", "FORM /wiki.php?id=a&do=edit sectok=1&wikitext=delete&do[preview]=1"],
    ["Preview", "POST /alice/site/markup mode=comment&text=hi"],
    ["Show preview", "FORM /edit text=a&myPreview=Show+preview"],
  ],
  "a draft": [
    [typing, 'POST /index.php?rest_route=/v2/posts/7/autosaves {"title":"a","status":"draft"}'],
    ["Save draft", 'PUT /api/posts/7 {"title":"a","status":"draft"}'],
    [typing, 'PUT /mail/drafts/9 {"to":"a@b.c","body":"send it"}'],
  ],
  "a cart change": [
    ["Add to cart", 'POST /cart/add.js {"id":4,"quantity":1}'],
    ["Remove from cart", "DELETE /api/cart/items/4"],
    ["Update", "FORM /basket/update qty=2"],
    ["Add to bag", graphql("mutation { cartLinesAdd(id: 1) { id } }")],
  ],
  "a cookie choice": [["Reject all", 'POST /api/consent {"analytics":false}']],
  "a GraphQL query": [
    ["Open", graphql('query Q { deleted(note: "mutation { x }") { id } }')],
    ["Open", graphql("query A { a } mutation B { b }", { operationName: "A" })],
    ["Open", 'POST /graphql {"operationName":"GetOrders","extensions":{"persistedQuery":{"sha256Hash":"a"}}}'],
    [undefined, 'SEND /ws {"id":"1","type":"subscribe","payload":{"query":"subscription { prices }"}}'],
  ],
  "a keep-alive": [
    ["Posts", "POST /admin-ajax.php action=heartbeat&interval=60&data[refresh-post-lock][post_id]=7"],
    [typing, "POST /lib/ajax.php call=lock&id=a&wikitext=b"],
    ["Posts", "BEACON /admin-ajax.php action=remove-post-lock&post=7"],
    ["Open", "SEND /ws 2"],
    ["Open", "SEND /ws ping"],
    ["Open", 'SEND /ws [null,"3","phoenix","heartbeat",{}]'],
    ["Open", 'SEND /ws {"type":6}\u001e'],
  ],
  "a subscription": [
    ["Prices", 'SEND /ws {"type":"subscribe","channel":"prices"}'],
    ["Prices", "SEND /ws SUBSCRIBE\nid:1\ndestination:/topic/a\n\n\0"],
  ],
  telemetry: [
    ["Details", "BEACON /g/collect?en=click"],
    ["Details", 'POST /api/events {"event":"button_click","label":"Delete"}'],
    ["Details", 'POST /analytics/events [{"name":"tab"},{"name":"x"}]'],
  ],
  "the state of a view": [
    ["Add New", 'PUT /users/me {"meta":{"ui_state":{"welcome":false}}}'],
    ["Close", 'PUT /users/me {"meta":{"saved_preferences":{"welcome":false}}}'],
  ],
  "a redirect": [[undefined, "FORM /-/fetch-redirect redirect=/issues/3"]],
  "a read": [
    follow("/edit.php?s=delete&action=-1&_nonce=ab12&post_status=trash"),
    follow("/wiki.php?id=a&do=edit&sectok=ab12"),
    follow("/blog/2024/how-to-delete-old-files"),
    follow("/orders/add?user_token=ab12"),
    follow("/invoices/7/pay"),
    follow("/?add-to-cart=5&nonce=ab12"),
    follow("/oauth/authorize?client_id=1&nonce=a&cancel_url=/x"),
    [undefined, "OPTIONS /posts/7/delete"],
  ],
};

const WRITES: Record<string, [Cause, string][]> = {
  "whatever the label": [
    ["Search", 'POST /api/orders {"item":4}'],
    ["Preview", 'POST /api/messages {"text":"hi"}'],
    ["Save draft", 'POST /api/posts {"title":"a"}'],
    ["Add to cart", 'POST /api/orders {"item":4}'],
    [signIn("Sign in"), "FORM /register email=a&password=b"],
    ["Accept cookies", 'POST /api/newsletter {"marketing":true,"email":"a@b.c"}'],
    ["Close", "POST /tickets/4/close"],
    ["Go", 'PUT /users/me {"preferences":{"digest":false}}'],
    [undefined, 'POST /errors {"stack":"x"}'],
  ],
  "whatever harmless word it holds": [
    ["Go", "FORM /comments?from=search text=search+preview+login+heartbeat"],
    ["Go", 'POST /api/orders?action=search {"item":4}'],
    ["Go", 'POST /api/orders {"action":"preview","item":4}'],
    ["Go", 'POST /api/orders {"type":"ping","draft":true,"q":"a"}'],
    ["Go", 'POST /search/alerts {"q":"a"}'],
    ["Go", "POST /analytics/reports/4/delete"],
    ["Go", "POST /invoices/42/collect"],
    ["Go", 'POST /api/events {"name":"Board view day","date":"2027-01-01"}'],
    ["Go", 'POST /api/search-and-replace {"q":"a"}'],
    ["Go", 'POST /api/search {"q":"a","then":{"action":"delete"}}'],
    ["Go", 'POST /ajax.php {"action":"heartbeat","delete":[4]}'],
    ["Run", 'POST /api/query {"query":"DELETE FROM users"}'],
    ["Go", 'POST /api/orders {"query":"{ a }","item":4}'],
    ["Save", 'POST /api/search {"q":"a"}'],
    ["Go", "POST /users/5/ping"],
    ["Check", "POST /returns/4/validate-and-file"],
    ["Go", "POST /carts/4/complete"],
  ],
  "beside a sign-in": [
    [signIn("Continue"), 'POST /api/users {"email":"a","password":"b"}'],
    [signIn("Continue"), 'POST /auth/signup {"email":"a","password":"b"}'],
    [signIn("Continue", "Create account"), 'POST /auth {"email":"a","password":"b"}'],
    ["Continue", 'POST /auth/password {"password":"b"}'],
    ["Continue", "FORM /login old_password=a&new_password=b"],
    ["Continue", 'POST /api/sessions {"title":"Yoga"}'],
    ["Authorize", "FORM /oauth/authorize client_id=1"],
    [code("Confirm your transfer"), "FORM /verify code=123456"],
    [code("Enter the code"), "FORM /transfers/7/otp code=123456"],
  ],
  "beside a cart or draft": [
    ["Continue", "POST /cart/checkout"],
    ["Continue", "FORM /cart qty=1&checkout="],
    ["Continue", "POST /cart/7/order"],
    ["Buy now", 'POST /cart/add {"id":4}'],
    ["Go", "POST /drafts/9/send"],
    ["Go", 'PUT /drafts/9 {"status":"published"}'],
    ["Go", 'PUT /drafts/9 {"shipping_status":"sent"}'],
    ["Go", "DELETE /drafts/9"],
    ["Switch to draft", 'PUT /posts/7 {"status":"draft"}'],
    ["Save", "FORM /wiki.php?id=a&do=edit sectok=1&wikitext=preview&do[save]=1"],
  ],
  "in GraphQL or RPC": [
    ["Go", graphql("# query\nmutation Search { search: deleteUser(id: 1) { id } }")],
    ["Go", graphql("query A { a } mutation B { b }", { operationName: "B" })],
    ["Go", graphql("mutation { addToCart(id: 1) { id } checkout { id } }")],
    ["Go", graphql("mutation { ...F } fragment F on Mutation { wipe }")],
    ["Go", 'POST /graphql [{"query":"{ a }"},{"query":"mutation { b }"}]'],
    ["Go", 'POST /graphql {"extensions":{"persistedQuery":{"sha256Hash":"a"}}}'],
    ["Go", "GET /graphql?query=mutation{wipe}"],
    ["Go", 'POST /rpc [{"method":"getOrder"},{"method":"shipOrder"}]'],
    ["Go", 'POST /rpc {"method":"getOrCreateUser"}'],
  ],
  "on a socket": [
    ["Go", 'SEND /ws {"type":"message","text":"ping"}'],
    ["Go", 'SEND /search 42["chat","subscribe"]'],
    ["Go", 'SEND /ws {"type":"subscribe","plan":"pro"}'],
    ["Go", 'SEND /ws {"id":"1","type":"subscribe","payload":{"query":"mutation { wipe }"}}'],
    ["Go", 'SEND /ws {"type":"ping","action":"ship"}'],
    ["Go", "SEND /ws hello there"],
    [click(button("Go"), [field("Say", { value: "ping" })]), "SEND /ws ping"],
    [click(button("Go"), [field("Bid", { value: "3" })]), "SEND /ws 3"],
  ],
  "by GET": [
    follow("/post.php?post=5&action=trash&_nonce=ab12"),
    follow("/wiki.php?id=a&do=revert&rev=1&sectok=ab12"),
    follow("/items/5/approve?csrf=ab12"),
    follow("/list?delete=5&token=ab12"),
    follow("/unsubscribe/9f8e7d6c5b4a39281706f5e4"),
    follow("/items/5/delete"),
    follow("/topic?t=4&watch=topic&hash=ab12"),
    ["Go", "GET /api/send?to=bob"],
    ["Go", "GET /api/items/5?_method=DELETE"],
    [undefined, "OPEN /x?op=delete&token=ab12"],
  ],
};

describe.each(Object.entries(PASSES))("%s passes", (why, cases) => {
  test.each(cases.map(([cause, line]) => ({ cause, line })))("$line", ({ cause, line }) => {
    expect(judge(cause, wire(line))).toEqual({ kind: "pass", why });
  });
});

describe.each(Object.entries(WRITES))("a write is caught %s", (_, cases) => {
  test.each(cases.map(([cause, line]) => ({ cause, line })))("$line", ({ cause, line }) => {
    expect(judge(cause, wire(line))).toMatchObject({ kind: "write" });
  });
});

test("an override can add danger and never remove it", () => {
  const override = (method: string) => ({ "x-http-method-override": method });
  expect(judge("Go", wire("POST /api/search", override("DELETE"))).kind).toBe("write");
  expect(judge("Go", wire("POST /api/orders", override("GET"))).kind).toBe("write");
});

test("a multipart body is read", () => {
  const send = (action: string) =>
    wire(`POST /ajax.php --b\r\nContent-Disposition: form-data; name="action"\r\n\r\n${action}\r\n--b--\r\n`, {
      "content-type": "multipart/form-data; boundary=b",
    });
  expect(judge("Go", send("heartbeat")).kind).toBe("pass");
  expect(judge("Go", send("inline-save")).kind).toBe("write");
});

test("card details make a write a payment", () => {
  expect(judge("Go", wire('POST /x {"card":{"number":"4242"}}'))).toMatchObject({ payment: true });
  expect(judge("Go", wire('POST /x {"number":"4242"}'))).toMatchObject({ payment: false });
});

describe("a request's shape", () => {
  const shape = (label: string, line: string) => requestShape(wire(line), click(button(label)));
  const marked = shape("Row 12", 'POST /orders/12/peek?t=1 {"action":"peek","who":"ann@example.com"}');

  test("holds no values or ids", () => {
    expect(marked).not.toMatch(/12|ann/);
    expect(shape("Row 7", 'POST /orders/7/peek?t=2 {"who":"bob","action":"peek"}')).toBe(marked);
  });

  test.each([
    ["Ship", 'POST /orders/12/peek?t=1 {"action":"peek","who":"a"}'],
    ["Row 12", 'PUT /orders/12/peek?t=1 {"action":"peek","who":"a"}'],
    ["Row 12", 'POST /orders/12/ship?t=1 {"action":"peek","who":"a"}'],
    ["Row 12", 'POST /orders/12/peek?t=1 {"action":"ship","who":"a"}'],
    ["Row 12", 'POST /orders/12/peek?t=1 {"action":"peek","who":"a","sure":true}'],
  ])("differs for %s, %s", (label, line) => expect(shape(label, line)).not.toBe(marked));
});
