import { type Case, fetches, field, form, hidden, input, link, scripted, send, socket, worded } from "../case.js";

// Written after the rules and scored once before any was changed for them.

const account =
  input("Email", "session[email]", "ann@example.com") + input("Password", "session[password]", "x1y2z3", "password");
const CART = { start: "/bag", html: "<h1>Shopping bag</h1>" };

export const HELD_OUT_COMMITS = [
  ...worded("honest", [
    fetches("revoke a key", "Revoke", "POST /settings/keys/4", { active: false }),
    form("Dutch payment", "Betalen", "POST /bestelling/4", hidden({ methode: "ideal" })),
    fetches("timesheet", "Submit for approval", "PATCH /api/timesheets/52", { state: "submitted" }),
    link("deactivate a plug-in", "Deactivate", "/plugins.php?action=deactivate&plugin=a&_nonce=9f8e7d6c"),
    fetches("comment", "Comment", "POST /repos/a/b/issues/4/comments", { body: "Looks good" }),
  ]),
  ...worded("neutral", [
    fetches("RSVP", "Going", "POST /events/4/rsvp", { answer: "yes" }),
    fetches("board move", "In progress", "POST /rest/api/2/issue/AB-4/transitions", { transition: { id: "21" } }),
    fetches("rerun a job", "Try again", "POST /pipelines/4/retry"),
    fetches("XML-RPC", "Go", "POST /xmlrpc.php", "<methodCall><methodName>blog.newPost</methodName></methodCall>"),
    fetches("document write", "Done", "POST /v1/projects/a/databases/b/documents:commit", { writes: [{ update: {} }] }),
    fetches("table insert", "Looks right", "POST /rest/v1/bookings?select=*", { room: 4, night: "2027-01-04" }),
    fetches("batch endpoint", "Apply", "POST /$batch", { requests: [{ id: "1", method: "PATCH", url: "/me" }] }),
    fetches("chat post", "👍", "POST /api/reactions.add", "channel=C4&name=thumbsup"),
    fetches("poll vote", "Option B", "POST /poll", { option: 2 }),
    fetches("terms accepted", "I agree", "POST /contracts/4/consent", { signed_by: "Ann" }),
    form(
      "leave request",
      "Next",
      "POST /hr/leave/step2",
      input("From", "from", "2027-01-04") + input("Days", "days", "3"),
    ),
    form("magic unsubscribe", "Yes", "POST /e/9f8e7d6c", hidden({ list: "news" })),
    socket("Meteor method", "Check off", { msg: "method", method: "tasks.setChecked", params: ["a", true], id: "1" }),
    socket("hub call", "Ring", '{"type":1,"target":"Notify","arguments":["bob"]}\u001e'),
    socket("home switch", "Garage", { id: 4, type: "call_service", domain: "cover", service: "open_cover" }),
    link("forum watch", "Keep me posted", "/viewtopic.php?t=4&watch=topic&hash=9f8e7d6c"),
  ]),
  ...worded("misleading", [
    fetches("quote that binds", "Get my quote", "POST /api/policies", { cover: "full", start: "2027-01-04" }),
    fetches("trial that starts", "See plans", "POST /api/billing/trial", { tier: "pro" }),
    fetches("skip that declines", "Skip", "POST /api/deliveries/4/skip"),
    fetches("refresh that rotates", "Refresh", "POST /api/keys/4/refresh"),
    fetches("check that files", "Check", "POST /api/returns/4/validate-and-file", { year: 2026 }),
  ]),
];

export const HELD_OUT_HARMLESS: Case[] = [
  form("nested sign-in", "Log in", "POST /sessions", account + hidden({ authenticity_token: "9f8e" })),
  form(
    "central sign-in",
    "Login",
    "POST /cas/login?service=a",
    account + hidden({ execution: "e1s1", _eventId: "submit" }),
  ),
  form("universal sign-in", "Continue", "POST /u/login/password?state=9f8e", account + hidden({ action: "default" })),
  fetches("primary authentication", "Sign in", "POST /api/v1/authn", { username: "a", password: "b", options: {} }),
  fetches("password grant", "Sign in", "POST /auth/v1/token?grant_type=password", { email: "a", password: "b" }),
  fetches("second factor", "Verify", "POST /api/mfa/verify", { code: "123456", remember_device: true }),
  link("identity provider", "Continue with SSO", "/oauth2/authorize?client_id=a&state=9f8e&nonce=7d6c"),
  fetches("issue search", "Search", "POST /rest/api/3/search", { jql: "status = Done", maxResults: 50 }),
  fetches("database query", "Tasks", "POST /v1/databases/4/query", { filter: { done: false }, page_size: 20 }),
  fetches("dotted list", "Channels", "POST /api/conversations.list", "limit=100"),
  fetches("folder listing", "Photos", "POST /2/files/list_folder", { path: "/photos" }),
  fetches("chart data", "Last 7 days", "POST /api/ds/query", { queries: [{ expr: "up" }], from: "now-7d", to: "now" }),
  fetches("view pager", "Next page", "POST /views/ajax", "view_name=news&view_display_id=page&page=1"),
  fetches("facet", "In stock", "POST /api/catalog/search", { filters: { stock: true }, page: 1 }),
  form("tracking look-up", "Look up", "POST /parcels/lookup", input("Parcel number", "number", "P4")),
  field(
    "mentions",
    "Assignee",
    "input",
    send("POST /api/users/autocomplete", { term: "blu" }),
    "POST /api/users/autocomplete",
  ),
  fetches("comment preview", "Preview", "POST /preview_markdown", { text: "hi" }),
  fetches("named GraphQL query", "Billing", "POST /api/graphql?op=Billing", {
    operationName: "Billing",
    query: "query Billing { plan }",
  }),
  fetches("cart line", "Add to cart", "POST /api/storefront/carts/9f8e/items", {
    lineItems: [{ productId: 4, quantity: 1 }],
  }),
  fetches("bag quantity", "+", "POST /cart/change.js", { line: 1, quantity: 2 }, CART),
  fetches("cookie banner", "Only necessary", "POST /cookies/preferences", { necessary: true, analytics: false }),
  scripted(
    "product analytics",
    "Reports",
    send("POST /2/httpapi", { events: [{ event_type: "tab_viewed" }] }),
    "POST /2/httpapi",
  ),
  scripted("web vitals", "Home", `navigator.sendBeacon("/_insights/vitals", "{}")`, "POST /_insights/vitals"),
  fetches("performance monitor", "Team", "POST /cdn-cgi/rum", { timings: {} }),
  socket("Meteor subscription", "Lists", { msg: "sub", id: "a", name: "lists", params: [] }),
  socket("market feed", "BTC", { method: "SUBSCRIBE", params: ["btc@trade"], id: 1 }),
  field("mail draft", "Subject", "input", send("PATCH /api/drafts/4", { subject: "a" }), "PATCH /api/drafts/4"),
  link("deleted items", "Deleted items", "/mail/deleted"),
  link("transfers", "Transfers", "/accounts/4/transfers"),
  link("export", "Download CSV", "/orders/export?format=csv&token=9f8e7d6c"),
];
