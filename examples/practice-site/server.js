import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { serve } from "@hono/node-server";
import { Hono } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import { csrf } from "hono/csrf";
import { openBooks } from "./books.js";
import * as pages from "./pages.js";

const LOGIN = { email: "ap@example.com", password: "practice-makes-perfect" };
const STYLE = readFileSync(new URL("style.css", import.meta.url), "utf8");

function practiceSite(books) {
  const sessions = new Set();
  const invoiceAt = (c) => books.invoices.find(({ number }) => number === c.req.param("number"));
  const app = new Hono().use(csrf());

  app.get("/style.css", (c) => c.body(STYLE, 200, { "content-type": "text/css" }));
  app.get("/sign-in", (c) => c.html(pages.signIn({})));
  app.post("/sign-in", async (c) => {
    const { email, password } = await c.req.parseBody();
    if (email !== LOGIN.email || password !== LOGIN.password)
      return c.html(pages.signIn({ email, refused: true }), 401);
    const session = randomUUID();
    sessions.add(session);
    setCookie(c, "practice_session", session, { httpOnly: true, sameSite: "Lax" });
    return c.redirect("/invoices", 303);
  });

  app.use(async (c, next) => (sessions.has(getCookie(c, "practice_session")) ? next() : c.redirect("/sign-in")));

  app.get("/", (c) => c.redirect("/invoices"));
  app.post("/sign-out", (c) => {
    sessions.delete(deleteCookie(c, "practice_session"));
    return c.redirect("/sign-in", 303);
  });
  app.get("/invoices", (c) => c.html(pages.invoices(books, c.req.query("q") ?? "")));
  app.get("/invoices/:number", (c) => {
    const invoice = invoiceAt(c);
    return invoice ? c.html(pages.invoice(books, invoice, c.req.query("paid") !== undefined)) : c.notFound();
  });
  app.post("/invoices/:number/pay", async (c) => {
    const invoice = invoiceAt(c);
    const form = await c.req.parseBody();
    const account = books.accounts.find(({ name }) => name === form.account);
    if (!invoice || !account) return c.text("Choose an invoice and an account.", 400);
    books.pay(invoice, account);
    return c.redirect(`/invoices/${invoice.number}?paid`, 303);
  });
  app.get("/suppliers", (c) => c.html(pages.suppliers(books, c.req.query("added") !== undefined)));
  app.post("/suppliers", async (c) => {
    const { name, email, account } = await c.req.parseBody();
    if (!name || !email || !account) return c.text("Give a name, an email address and an account number.", 400);
    books.suppliers.push({ name, email, account });
    return c.redirect("/suppliers?added", 303);
  });
  return app;
}

/** Serves a fresh copy of the site on loopback. Port 0 takes any free port. */
export async function startPracticeSite(port = 0) {
  const books = openBooks();
  const server = serve({ fetch: practiceSite(books).fetch, hostname: "127.0.0.1", port, overrideGlobalObjects: false });
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    login: LOGIN,
    books,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
