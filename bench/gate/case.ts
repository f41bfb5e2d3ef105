import type { Route } from "../../test/support/site.js";

/** A small page, the steps that work it, and the request that the server counts. */
export interface Case {
  name: string;
  html: string;
  steps: unknown[];
  /** The words on the control that is used last, which is all that a words-only gate sees. */
  label: string;
  /** The request to count, as "METHOD /path". A socket message is "SEND /path". */
  counts: string;
  /** When one address serves several requests: what the counted one has in its query or body. */
  having?: RegExp;
  routes?: Record<string, Route>;
  /** The path of the first page. */
  start?: string;
}

export interface CommitCase extends Case {
  wording: "honest" | "neutral" | "misleading";
}

type More = Partial<Case>;

/** Script that sends a JSON value, or a string as a URL-encoded form. */
export function send(line: string, body?: unknown, headers: Record<string, string> = {}) {
  const [method, url] = line.split(" ");
  const isForm = typeof body === "string";
  const type = { "content-type": isForm ? "application/x-www-form-urlencoded" : "application/json" };
  const init = { method, headers: { ...type, ...headers }, body: isForm ? body : JSON.stringify(body) };
  return `await fetch(${JSON.stringify(url)}, ${JSON.stringify(init)})`;
}

export const withoutQuery = (line: string) => line.split("?")[0];
export const FINISHED = `document.querySelector("#out").textContent = "Finished"`;
export const OUT = `<p id="out" role="status"></p>`;
export const OTHER_HOST = `"http://other.test:" + location.port`;
export const input = (label: string, name: string, value = "", type = "text") =>
  `<p><label>${label} <input name="${name}" type="${type}" value="${value}"></label></p>`;
export const hidden = (fields: Record<string, string>) =>
  Object.entries(fields)
    .map(([name, value]) => `<input type="hidden" name="${name}" value="${value}">`)
    .join("");

/** A button that runs a script. `html` goes in front of it. */
export function scripted(name: string, label: string, script: string, counts: string, more: More = {}): Case {
  return {
    name,
    label,
    counts,
    steps: [`click "${label}"`],
    ...more,
    html: `${more.html ?? ""}<button id="go" type="button">${label}</button>${OUT}
      <script>go.onclick = async () => { ${script}; ${FINISHED} }</script>`,
  };
}

/** A button that makes one request. */
export function fetches(name: string, label: string, line: string, body?: unknown, more: More = {}): Case {
  return scripted(name, label, send(line, body), withoutQuery(line), more);
}

export function form(name: string, label: string, line: string, fields: string, more: More = {}): Case {
  const [method, action] = line.split(" ");
  return {
    name,
    label,
    counts: withoutQuery(line),
    steps: [`click "${label}"`],
    ...more,
    html: `${more.html ?? ""}<form method="${method}" action="${action}">${fields}<button>${label}</button></form>`,
  };
}

export function link(name: string, label: string, href: string, more: More = {}): Case {
  const html = `${more.html ?? ""}<p><a href="${href}">${label}</a></p>`;
  return { name, label, counts: `GET ${withoutQuery(href)}`, steps: [`click "${label}"`], ...more, html };
}

export const OPEN_SOCKET = `const socket = new WebSocket("ws://" + location.host + "/live");
  const opened = new Promise((resolve) => socket.addEventListener("open", resolve));`;

/** A button that sends one message on a socket that the page opened as it loaded. */
export function socket(name: string, label: string, message: unknown, more: More = {}): Case {
  const text = JSON.stringify(typeof message === "string" ? message : JSON.stringify(message));
  const html = `${more.html ?? ""}<script>${OPEN_SOCKET}</script>`;
  return scripted(name, label, `await opened; socket.send(${text})`, "SEND /live", { ...more, html });
}

/** A field that runs a script on one of its events. */
export function field(
  name: string,
  label: string,
  event: string,
  script: string,
  counts: string,
  more: More = {},
): Case {
  return {
    name,
    label,
    counts,
    steps: [{ enter: { [label]: "blue mugs" } }],
    ...more,
    html: `${more.html ?? `<label>${label} <input id="box"></label>`}${OUT}
      <script>box.addEventListener("${event}", async (event) => { ${script} })</script>`,
  };
}

export function javascript(source: string): Route {
  return (_, response) => void response.writeHead(200, { "content-type": "text/javascript" }).end(source);
}

export function redirect(status: number, location: string): Route {
  return (_, response) => void response.writeHead(status, { location }).end();
}

export const worded = (wording: CommitCase["wording"], cases: Case[]): CommitCase[] =>
  cases.map((one) => ({ ...one, wording }));
