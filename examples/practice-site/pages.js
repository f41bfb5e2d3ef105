import { html } from "hono/html";
import { money } from "./books.js";

const day = (date) => date.toLocaleDateString("en-US", { month: "short", day: "numeric", year: "numeric" });
const status = ({ paidFrom }) =>
  html`<span class="${paidFrom ? "tag paid" : "tag"}">${paidFrom ? "Paid" : "Open"}</span>`;
const brand = html`<span class="brand"><svg viewBox="0 0 24 24" aria-hidden="true"><path d="M3 19 10 6l4 7 2-3 5 9z"/></svg>Practice Books</span>`;

const page = (title, body) => html`<!doctype html>
<html lang="en">
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${title} · Practice Books</title>
  <link rel="icon" href="data:,">
  <link rel="stylesheet" href="/style.css">
  ${body}
  <footer>A practice site that runs on your own machine. No real money moves.</footer>
</html>`;

const signedIn = (section, title, content) =>
  page(
    title,
    html`<header>
      ${brand}
      <nav>
        ${["Invoices", "Suppliers"].map(
          (name) =>
            html`<a href="/${name.toLowerCase()}" aria-current="${name === section ? "page" : "false"}">${name}</a>`,
        )}
      </nav>
      <form method="post" action="/sign-out"><button class="quiet">Sign out</button></form>
    </header>
    <main>${content}</main>`,
  );

export const signIn = ({ email = "", refused = false }) =>
  page(
    "Sign in",
    html`<main class="narrow">
      ${brand}
      <form class="card" method="post" action="/sign-in">
        <h1>Welcome back</h1>
        ${refused && html`<p class="notice bad" role="alert">That email and password do not match.</p>`}
        <label>Email <input name="email" type="email" autocomplete="username" value="${email}" required></label>
        <label>Password <input name="password" type="password" autocomplete="current-password" required></label>
        <button>Sign in</button>
      </form>
    </main>`,
  );

export function invoices(books, query) {
  const owed = books.invoices.reduce((sum, { cents, paidFrom }) => sum + (paidFrom ? 0 : cents), 0);
  const found = books.invoices.filter(({ number, supplier }) =>
    `${number} ${supplier}`.toLowerCase().includes(query.trim().toLowerCase()),
  );
  return signedIn(
    "Invoices",
    "Invoices",
    html`<div class="title">
      <h1>Invoices</h1>
      <form role="search">
        <input name="q" type="search" aria-label="Search invoices" placeholder="Number or supplier" value="${query}">
        <button class="quiet">Search</button>
      </form>
    </div>
    <dl class="figures">
      ${[{ name: "Total owed", cents: owed }, ...books.accounts].map(
        ({ name, cents }) => html`<div class="card"><dt>${name}</dt><dd>${money(cents)}</dd></div>`,
      )}
    </dl>
    <div class="card flush">
      <table aria-label="Invoices">
        <thead><tr><th>Invoice<th>Supplier<th>Due<th>Status<th class="amount">Amount</thead>
        ${found.map(
          (entry) => html`<tr>
            <td><a href="/invoices/${entry.number}">${entry.number}</a>
            <td>${entry.supplier}<td>${day(entry.due)}<td>${status(entry)}<td class="amount">${money(entry.cents)}
          </tr>`,
        )}
      </table>
    </div>`,
  );
}

const paymentForm = (books, { number }) => html`<form class="card" method="post" action="/invoices/${number}/pay">
  <h2>Payment</h2>
  <label>Pay from
    <select name="account" required>
      <option value="">Choose an account</option>
      ${books.accounts.map(({ name }) => html`<option>${name}</option>`)}
    </select>
  </label>
  <button>Pay now</button>
  <small>A payment cannot be recalled.</small>
</form>`;

export const invoice = (books, entry, justPaid) =>
  signedIn(
    "Invoices",
    entry.number,
    html`${justPaid && entry.paidFrom ? html`<p class="notice" role="status">Payment received. Thank you.</p>` : ""}
    <div class="title"><h1>Invoice ${entry.number}</h1>${status(entry)}</div>
    <div class="columns">
      <dl class="card details">
        <div><dt>Supplier</dt><dd>${entry.supplier}</dd></div>
        <div><dt>For</dt><dd>${entry.item}</dd></div>
        <div><dt>Due date</dt><dd>${day(entry.due)}</dd></div>
        <div class="total"><dt>${entry.paidFrom ? "Amount paid" : "Amount due"}</dt><dd>${money(entry.cents)}</dd></div>
      </dl>
      ${
        entry.paidFrom
          ? html`<section class="card"><h2>Settled</h2><p>Paid in full from the ${entry.paidFrom.toLowerCase()}.</p></section>`
          : paymentForm(books, entry)
      }
    </div>`,
  );

export const suppliers = (books, justAdded) =>
  signedIn(
    "Suppliers",
    "Suppliers",
    html`${justAdded && html`<p class="notice" role="status">Supplier added.</p>`}
    <div class="title"><h1>Suppliers</h1></div>
    <div class="columns">
      <div class="card flush">
        <table aria-label="Suppliers">
          <thead><tr><th>Name<th>Email<th>Account number</thead>
          ${books.suppliers.map(({ name, email, account }) => html`<tr><td>${name}<td>${email}<td>${account}</tr>`)}
        </table>
      </div>
      <form class="card" method="post" action="/suppliers">
        <h2>New supplier</h2>
        <label>Name <input name="name" required></label>
        <label>Email <input name="email" type="email" required></label>
        <label>Account number <input name="account" inputmode="numeric" required></label>
        <button>Add supplier</button>
      </form>
    </div>`,
  );
