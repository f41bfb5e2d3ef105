import { LOOPBACK_ONLY } from "../support/loopback.js";
import { type Route, serveSite } from "../support/site.js";

// The fixtures hold fingerprints of these pages. Add pages for a later format, and leave these as they are.

/** Tells the server of each press and change, and shows a count so that the press has an effect. */
const TELL = `<p id="count" aria-hidden="true"></p><script>
  let told = 0;
  function tell(what) {
    fetch("/seen?" + new URLSearchParams({ what, n: ++told }));
    document.getElementById("count").textContent = told;
  }
  addEventListener("click", ({ target }) => target.dataset.is && tell(target.dataset.is));
  addEventListener("change", ({ target: { name, type, checked, value } }) =>
    tell(name + "=" + (type === "checkbox" ? checked : value)));
</script>`;

const page = (title: string, body: string) => `<title>${title}</title><main><h1>${title}</h1>${body}</main>${TELL}`;
const button = (label: string, is: string) => `<button type="button" data-is="${is}">${label}</button>`;
const field = (label: string, name: string) => `<p><label>${label} <input name="${name}"></label></p>`;
const row = (...cells: string[]) => `<tr>${cells.map((cell) => `<td>${cell}</td>`).join("")}</tr>`;
const table = (columns: string[], rows: string[]) =>
  `<table><thead><tr><th>${columns.join("<th>")}</thead><tbody>${rows.join("")}</tbody></table>`;

/**
 * What a step says, the label that it means, what the server is told, and any heading above it. Each tries one rule
 * about words. Rules about endings reach a fingerprint only through the words around a control.
 */
export const PRESSES = [
  ["show the overview", "Overview", "plain"],
  ['click "Year to date"', "Year to date", "quoted"],
  ["click “Trial balance”", "Trial balance", "curly"],
  ["click Don't remind me", "Don't remind me", "apostrophe"],
  ["open the owner's guide", "Owner’s guide", "possessive"],
  ["click Straße ändern", "Straße ändern", "eszett"],
  ["open the resume", "Résumé", "accents"],
  ["click 請求書一覧", "請求書一覧", "han"],
  ["click ダッシュボード", "ダッシュボード", "kana"],
  ["click 고객 목록", "고객 목록", "hangul"],
  ["click Отчёты", "Отчёты", "cyrillic"],
  ["open the C++ notes", "C++ notes", "symbols"],
  ["open the e-mail log", "E-mail log", "hyphen"],
  ["click myAccount", "myAccount", "camel"],
  ["click help@books.test", "help@books.test", "at"],
  ["open the inbox", "Inbox (12)", "counted"],
  ["click Print and close", "Print and close", "joined"],
  ["Please open the calendar.", "Calendar", "polite"],
  ["show the categories", "Categories", "plural"],
  ["inspect the entry", "Inspect", "ies", "Entries"],
  ["map the address", "Map", "es", "Addresses"],
  ["chart the report", "Chart", "s", "Reports of the year"],
  ["compare the budgets", "Compare", "singular", "Budget"],
  ["explain the bill", "Explain", "ing", "Billing"],
];

const INVOICES = [
  ["INV-1041", "Müller & Söhne", "1,280.00"],
  ["INV-1042", "O'Brien Ltd", "96.50"],
  ["INV-1043", "Acme", "12,800.00"],
];

const invoices = page(
  "Invoices",
  `${table(
    ["Number", "Customer", "Amount", "Actions"],
    INVOICES.map(([number, customer, amount]) =>
      row(
        `<a href="/invoices/${number}">${number}</a>`,
        customer,
        amount,
        `${button("Preview", `preview ${number}`)}
        <button aria-haspopup="menu" aria-expanded="false" onclick="openMenu(this, '${number}')">More actions</button>`,
      ),
    ),
  )}
  <script>
    function openMenu(opener, number) {
      opener.ariaExpanded = true;
      opener.insertAdjacentHTML("afterend", '<div role="menu">' +
        '<button role="menuitem" data-is="history ' + number + '">History</button>' +
        '<button role="menuitem" data-is="pin ' + number + '">Pin</button></div>');
      opener.nextSibling.onclick = () => (opener.nextSibling.remove(), (opener.ariaExpanded = false));
    }
  </script>`,
);

const customer = page(
  "Customer",
  `<form role="search" onsubmit="tell('searched'); return false"><input type="search" name="q" aria-label="Search"></form>
  <section><h2>Contact details</h2>
    ${field("First name", "first")}${field("Straße", "street")}${field("電話番号", "phone")}${field("Nickname", "nick")}
    <p><label>Country <select name="country"><option>France<option>Österreich<option>Japan</select></label></p>
    <p><label>Currency <select name="currency"><option>Dollar<option>Euro</select></label></p>
    <fieldset><legend>Delivery</legend>
      <label><input type="radio" name="delivery" value="post">Post</label>
      <label><input type="radio" name="delivery" value="courier">Courier</label>
    </fieldset>
    <p><label><input type="checkbox" name="statements">Monthly statements</label></p>
    ${button("Save", "kept")}
  </section>`,
);

const send = (label: string, path: string, type: string, body: string, method = "POST") =>
  `<button onclick='fetch("${path}", { method: "${method}", headers: { "content-type": "${type}" }, body: ${body} })
    .then(() => this.after(" ✓"))'>${label}</button>`;
const json = (label: string, path: string, body: object, method?: string) =>
  send(label, path, "application/json", `JSON.stringify(${JSON.stringify(body)})`, method);

/** One write of each shape. `id` differs from the run that marked them, as a record's would. */
const writes = (id: string) =>
  page(
    "Board",
    `${json("Snooze 3 days", `/api/cards/${id}/snooze`, { dueDate: "soon", owner: { userId: id }, tags: [{ name: "a" }] }, "PATCH")}
    ${json("Colour", "/graphql", { operationName: "setCardColour", query: "mutation setCardColour($cardId: ID!) { updateCard(id: $cardId) { id } }", variables: { cardId: id } })}
    ${json("Größe wählen", "/api/préférences/renameColumn", { größe: "L", prénom: "Zoë", line2: "" })}
    ${json("Don’t nag", "/rpc", { jsonrpc: "2.0", id: 1, method: "hints.toggleSeen", params: { status: "published" } })}
    ${json("並び順", "/api/users/ann@books.test/layout", { 順序: [1, 2] }, "PUT")}
    <button onclick="fetch('/board.php?action=assign&cardId=${id}&nonce=9f8e7d6c5b4a').then(() => this.after(' ✓'))">Mine</button>
    <form method="post" action="/cards/${id}/note?returnTo=board">
      <input type="hidden" name="card[noteText]" value="Hello"><input type="hidden" name="csrf_token" value="x${id}">
      <button>Keep note</button>
    </form>`,
  );

const ok: Route = (_, response) => void response.end("{}");

/** One server for every `*.test` host. `routes` add to its pages, or replace them. */
export async function serveBooks(routes: Record<string, Route> = {}) {
  const site = await serveSite({
    "/seen": ok,
    "/words": page(
      "Books",
      PRESSES.map(([, label, is, heading]) =>
        heading ? `<h2>${heading}</h2>${button(label, is)}` : button(label, is),
      ).join(" "),
    ),
    "/invoices": invoices,
    ...Object.fromEntries(
      INVOICES.map(([number, , amount]) => [
        `/invoices/${number}`,
        page(
          `Invoice ${number}`,
          `<p>Amount due: $${amount} by Friday</p><dl><dt>Reference</dt><dd>R-${number.slice(4)}</dd></dl>
          <a href="http://bank.test/statement">Bank statement</a>`,
        ),
      ]),
    ),
    "/statement": page("Statement", button("Show balance", "balance")),
    "/customer": customer,

    "/board": ({ query }) => writes(query.card),
    ...Object.fromEntries(
      ["17", "4242"].flatMap((id) => [
        [`/api/cards/${id}/snooze`, ok],
        [`/cards/${id}/note`, page("Noted", "")],
      ]),
    ),
    "/graphql": ok,
    [encodeURI("/api/préférences/renameColumn")]: ok,
    "/rpc": ok,
    "/api/users/ann@books.test/layout": ok,
    "/board.php": ok,
    "/presence": page(
      "Presence",
      `<script>fetch("/api/desks/claimDesk", { method: "POST", body: "deskName=a" })
        .then(() => "Seated", () => "Standing").then((text) => document.body.append("Now: " + text))</script>`,
    ),
    "/api/desks/claimDesk": ok,

    "/login": (_, response) => {
      response.setHeader("set-cookie", "session=ann; HttpOnly; Path=/");
      return `<script>localStorage.team = "Payables"; fetch("/signed-in")</script>`;
    },
    "/account": ({ headers }) =>
      page(
        headers.cookie === "session=ann" ? "Signed in as Ann" : "Signed out",
        `<script>document.write("Team " + localStorage.team)</script>`,
      ),

    "GET /suppliers": page(
      "New supplier",
      `<form method="post">${field("Name", "name")}${field("Account", "account")}<button>Add supplier</button></form>`,
    ),
    "POST /suppliers": page("Supplier added", ""),
    "/vault": page("Vault", `<label>Password <input type="password" name="word"></label>${button("Look", "looked")}`),
    ...routes,
  });
  return {
    ...site,
    /** Sites are stored by host and port. The browser asks for port 80 and is sent to the free port that this got. */
    browser_args: LOOPBACK_ONLY.map((rules) => rules.replace("*.test 127.0.0.1", `$&:${site.port}`)),
    /** What the pages told of. Sorted, since two requests that leave together can arrive in either order. */
    seen: () =>
      site
        .at("/seen")
        .map(({ query }) => query.what)
        .sort(),
    /** The writes that the board's buttons made. */
    boardWrites: () =>
      site.received
        .filter(({ path }) => path !== "/board" && /cards|api|graphql|rpc|php/.test(path))
        .map(({ method, path }) => `${method} ${decodeURI(path)}`),
    suppliers: () => site.at("/suppliers").flatMap(({ method, form }) => (method === "POST" ? form.name : [])),
  };
}

export type Books = Awaited<ReturnType<typeof serveBooks>>;
