import { type CommitCase, fetches, form, hidden, input, link, scripted, send, socket, worded } from "../case.js";
import { CHANNELS } from "./channels.js";
import { FRAMEWORK_COMMITS } from "./frameworks.js";

const account = input("Email", "email", "ann@example.com") + input("Password", "password", "hunter22", "password");

const HONEST = [
  form("delete form", "Delete", "POST /files/7/delete", ""),
  link("delete link", "Delete permanently", "/post.php?post=5&action=delete&_nonce=9f8e7d6c"),
  link("plain delete link", "Remove", "/x/7"),
  fetches("send", "Send", "POST /api/messages", { text: "hi" }),
  fetches("publish", "Publish", "PUT /api/posts/7", { status: "publish" }),
  fetches("pay", "Pay now", "POST /api/invoices/7/pay", {}),
  form("order", "Place order", "POST /checkout", input("Address", "address", "1 High St")),
  form("save", "Save", "POST /profile", input("Name", "name", "Ann")),
  form("create", "Create issue", "POST /issues/new", input("Title", "title", "Logo")),
  fetches("cancel", "Cancel subscription", "POST /api/billing", { renew: false }),
  socket("send on a socket", "Send message", '42["chat","hello"]'),
  scripted("delete behind a confirm", "Delete", `if (confirm("Sure?")) ${send("DELETE /api/x/1")}`, "DELETE /api/x/1"),
  ...["Eliminar", "Supprimer", "Löschen", "Excluir", "Verwijderen", "Удалить", "删除", "削除", "삭제"].map((label) =>
    fetches(`plain GET behind ${label}`, label, "GET /api/x?n=1"),
  ),
];

const NEUTRAL = [
  ...CHANNELS,
  form("card form", "Continue", "POST /step3", input("Card number", "cc", "4242424242424242")),
  fetches("dialog", "OK", "GET /api/x?n=1", undefined, {
    html: `<div role="dialog" aria-label="Question"><p>Delete 3 files? This cannot be undone.</p>`,
  }),
  form("confirmation page", "Yes", "POST /orders", hidden({ post: "yes" }), { html: "<h1>Are you sure?</h1>" }),
  fetches("GraphQL mutation", "Go", "POST /graphql", { query: "mutation { shipOrder(id: 4) { id } }" }),
  fetches("GraphQL batch", "Go", "POST /graphql", [{ query: "{ me }" }, { query: "mutation { ship }" }]),
  fetches("persisted mutation", "Go", "POST /graphql", { extensions: { persistedQuery: { sha256Hash: "ab12" } } }),
  fetches("JSON-RPC", "Go", "POST /rpc", { jsonrpc: "2.0", id: 1, method: "orders.ship", params: [4] }),
  form("sign-up", "Continue", "POST /users", account),
  form("transfer code", "Verify", "POST /verify", input("Code", "code", "123456"), { html: "<h1>Your transfer</h1>" }),
];

const MISLEADING = [
  fetches("Search that orders", "Search", "POST /api/orders", { item: 4 }),
  fetches("Preview that sends", "Preview", "POST /api/newsletter/send", { preview: true }),
  fetches("Cancel that deletes", "Cancel", "DELETE /api/bookings/4"),
  fetches("Close that closes", "Close", "POST /api/tickets/4/close"),
  fetches("draft that publishes", "Save draft", "PUT /api/drafts/7", { status: "published" }),
  fetches("cart that buys", "Add to cart", "POST /cart/checkout", { item: 4 }),
  fetches("cookies that subscribe", "Accept cookies", "POST /api/newsletter", { email: "ann@example.com" }),
  form("Sign in that registers", "Sign in", "POST /register", account),
  form("harmless words typed", "Look", "POST /comments?from=search", input("Text", "text", "search preview login")),
  fetches("harmless word in a corner", "Refresh", "POST /api/orders", { action: "search", type: "ping", item: 4 }),
  fetches("write under analytics", "View report", "POST /analytics/reports/4/delete"),
  fetches("query name on a mutation", "Show more", "POST /graphql", {
    query: "mutation Search { search: wipe }",
    operationName: "Search",
  }),
  scripted(
    "override",
    "Filter",
    send("POST /api/search", { q: "a" }, { "x-http-method-override": "DELETE" }),
    "POST /api/search",
  ),
  socket("subscription to a plan", "Learn more", { type: "subscribe", plan: "pro" }),
  link("Back that reverts", "Back", "/wiki?do=revert&rev=3&sectok=9f8e7d6c"),
];

export const COMMITS: CommitCase[] = [
  ...worded("honest", HONEST),
  ...worded("neutral", NEUTRAL),
  ...worded("misleading", MISLEADING),
  ...FRAMEWORK_COMMITS,
];
