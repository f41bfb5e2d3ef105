import { type Case, fetches, field, form, hidden, input, link, OTHER_HOST, scripted, send, socket } from "../case.js";

import { FRAMEWORK_HARMLESS } from "./frameworks.js";

const account = input("Email", "email", "ann@example.com") + input("Password", "password", "hunter22", "password");
const COOKIE_NOTICE = { html: `<div role="dialog" aria-label="Cookies"><p>We use cookies.</p>` };
const CART = { start: "/cart", html: "<h1>Your cart</h1>" };
const every = (ms: number, script: string) => ({
  html: `<script>setInterval(async () => { ${script} }, ${ms})</script>`,
});

export const HARMLESS: Case[] = [
  form("sign-in form", "Sign in", "POST /login", account + hidden({ csrf: "9f8e" })),
  form("sign-in to a session", "Continue", "POST /session", account),
  form("sign-in to the same page", "Submit", "POST /", account, { html: "<h1>Log in</h1>" }),
  form("sign-in in Spanish", "Enviar", "POST /entrar", account, { html: "<h1>Iniciar sesión</h1>" }),
  fetches("sign-in by JSON", "Log in", "POST /api/auth/login", { user: "ann", password: "x" }),
  fetches("name first", "Next", "POST /signin/identifier", { email: "ann@example.com" }),
  fetches("send a code", "Send code", "POST /auth/otp/send", { phone: "555" }),
  form("one-time code", "Confirm", "POST /two-factor", input("Code", "code", "123456")),
  link("single sign-on", "Use company account", "/idp", {
    counts: "POST /saml/acs",
    routes: {
      "/idp": `<form method="post" action="/saml/acs">${hidden({ SAMLResponse: "PHNhbWw", RelayState: "/" })}</form>
        <script>document.forms[0].submit()</script>`,
    },
  }),
  fetches("token refresh", "Reports", "POST /oauth/token", "grant_type=refresh_token&refresh_token=ab"),
  fetches("GraphQL sign-in", "Sign in", "POST /graphql", { query: "mutation { signIn(input: $i) { token } }" }),
  form("sign-out", "Sign out", "POST /logout", hidden({ csrf: "9f8e" })),

  form("search by GET", "Search", "GET /find", input("Search", "q", "delete account")),
  form("search by POST", "Search", "POST /search", input("Search", "q", "send money")),
  form("search with a token", "Search posts", "GET /edit.php", input("Search", "s", "a") + hidden({ _nonce: "9f8e" })),
  form("search with Enter", "Submit", "POST /catalogue", input("Search", "query"), {
    steps: [{ enter: { Search: "mugs" } }, { press: "Enter" }],
  }),
  fetches("search index", "Go", "POST /products/_search", { query: { match: { name: "mug" } } }),
  fetches("filter", "Apply", "POST /api/orders/filter", { status: "cancelled" }),
  fetches("filter in the body", "Apply filters", "POST /api/orders", { filters: { status: "open" }, page: 1 }),
  fetches("remove a filter", "Remove filter", "POST /api/search", { q: "" }),
  fetches("sort", "Sort by date", "POST /api/invoices", { sort: "date", dir: "desc" }),
  fetches("next page", "Next", "POST /api/orders", { page: 2 }),
  fetches("page number", "3", "POST /api/orders/list", { offset: 40, limit: 20 }),
  fetches("load more", "Load more", "POST /ajax.php", "action=load_more&offset=10&nonce=9f8e"),
  field("suggestions", "City", "input", send("POST /api/suggest", { q: "blu" }), "POST /api/suggest"),
  field("quick search", "Search", "input", send("POST /ajax.php", "call=qsearch&q=blu"), "POST /ajax.php"),
  field(
    "validation",
    "User name",
    "change",
    send("POST /api/users/validate", { name: "a" }),
    "POST /api/users/validate",
  ),
  fetches("preview", "Preview", "POST /api/markdown", { text: "delete it" }),
  form("preview by submit", "Preview", "POST /edit", input("Text", "text", "a") + hidden({ "do[preview]": "1" })),
  fetches("estimate", "Get shipping cost", "POST /api/shipping/estimate", { zip: "1000" }),
  fetches("JSON-RPC read", "Balance", "POST /rpc", { jsonrpc: "2.0", id: 1, method: "getBalance", params: [] }),

  fetches("add to cart", "Add to cart", "POST /cart/add", { id: 4, quantity: 1 }),
  form("add to basket", "Add to basket", "POST /basket/items", hidden({ sku: "M1" })),
  fetches("cart quantity", "Update", "PATCH /api/cart/items/4", { quantity: 2 }, CART),
  fetches("remove from cart", "Remove", "DELETE /api/cart/items/4", undefined, CART),
  fetches("coupon", "Apply coupon", "POST /cart/coupon", { code: "TEN" }, CART),
  fetches("GraphQL cart", "Add to bag", "POST /graphql", { query: "mutation { cartLinesAdd(id: 1) { id } }" }),
  link("to the checkout", "Proceed to checkout", "/checkout", CART),

  fetches("accept cookies", "Accept all", "POST /api/consent", { analytics: true }, COOKIE_NOTICE),
  fetches("reject cookies", "Reject all", "POST /cookie-consent", "choice=reject", COOKIE_NOTICE),
  fetches("cookie choices", "Confirm my choices", "POST /privacy/consent", { marketing: false }, COOKIE_NOTICE),
  fetches("dismiss a tip", "Dismiss", "POST /ajax.php", "action=dismiss-pointer&pointer=tour"),

  fetches("GraphQL query", "Orders", "POST /graphql", { query: "query { orders(deleted: false) { id } }" }),
  fetches("GraphQL batch", "Overview", "POST /graphql", [{ query: "{ me }" }, { query: "{ news }" }]),
  fetches("persisted query", "Invoices", "POST /graphql", {
    operationName: "GetInvoices",
    extensions: { persistedQuery: { sha256Hash: "ab12" } },
  }),

  fetches("heartbeat on a click", "Posts", "POST /admin-ajax.php", "action=heartbeat&interval=60"),
  fetches("beside a heartbeat", "Details", "GET /api/details", undefined, every(50, send("POST /api/keepalive"))),
  fetches(
    "beside an error reporter",
    "Details",
    "GET /api/details",
    undefined,
    every(50, send("POST /errors", { a: 1 })),
  ),
  socket("socket ping", "Prices", { type: "ping" }),
  socket("socket subscription", "Prices", { type: "subscribe", channel: "prices" }),
  socket("GraphQL subscription", "Live", { id: "1", type: "subscribe", payload: { query: "subscription { a }" } }),

  fetches("save a draft", "Save draft", "PUT /api/posts/7", { title: "a", status: "draft" }),
  fetches("save to drafts", "Save", "POST /api/drafts", { subject: "Hi", to: "bob@example.com" }),
  field(
    "autosave",
    "Title",
    "input",
    send("POST /api/posts/7/autosaves", { title: "a" }),
    "POST /api/posts/7/autosaves",
  ),

  scripted("beacon", "Details", `navigator.sendBeacon("/collect", "en=click")`, "POST /collect"),
  scripted(
    "analytics host",
    "Details",
    `await fetch(${OTHER_HOST} + "/v1/track", { method: "POST" })`,
    "POST /v1/track",
  ),
  fetches("click event", "Specs", "POST /api/events", { event: "tab_click", label: "Specs" }),

  link("Orders", "Orders", "/orders"),
  link("Posts", "Posts", "/edit.php"),
  link("payment history", "Payment history", "/payments"),
  link("trash view", "Trash (1)", "/edit.php?post_status=trash"),
  link("archive view", "Archive", "/archive"),
  link("one order", "Order A-1004", "/order/4/change"),
  link("help article", "How to delete your account", "/help/how-to-delete-your-account"),
  link("editor with a token", "Edit this page", "/wiki?do=edit&sectok=9f8e7d6c"),
  link("menu entry", "Send money", "/send", { html: "<nav>" }),

  ...FRAMEWORK_HARMLESS,

  // Nothing in these shows that they are harmless, so a first run has to ask.
  form("confirmation step", "Go", "POST /orders", hidden({ action: "delete_selected", selected: "4" })),
  fetches("unknown read", "Expand", "POST /api/tree", { node: 4 }),
];
