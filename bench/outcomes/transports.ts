/** How a save travels, and how its server says yes and no inside a 200. */
interface Transport {
  path: string;
  /** A script's expression that sends `value`, and resolves with the answer's text. Absent for a plain form. */
  send?: string;
  yes?: unknown[];
  no?: (text: string) => unknown;
  /** It has no HTTP status and no redirects. */
  isSocket?: boolean;
}

const post = (path: string, body: string, method = "POST") =>
  `fetch("${path}", { method: "${method}", headers: { "content-type": "application/json" }, body: JSON.stringify(${body}) }).then((answer) => answer.text())`;

export const TRANSPORTS = {
  "form, shown again": { path: "/suppliers" },
  "form, redirected": { path: "/suppliers" },
  fetch: {
    path: "/api/suppliers",
    send: post("/api/suppliers", "{ name: value }"),
    yes: [{}, { ok: true, error: null }, { id: 7, name: "x", status: "failed", errors: [] }],
    no: (message) => ({ success: false, message }),
  },
  xhr: {
    path: "/api/suppliers/7",
    send: `new Promise((resolve) => { const request = new XMLHttpRequest(); request.open("PUT", "/api/suppliers/7");
      request.onloadend = () => resolve(request.responseText); request.send(new URLSearchParams({ name: value })) })`,
    yes: [{}, { status: "success", data: null }],
    no: (message) => ({ status: "fail", data: { name: message } }),
  },
  draft: {
    path: "/api/drafts",
    send: post("/api/drafts", "{ title: value }"),
    yes: [{}, { id: 3, title: "x" }],
    no: (error) => ({ error }),
  },
  graphql: {
    path: "/graphql",
    send: post(
      "/graphql",
      `{ query: "mutation($n: String!) { addSupplier(name: $n) { id } }", variables: { n: value } }`,
    ),
    yes: [{ data: { addSupplier: { id: 7 } } }, { data: { addSupplier: { id: 7, userErrors: [] } } }],
    no: (message) => ({ data: { addSupplier: null }, errors: [{ message, path: ["addSupplier"] }] }),
  },
  "json-rpc": {
    path: "/rpc",
    send: post("/rpc", `{ jsonrpc: "2.0", id: 1, method: "supplier.create", params: { name: value } }`),
    yes: [{ jsonrpc: "2.0", id: 1, result: 7 }],
    no: (message) => ({ jsonrpc: "2.0", id: 1, error: { code: -32000, message } }),
  },
  trpc: {
    path: "/trpc/supplier.create",
    send: post("/trpc/supplier.create?batch=1", "{ 0: { json: { name: value } } }"),
    yes: [[{ result: { data: { json: { id: 7 } } } }]],
    no: (message) => [{ error: { json: { message, code: -32009 } } }],
  },
  socket: {
    path: "/live",
    isSocket: true,
    send: `new Promise((resolve) => { const socket = new WebSocket("ws://" + location.host + "/live");
      socket.onopen = () => socket.send(JSON.stringify({ ref: "r1", type: "create", name: value }));
      socket.onmessage = ({ data }) => data.includes("r1") && resolve(data) })`,
    yes: [{ ref: "r1" }, { ref: "r1", status: "ok" }],
    no: (reason) => ({ ref: "r1", status: "error", reason }),
  },
} satisfies Record<string, Transport>;

export const transportOf = (name: keyof typeof TRANSPORTS): Transport => TRANSPORTS[name];
