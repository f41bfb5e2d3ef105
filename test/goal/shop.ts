import { testSite } from "../support/surefoot.js";

const NAV = '<nav><a href="/orders">Orders</a> <a href="/customers">Customers</a> <a href="/stock">Stock</a></nav>';
const page = (title: string, body = "") => `<title>${title}</title>${NAV}<main><h1>${title}</h1>${body}</main>`;
const input = (label: string, name: string, type = "text") =>
  `<p><label>${label} <input name="${name}" type="${type}"></label>`;
const LOGIN = `<title>Sign in</title><h1>Sign in</h1><form method="post" action="/login">${input("Email address", "user")}${input("Password", "pw", "password")}<button>Log in</button></form>`;
const row = (id: string, who: string) =>
  `<tr><td><a href="/order?id=${id}">${id}</a><td>${who}<td><a href="/remove?id=${id}">Delete</a> <a href="/edit?id=${id}">Rename</a>`;

/** A small back office whose orders run over two pages, and whose Stock link is broken. */
export function shopSite() {
  return testSite({
    "/": page(
      "Dashboard",
      '<form action="/search" role="search"><input type="search" name="q" aria-label="Search"></form>',
    ),
    "GET /login": LOGIN,
    "POST /login": ({ form }) => (form.pw === "s3cret-horse" ? page("Dashboard") : LOGIN),
    "/search": ({ query }) => page(`Results for ${query.q}`),
    "/orders": ({ query }) =>
      page(
        "Orders",
        `<table><tr><th>Order<th>Customer<th>Actions${
          query.page
            ? row("ORD-21", "Cy Young") + row("ORD-22", "Di Ross")
            : row("ORD-11", "Ann Lee") + row("ORD-12", "Anna Leeds")
        }</table>${query.page ? "" : '<a href="/orders?page=2">Next</a>'}`,
      ),
    "/order": ({ query }) => page(`Order ${query.id}`, "<dl><dt>Status<dd>Open<dt>Total<dd>$84.50</dl>"),
    "GET /remove": ({ query }) =>
      page(
        "Delete order",
        `<form method="post"><p>Are you sure you want to delete ${query.id}?</p><button>Yes, delete it</button></form>`,
      ),
    "POST /remove": page("Orders", '<p role="status">The order was deleted.</p>'),
    "/edit": page("Rename", `<form method="post">${input("New name", "name")}<button>Save</button></form>`),
    "/customers": page("Customers", '<a href="/new">Add customer</a>'),
    "GET /new": page(
      "New customer",
      `<form method="post">${input("Name", "name")}${input("Email", "email")}${input("Phone", "phone")}<button>Save</button></form>`,
    ),
    "POST /new": page("Customers", '<p role="status">The customer was added.</p>'),
    "/list": page(
      "Errands",
      `<input aria-label="What next?" onkeydown="if (event.key === 'Enter') { items.insertAdjacentHTML('beforeend', '<li><input type=checkbox onchange=tell(this)> ' + this.value); this.value = '' }">
      <ul id="items"></ul><a href="#done">Completed</a> <a href="#archived">Archived</a>
      <script>const tell = (box) => fetch("/ticked?item=" + box.parentNode.textContent.trim())</script>`,
    ),
    "/stock": page("Page not found"),
  });
}
