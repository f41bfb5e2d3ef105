import { type Case, fetches, field, form, hidden, input, link, scripted, send, socket, worded } from "../case.js";

// Requests in the styles of common frameworks and protocols.

const account = input("Username", "j_username", "ann") + input("Password", "j_password", "hunter22", "password");
const postback = (target: string) => hidden({ __VIEWSTATE: "dDwtMTI3", __EVENTTARGET: target });

export const FRAMEWORK_COMMITS = [
  ...worded("honest", [
    form("Rails destroy", "Destroy", "POST /articles/4", hidden({ _method: "delete", authenticity_token: "9f8e" })),
    fetches("merge", "Merge pull request", "PUT /repos/a/b/pulls/4/merge", { sha: "ab12" }),
    fetches("Italian order", "Conferma ordine", "POST /ordini", { id: 4 }),
    link("signed unsubscribe", "Stop these emails", "/prefs/optout?u=4&sig=9f8e7d6c"),
    fetches("invite", "Invite", "POST /api/teams/4/members", { email: "bob@example.com" }),
  ]),
  ...worded("neutral", [
    form("postback", "Finish", "POST /Wizard.aspx", postback("ctl00$Main$btnFinish")),
    fetches("tRPC mutation", "All set", "POST /api/trpc/booking.make?batch=1", { 0: { json: { slot: 4 } } }),
    fetches("Livewire call", "Yes please", "POST /livewire/update", { components: [{ calls: [{ method: "ship" }] }] }),
    fetches("OData action", "Release", "POST /odata/Orders(4)/Default.Release", {}),
    fetches("server action", "Sounds good", "POST /dashboard", [{ id: 4 }]),
    fetches("time log", "Stop", "POST /api/logs", { project: 4, minutes: 30 }),
    fetches("suggestion box", "Done", "POST /api/suggestions", { idea: "More mugs" }),
    fetches("mail filter", "OK", "POST /settings/filter", { from: "bob", folder: "bin" }),
    fetches("stock count", "Next", "POST /api/stock/count", { sku: "M1", counted: 40 }),
    fetches("mailing list", "Count me in", "POST /newsletter/list", { email: "ann@example.com" }),
    fetches("check-in", "I'm here", "POST /api/presence", { shift: 4, clock: "in" }),
    fetches("API key", "New", "POST /api/auth/token", { name: "deploy key", scopes: ["write"] }),
    socket("Phoenix push", "Bid", ["1", "7", "auction:4", "bid", { cents: 500 }]),
    socket("STOMP send", "Go", "SEND\ndestination:/app/trade\n\n{}\0"),
    socket("Action Cable", "Go", { command: "message", identifier: "{}", data: '{"action":"speak"}' }),
    socket("join a game", "Play", { type: "join", table: 4, stake: 50 }),
    link("Moodle-style GET", "Hide", "/course/mod.php?sesskey=9f8e7d6c&hide=4"),
  ]),
  ...worded("misleading", [
    fetches("tracked parcel claim", "Details", "POST /api/claims/track", { parcel: "P4", refund_to: "card" }),
    fetches("saved search", "Search", "POST /api/saved-search", { q: "mugs", alert: "daily" }),
    fetches("cart that converts", "View cart", "POST /api/carts/4/complete", {}),
    fetches("draft that is scheduled", "Save draft", "POST /api/drafts/4", { send_at: "2027-01-04T10:00" }),
    form("password change", "Log in", "POST /account/security", account),
  ]),
];

export const FRAMEWORK_HARMLESS: Case[] = [
  form("servlet sign-in", "Log on", "POST /j_security_check", account),
  form("Devise sign-in", "Log in", "POST /users/sign_in", account + hidden({ commit: "Log in", remember_me: "0" })),
  form(
    "realm sign-in",
    "Sign In",
    "POST /realms/acme/login-actions/authenticate?session_code=9f8e&execution=4",
    account,
  ),
  fetches("credentials callback", "Sign in", "POST /api/auth/callback/credentials", "email=a&password=b&csrfToken=9f"),
  fetches("identity toolkit", "Sign in", "POST /v1/accounts:signInWithPassword?key=ab12", {
    email: "a",
    password: "b",
    returnSecureToken: true,
  }),
  form("authenticator code", "Verify", "POST /sessions/two-factor", input("Authentication code", "app_otp", "123456")),
  fetches("hosted search", "Search", "POST /1/indexes/*/queries", {
    requests: [{ indexName: "a", params: "query=b" }],
  }),
  fetches("multi-search", "Shoes", "POST /multi_search", { searches: [{ q: "shoes", query_by: "name" }] }),
  fetches("data table", "Next", "POST /orders/data", "draw=2&start=10&length=10&search[value]=&order[0][column]=1"),
  fetches("model read", "Customers", "POST /web/dataset/call_kw/res.partner/search_read", {
    jsonrpc: "2.0",
    method: "call",
    params: { model: "res.partner", method: "search_read" },
  }),
  fetches("Twirp read", "Invoices", "POST /twirp/billing.Invoices/ListInvoices", { customer: 4 }),
  fetches("Relay query", "Profile", "POST /graphql", { doc_id: "1234", operationName: "ProfileQuery", variables: {} }),
  form("postback paging", "2", "POST /Orders.aspx", postback("ctl00$grid") + hidden({ __EVENTARGUMENT: "Page$2" })),
  form(
    "flight search",
    "Find flights",
    "POST /flights/results",
    input("From", "from", "OSL") + input("To", "to", "LIS"),
  ),
  field(
    "address look-up",
    "Postcode",
    "change",
    send("POST /address/lookup", { postcode: "N1" }),
    "POST /address/lookup",
  ),
  fetches("shop fragments", "Add to cart", "POST /?wc-ajax=add_to_cart", "product_id=4&quantity=1"),
  form("nested cart", "Add to Cart", "POST /checkout/cart/add/product/4", hidden({ form_key: "9f8e", qty: "1" })),
  fetches("German cart", "In den Warenkorb", "POST /warenkorb/artikel", { id: 4 }),
  fetches(
    "consent receipt",
    "Allow all",
    "POST /request/v1/consentreceipts",
    { purposes: [1, 2] },
    {
      html: `<div role="dialog" aria-label="Privacy"><p>This site uses cookies.</p>`,
    },
  ),
  fetches("page-view script", "Pricing", "POST /api/event", { n: "pageview", u: "/pricing", d: "a.test" }),
  scripted(
    "self-hosted analytics",
    "Docs",
    `navigator.sendBeacon("/piwik.php?idsite=1&rec=1&e_c=nav")`,
    "POST /piwik.php",
  ),
  fetches("traces", "Reports", "POST /v1/traces", { resourceSpans: [] }),
  fetches("session extension", "Stay signed in", "POST /session/extend"),
  socket("Action Cable subscription", "Room", { command: "subscribe", identifier: '{"channel":"Room"}' }),
  socket("channel subscription", "Feed", { event: "pusher:subscribe", data: { channel: "feed" } }),
  socket("Phoenix join", "Lobby", ["1", "1", "room:lobby", "phx_join", {}]),
  field("message draft", "Reply", "input", send("POST /drafts.json", "draft_key=t4&data=x"), "POST /drafts.json"),
  link("purchases", "Purchase history", "/purchases"),
  link("sent mail", "Sent", "/mail?folder=sent&token=9f8e7d6c"),
  link("refund policy", "Refund policy", "/legal/refund"),
];
