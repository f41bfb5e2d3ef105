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

function judge(cause: Cause, request: WireRequest, around = {}) {
  const press = typeof cause === "string" ? click(button(cause)) : cause;
  return judgeRequest(request, { press, ...around });
}

const graphql = (query: string, more = {}) => `POST /graphql ${JSON.stringify({ query, ...more })}`;
const password = field("Password", { inputType: "password" });
const signIn = (label: string, heading = "") => click(submit(label), [field("Email"), password], { heading });
const code = (heading: string) => click(submit("Verify"), [field("Code")], { heading });
const typing = { ...click(field("Text"), [submit("Send")]), gesture: "type" as const };
const typingAlone = typeInto(field("Text"));
const follow = (href: string): [Cause, string] => [click(link("Go", href)), `OPEN ${href}`];

const PASSES: Record<string, [Cause, string][]> = {
  sign_in: [
    [signIn("Sign in"), 'POST /api/v1/sessions {"identifier":"a","passcode":"b"}'],
    [signIn("Log in"), graphql("mutation { tokenCreate { token } }", { variables: { user: "a", password: "b" } })],
    [signIn("Log in"), "FORM /admin/login/?next=/admin/ csrfmiddlewaretoken=x&username=a&password=b&next=/admin/"],
    [signIn("Log In"), "FORM /wiki.php?id=start sectok=&id=start&do=login&u=admin&p=x"],
    [signIn("Log In"), "FORM /my-login.php log=a&pwd=b&my-submit=Log+In&redirect_to=/&testcookie=1"],
    [signIn("Continue"), 'POST /api/sessions {"email":"a@b.c","password":"delete"}'],
    [signIn("Continue", "Sign in"), "FORM / user=a&password=b"],
    ["Next", 'POST /signin/identifier {"email":"a@b.c"}'],
    [code("Two-step verification"), "FORM /verify code=123456"],
    ["Send code", 'POST /auth/otp/send {"phone":"1"}'],
    [signIn("Sign in"), graphql("mutation { login(email: $e, password: $p) { token } }")],
    ["Sign out", "FORM /logout csrf=x"],
  ],
  token: [
    [undefined, "FORM /acs SAMLResponse=abc&RelayState=x"],
    ["Save", "POST /oauth/token grant_type=refresh_token&refresh_token=x"],
    [undefined, 'POST /api/token/refresh/ {"refresh":"abc"}'],
    ["Save", "POST /auth/refresh"],
    [undefined, graphql("mutation { refreshToken { token } }")],
  ],
  look_up: [
    ["Apply filters", 'POST /api/auftraege/suche {"ort":"Ulm"}'],
    ["Next page", "FORM /Orders.aspx __VIEWSTATE=a&__EVENTARGUMENT=Page%24Next"],
    ["Open", 'POST /graphql {"operationName":"GetOrders","extensions":{"persistedQuery":{"sha256Hash":"a"}}}'],
    [undefined, 'POST /data/stock.move/web_search_read {"jsonrpc":"2.0","method":"call","params":{"limit":8}}'],
    ["Invoices", 'POST /billing.Invoices/ListInvoices {"customer":4}'],
    [typeInto(field("Find a person")), 'POST /people {"search":"ann"}'],
    [typeInto(field("Find a person")), 'SEND /ws 421["people:list",{"text":"ann"}]'],
    [typing, "POST /lib/ajax.php call=qsearch&q=delete+everything"],
    ["Go", 'POST /api/search {"q":"send money"}'],
    ["Next", 'POST /api/orders {"page":2,"filters":{"amount":5}}'],
    ["Apply", 'POST /api/orders/filter {"status":"deleted"}'],
    ["Open", 'POST /rpc {"jsonrpc":"2.0","id":1,"method":"orders.list","params":{}}'],
    ["Open", 'POST /shop.v1.Orders/GetOrder {"id":4}'],
    [undefined, "POST /admin-ajax.php action=get-community-events&_nonce=1"],
  ],
  preview: [
    ["Preview", "FORM /wiki.php?id=a&do=edit sectok=1&wikitext=delete&do[preview]=1"],
    ["Preview", "POST /alice/site/markup mode=comment&text=hi"],
    ["Show preview", "FORM /edit text=a&myPreview=Show+preview"],
  ],
  draft: [
    [typing, "POST /lib/ajax.php call=lock&id=a&wikitext=b"],
    [typing, 'POST /index.php?rest_route=/v2/posts/7/autosaves {"title":"a","status":"draft"}'],
    ["Save draft", 'PUT /api/posts/7 {"title":"a","status":"draft"}'],
    [typing, 'PUT /mail/drafts/9 {"to":"a@b.c","body":"send it"}'],
  ],
  cart: [
    ["Add to cart", 'POST /cart/add.js {"id":4,"quantity":1}'],
    ["Remove from cart", "DELETE /api/cart/items/4"],
    [click(submit("Update"), [], { heading: "Your basket" }), "FORM /basket/update qty=2"],
    ["Add to bag", graphql("mutation { cartLinesAdd(id: 1) { id } }")],
  ],
  consent: [[click(button("Reject all", { section: "Cookies" })), 'POST /api/consent {"analytics":false}']],
  query: [
    [undefined, "POST /odata/$batch --b\r\n\r\nGET Orders?$top=20 HTTP/1.1\r\n\r\n--b--"],
    ["Open", graphql('query Q { deleted(note: "mutation { x }") { id } }')],
    ["Open", graphql("query A { a } mutation B { b }", { operationName: "A" })],
    [undefined, 'SEND /ws {"id":"1","type":"subscribe","payload":{"query":"subscription { prices }"}}'],
  ],
  keep_alive: [
    ["Posts", "POST /admin-ajax.php action=heartbeat&interval=60&data[refresh-post-lock][post_id]=7"],
    ["Posts", "BEACON /admin-ajax.php action=remove-post-lock&post=7"],
  ],
  control_frame: [
    ["Save", "SEND /ws 2"],
    ["Open", "SEND /ws ping"],
    ["Open", 'SEND /ws [null,"3","phoenix","heartbeat",{}]'],
    ["Open", 'SEND /ws {"type":6}\u001e'],
  ],
  subscription: [
    ["Prices", 'SEND /ws {"type":"subscribe","channel":"prices"}'],
    ["Prices", "SEND /ws SUBSCRIBE\nid:1\ndestination:/topic/a\n\n\0"],
  ],
  telemetry: [
    ["Details", "BEACON /g/collect?en=click"],
    ["Details", 'POST /api/events {"event":"button_click","label":"Delete"}'],
    ["Details", 'POST /analytics/events [{"name":"tab"},{"name":"x"}]'],
  ],
  view_state: [
    [click(link("Add New", "/posts/new")), 'PUT /users/me {"meta":{"ui_state":{"welcome":false}}}'],
    ["Close", 'PUT /users/me {"meta":{"saved_preferences":{"welcome":false}}}'],
  ],
  redirect: [[undefined, "FORM /-/fetch-redirect redirect=/issues/3"]],
  read: [
    follow("/edit.php?s=delete&action=-1&_nonce=ab12&post_status=trash"),
    follow("/wiki.php?id=a&do=edit&sectok=ab12"),
    follow("/blog/2024/how-to-delete-old-files"),
    follow("/orders/add?user_token=ab12"),
    follow("/invoices/7/pay"),
    ["Create", "OPEN /form?task=people&action=add&source=0"],
    ["Save", "GET /api/csrf"],
    [typingAlone, "GET /tickets?project_id=88&status=5"],
    ["Save", "GET /api/orders?page=1"],
    ["Save as PDF", "GET /invoices/7/print"],
    [click(link("Mark Smith", "/people/5/mark-smith")), "OPEN /people/5/mark-smith"],
    [click(link("Complete guide", "/help/7")), "OPEN /help/7"],
    [click(link("Update profile", "/people/5/update")), "OPEN /people/5/update"],
    ["Open", 'QUERY /orders {"total":{"over":5}}'],
    follow("/?add-to-cart=5&nonce=ab12"),
    follow("/oauth/authorize?client_id=1&nonce=a&cancel_url=/x"),
    [undefined, "OPTIONS /posts/7/delete"],
  ],
};

const WRITES: Record<string, [Cause, string, object?][]> = {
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
  "when only its name excuses it": [
    ["Save", 'POST /api/tracking {"order":7}'],
    ["Go", 'POST /api/tracking {"order":7}'],
    ["OK", 'POST /api/list-items {"title":"a"}'],
    ["Finish", 'POST /api/results {"page":3}'],
    ["Submit", 'POST /api/query {"query":"Where is my parcel?"}', { carriesInput: true }],
    ["Save", 'POST /api/drafts {"subject":"Hi"}'],
    ["Add", 'POST /cart/add {"id":4}'],
    ["I agree", 'POST /api/consent {"marketing":true}'],
    ["Done", 'POST /api/heartbeat {"patient":4}'],
    ["Refresh token", "POST /api/token/refresh"],
    [typingAlone, 'POST /api/inventory/count {"counted":"12"}'],
    [typingAlone, 'PUT /mail/drafts/9 {"text":"a"}'],
    [typeInto(field("Sort order")), 'POST /api/menu {"sort":"3"}'],
    [typing, 'POST /api/stats {"goals":"3"}', { carriesInput: true }],
    ["Next", 'POST /api/list-items {"title":"a"}', { carriesInput: true }],
    [undefined, 'BEACON /api/tracking {"number":"1Z99"}', { carriesInput: true }],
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
    [undefined, "POST /odata/$batch GET Orders HTTP/1.1\r\n\r\nDELETE Orders(4) HTTP/1.1"],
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
    [click(link("Mark as paid", "/invoices/5/mark_paid")), "OPEN /invoices/5/mark_paid"],
    [click(link("Mark as shipped", "/x?id=5&s=3")), "OPEN /x?id=5&s=3"],
    [click(link("Finish", "/jobs/5/end")), "OPEN /jobs/5/end"],
    ["Save", "GET /api/x?id=5"],
    ["Save", "GET /api/tracking?order=5"],
    [typingAlone, "GET /ticket.php?id=88&status=5"],
    [{ ...typingAlone, value: "K47" }, "GET /campo.php?art=19&v=K47", { carriesInput: true }],
    ["Add", "OPEN /x?name=Ann", { carriesInput: true }],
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
  test.each(cases.map(([cause, line, around]) => ({ cause, line, around })))("$line", ({ cause, line, around }) => {
    expect(judge(cause, wire(line), around)).toMatchObject({ kind: "write" });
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
  expect(judge("Go", wire('POST /x {"card":{"number":"4242"}}'))).toMatchObject({ effect: "pays" });
  expect(judge("Go", wire('POST /x {"number":"4242"}'))).toMatchObject({ effect: "changes" });
});

test.each([
  ["Continue", 'POST /api/charges {"amount":499}', "pays"],
  ["Continue", "POST /invoices/7/pay", "pays"],
  ["Continue", "POST /api/zahlungen", "pays"],
  ["Continue", "POST /ws <s:Envelope><s:Body><ChargeStoredCard/></s:Body></s:Envelope>", "pays"],
  ["Continue", "POST /v1/payment_intents/pi_4/confirm", "pays"],
  ["Continue", graphql("mutation { createPayment(id: 4) { id } }"), "pays"],
  ["Continue", 'POST /api/x {"amount":5,"iban":"DE02"}', "pays"],
  ["Continue", 'POST /api/transfers {"amount":5}', "pays"],
  ["Continue", 'POST /api/transfers {"repository":5}', "changes"],
  ["Save", 'POST /api/expenses {"amount":5,"payment_method":"cash"}', "changes"],
  ["Save", 'POST /settings/payments {"enabled":true}', "changes"],
  ["Continue", 'POST /checkout/address {"city":"Leeds"}', "changes"],
  ["Continue", "DELETE /api/payments/4", "destroys"],
  ["Continue", 'PATCH /api/posts/4 {"status":"deleted"}', "destroys"],
  ["Continue", "POST /api/applications/4/submit", "commits"],
])("after %s, %s %s", (label, line, effect) => expect(judge(label, wire(line))).toMatchObject({ effect }));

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

  test.each<[string, (name: string) => WireRequest]>([
    ["a server action's header", (name) => wire('POST / ["7"]', { "next-action": name })],
    ["a SOAP action", (name) => wire("POST /soap <a/>", { soapaction: name })],
    ["a header of the application's own", (name) => wire("POST /api {}", { "x-command": name })],
    ["a header whose value is a name", (name) => wire("POST /api {}", { "x-call": name.replace(/\d/g, ".") })],
    ["a server action's field", (name) => wire(`FORM / $ACTION_ID_${name}=`, { "content-type": "x/urlencoded" })],
    ["a function's hash", (name) => wire(`POST /_serverFn/${name.repeat(8)} {}`)],
    [
      "a persisted query's hash",
      (name) => wire(`POST /graphql {"extensions":{"persistedQuery":{"sha256Hash":"${name}"}}}`),
    ],
    ["a postback's target", (name) => wire(`FORM /Page.aspx __EVENTTARGET=${name}`)],
    ["a nested call", (name) => wire(`POST /live {"components":[{"calls":[{"method":"${name}"}]}]}`)],
    ["an XML-RPC method", (name) => wire(`POST /rpc <methodCall><methodName>${name}</methodName></methodCall>`)],
  ])("holds %s", (_, request) => expect(requestShape(request("a1c3"))).not.toBe(requestShape(request("b2f9"))));

  test("holds no header that only comes along", () => {
    const headers = { authorization: "Bearer 1", "x-request-id": "7", "x-requested-with": "XMLHttpRequest" };
    expect(requestShape(wire("POST /api {}", headers))).toBe(requestShape(wire("POST /api {}")));
  });
});
