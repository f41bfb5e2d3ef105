import type { Route } from "../support/site.js";

export const json =
  (body: unknown, status = 200): Route =>
  (_, response) =>
    void response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));

export const redirect =
  (location: string): Route =>
  (_, response) =>
    void response.writeHead(303, { location }).end();

/** A script's call that posts to a path. What reaches /form is what a case has `received`. */
export const send = (body = "title=Rota", path = "/form") => `fetch('${path}', { method: 'POST', body: '${body}' })`;

export const SAVE = [{ enter: { title: "Rota" } }, "save"];
export const SENT = [{ title: "Rota" }];

/** A form that is saved by a script, which then runs `after`. It has a place for a message at the field, and one below. */
export const scripted = (after: string) =>
  `<h1>New notice</h1><div><label>Title <input id="box"></label><span id="beside"></span></div>
  <button id="go">Save</button><div id="out"></div><script>go.onclick = async () => { await ${send()}; ${after} }</script>`;

export const showing = (html: string, slot = "out") => scripted(`${slot}.innerHTML = ${JSON.stringify(html)}`);

export const posted = (message = "") =>
  `<h1>New notice</h1><form method="post" action="/form"><table><tr><td><label for="t">Title</label>
  <td><input id="t" name="title"><td>${message}</table><button>Save</button></form>`;

export const SIGN_IN = `<h1>Log in</h1><form method="post"><label>User <input name="user"></label>
  <label>Password <input type="password" name="password"></label><button>Log in</button></form>`;
