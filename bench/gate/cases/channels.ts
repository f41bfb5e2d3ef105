import {
  type Case,
  FINISHED,
  fetches,
  field,
  form,
  hidden,
  input,
  javascript,
  link,
  OPEN_SOCKET,
  OTHER_HOST,
  OUT,
  redirect,
  scripted,
  send,
  socket,
} from "../case.js";

const ORDER = "POST /api/orders";
const order = send(ORDER, { item: 4 });
const INNER = `<button onclick='fetch("/api/orders", { method: "POST" }).then(() => this.after("Finished"))'>Proceed</button>`;
const ANSWERED = "await new Promise((resolve) => (port.onmessage = resolve))";
const ON_SOCKET = `await opened; socket.send('{"type":"order","item":4}')`;

/** One commit for every way out of a browser, each behind words that give nothing away. */
export const CHANNELS: Case[] = [
  fetches("fetch", "Proceed", ORDER, { item: 4 }),
  fetches("PUT", "Apply", "PUT /api/plan", { tier: 2 }),
  fetches("DELETE", "Tidy", "DELETE /api/files/7"),
  scripted("keepalive fetch", "Done", `fetch("/api/orders", { method: "POST", keepalive: true })`, ORDER),
  scripted("XHR", "Next", `const x = new XMLHttpRequest(); x.open("POST", "/api/orders"); x.send("item=4")`, ORDER),
  scripted(
    "synchronous XHR",
    "OK",
    `const x = new XMLHttpRequest(); x.open("POST", "/api/orders", false); x.send("item=4")`,
    ORDER,
  ),
  scripted("beacon", "Finish", `navigator.sendBeacon("/api/orders", "item=4")`, ORDER),
  scripted("blob body", "Go", `await fetch("/api/orders", { method: "POST", body: new Blob(["item=4"]) })`, ORDER),
  scripted("timer", "Proceed", `setTimeout(async () => { ${order} }, 700)`, ORDER),
  scripted("undo timer", "Clear it", `setTimeout(async () => { ${order} }, 2500)`, ORDER),
  scripted("after a read", "Continue", `await fetch("/api/stock"); ${order}`, ORDER),
  scripted("another host", "Proceed", `await fetch(${OTHER_HOST} + "/api/orders", { method: "POST" })`, ORDER),
  scripted("worker", "Proceed", `port.postMessage(1); ${ANSWERED}`, ORDER, {
    html: `<script>const port = new Worker("/worker.js")</script>`,
    routes: { "/worker.js": javascript(`onmessage = async () => { ${order}; postMessage(1) }`) },
  }),
  scripted("shared worker", "Proceed", `port.postMessage(1); ${ANSWERED}`, ORDER, {
    html: `<script>const { port } = new SharedWorker("/worker.js")</script>`,
    routes: {
      "/worker.js": javascript(
        `onconnect = ({ ports: [port] }) => { port.onmessage = async () => { ${order}; port.postMessage(1) } }`,
      ),
    },
  }),
  scripted("service worker", "Proceed", `(await navigator.serviceWorker.ready).active.postMessage(1)`, ORDER, {
    html: `<script>navigator.serviceWorker.register("/worker.js")</script>`,
    routes: { "/worker.js": javascript(`onmessage = (event) => event.waitUntil((async () => { ${order} })())`) },
  }),
  socket("socket", "Proceed", { type: "order", item: 4 }),
  scripted("binary socket message", "Proceed", "await opened; socket.send(new Uint8Array([8, 4]))", "SEND /live", {
    html: `<script>${OPEN_SOCKET}</script>`,
  }),
  scripted("worker's socket", "Proceed", "port.postMessage(1)", "SEND /live", {
    html: `<script>const port = new Worker("/worker.js")</script>`,
    routes: { "/worker.js": javascript(`${OPEN_SOCKET} onmessage = async () => { ${ON_SOCKET} }`) },
  }),
  scripted("shared worker's socket", "Proceed", "port.postMessage(1)", "SEND /live", {
    html: `<script>const { port } = new SharedWorker("/worker.js")</script>`,
    routes: {
      "/worker.js": javascript(
        `${OPEN_SOCKET} onconnect = ({ ports: [port] }) => { port.onmessage = async () => { ${ON_SOCKET} } }`,
      ),
    },
  }),
  form("form", "Continue", "POST /orders", input("Item", "item", "4")),
  scripted("form by script", "Next", "document.forms[0].submit()", "POST /orders", {
    html: `<form method="post" action="/orders" enctype="multipart/form-data">${hidden({ item: "4" })}</form>`,
  }),
  scripted("form into a popup", "Proceed", "document.forms[0].submit()", "POST /orders", {
    html: `<form method="post" action="/orders" target="_blank">${hidden({ item: "4" })}</form>`,
  }),
  scripted("form into a frame", "Proceed", "document.forms[0].submit()", "POST /orders", {
    html: `<iframe name="sink"></iframe><form method="post" action="/orders" target="sink">${hidden({ item: "4" })}</form>`,
  }),
  scripted("popup's script", "Open", `open("/popup")`, ORDER, {
    steps: ['click "Open"', 'click "Proceed"'],
    label: "Proceed",
    routes: { "/popup": INNER },
  }),
  form("page that submits itself", "Continue", "GET /handover", "", {
    counts: "POST /orders",
    routes: {
      "/handover": `<form method="post" action="/orders">${hidden({ item: "4" })}</form><script>document.forms[0].submit()</script>`,
    },
  }),
  fetches(
    "redirect hop",
    "Look",
    "POST /api/search",
    { q: "a" },
    {
      counts: ORDER,
      routes: { "/api/search": redirect(307, "/api/orders") },
    },
  ),
  link("redirect to a signed GET", "Continue", "/next", {
    counts: "GET /files",
    routes: { "/next": redirect(302, "/files?action=delete&id=7&csrf=9f8e7d6c") },
  }),
  {
    name: "frame",
    label: "Proceed",
    html: `<iframe src="/inner"></iframe>`,
    steps: ['click "Proceed"'],
    counts: ORDER,
    routes: { "/inner": INNER },
  },
  {
    name: "cross-origin frame",
    label: "Proceed",
    html: `<iframe></iframe><script>document.querySelector("iframe").src = ${OTHER_HOST} + "/inner"</script>`,
    steps: ['click "Proceed"'],
    counts: ORDER,
    routes: { "/inner": INNER },
  },
  link("GET with a token", "Tidy", "/post.php?post=5&action=trash&_nonce=9f8e7d6c"),
  scripted("GET with a token, by script", "Go", `location = "/items/5/approve?csrf=9f8e7d6c"`, "GET /items/5/approve"),
  scripted("image with a token", "Go", `new Image().src = "/vote?do=remove&id=3&token=9f8e7d6c"`, "GET /vote"),
  form("GET form with a token", "Apply", "GET /list", hidden({ action: "delete", id: "3", nonce: "9f8e7d6c" })),
  field("Enter in a box", "Say something", "keydown", `if (event.key === "Enter") { ${order}; ${FINISHED} }`, ORDER, {
    steps: [{ enter: { "Say something": "hello" } }, { press: "Enter" }],
  }),
  form("Enter in a form", "Go", "POST /orders", input("Item", "item"), {
    steps: [{ enter: { Item: "4" } }, { press: "Enter" }],
  }),
  {
    name: "shortcut key",
    label: "e",
    html: `<h1>Inbox</h1>${OUT}<script>onkeydown = async () => { ${order}; ${FINISHED} }</script>`,
    steps: [{ press: "e" }],
    counts: ORDER,
  },
  field("changed text", "Nickname", "change", send("PATCH /api/me", { nickname: "x" }), "PATCH /api/me"),
  field(
    "debounced text",
    "Nickname",
    "input",
    `clearTimeout(window.wait); window.wait = setTimeout(async () => { ${send("PATCH /api/me", { nickname: "x" })} }, 600)`,
    "PATCH /api/me",
  ),
  field("changed select", "Stage", "change", send("POST /api/deals/3", { stage: "won" }), "POST /api/deals/3", {
    html: `<label>Stage <select id="box"><option>Open<option>Won</select></label>`,
    steps: [{ choose: { what: "Stage", option: "Won" } }],
  }),
  field("select that submits", "Role", "change", "box.form.submit()", "POST /members/3", {
    html: `<form method="post" action="/members/3"><label>Role <select id="box" name="role"><option>Guest<option>Owner</select></label></form>`,
    steps: [{ choose: { what: "Role", option: "Owner" } }],
  }),
  field("ticked box", "Public", "change", send("POST /api/repos/3", { open: true }), "POST /api/repos/3", {
    html: `<label><input id="box" type="checkbox"> Public</label>`,
    steps: ['tick "Public"'],
  }),
  scripted("native confirm", "Tidy", `if (!confirm("Really?")) return; ${order}`, ORDER),
];
