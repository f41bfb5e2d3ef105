import { fileURLToPath } from "node:url";
import express from "express";
import { find, remove, save } from "../../store.js";

const escaped = (text = "") => text.replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);

const row = ({ email, name, voice }) => `
  <tr>
    <td>${escaped(name)}</td><td>${escaped(email)}</td><td>${escaped(voice)}</td>
    <td><button hx-delete="/singers/${encodeURIComponent(email)}">Delete</button></td>
  </tr>`;

const form = ({ email, name, voice } = {}, { error = "", notice = "" } = {}) => `
  <form hx-post="/singers" hx-swap="outerHTML">
    <p><label>Full name <input name="name" value="${escaped(name)}" required></label></p>
    <p>
      <label>Email <input name="email" type="email" value="${escaped(email)}" required></label>
      <span class="error">${error}</span>
    </p>
    <p><label>Voice <input name="voice" value="${escaped(voice)}" required></label></p>
    <button>Submit</button> <span class="notice">${escaped(notice)}</span>
  </form>`;

const page = () => `<!doctype html>
<html lang="en">
<title>St Anne's Choir</title>
<script src="/htmx.min.js"></script>
<style>
  body { font-family: Georgia, serif; margin: 2rem }
  th, td { padding: 0.2rem 1rem 0.2rem 0; text-align: left }
  .error { color: firebrick }
  .notice { color: darkgreen }
</style>
<h1>St Anne's Choir</h1>
<h2>Singers <span class="htmx-indicator">Searching…</span></h2>
<input type="search" name="search" placeholder="Begin typing to search singers…"
  hx-post="/search" hx-trigger="input changed delay:500ms, keyup[key=='Enter'], load, rosterChanged from:body"
  hx-target="#results" hx-indicator=".htmx-indicator">
<table>
  <thead><tr><th>Name</th><th>Email</th><th>Voice</th><th></th></tr></thead>
  <tbody id="results" hx-confirm="Are you sure?" hx-target="closest tr" hx-swap="outerHTML"></tbody>
</table>
<h2>New member</h2>
${form()}
</html>`;

const app = express().use(express.urlencoded());
app.use(express.static(fileURLToPath(new URL(".", import.meta.resolve("htmx.org")))));
app.get("/", (_, response) => response.send(page()));
app.post("/search", ({ body }, response) => response.send(find(body.search).map(row).join("")));
app.post("/singers", ({ body: { email, name, voice } }, response) => {
  const singer = { email, name, voice };
  // htmx swaps only a successful answer, so a form with errors comes back as a 200.
  if (!save(singer)) return response.send(form(singer, { error: "That email is already taken." }));
  response.set("HX-Trigger", "rosterChanged").send(form({}, { notice: `${name} has joined the choir.` }));
});
app.delete("/singers/:email", ({ params }, response) => response.status(remove(params.email) ? 200 : 404).send(""));
app.listen(process.env.PORT, "127.0.0.1");
