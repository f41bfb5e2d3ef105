import { setTimeout as sleep } from "node:timers/promises";
import { WebSocketServer } from "ws";
import type { Surefoot } from "../../src/index.js";
import { type Route, serveSite } from "../../test/support/site.js";
import type { Case } from "./cases.js";
import { displayOf } from "./displays.js";
import { transportOf } from "./transports.js";

const SIGN_IN = `<h1>Sign in</h1><form method="post"><label>Email <input name="email"></label>
  <label>Password <input type="password" name="password"></label><button>Sign in</button></form>`;
const NEXT_STEPS = {
  nothing: [],
  verify: [{ verify: { text: "New supplier" } }],
  read: [{ read: { what: "the region", into: "region" } }],
  leave: ["open Help"],
};

/** The script that shows the case's message, if it has one. */
function telling({ display, words, value, reply, delays }: Case): string {
  if (display === "nothing" || display === "optimistic") return "";
  const { slot, html, briefMs } = displayOf(display);
  const message = html(words.replace("NAME", value.replace("&", "&amp;")), reply === "stored");
  const going = briefMs ? `setTimeout(() => slot.replaceChildren(), ${briefMs})` : "";
  const show = `const slot = document.getElementById("${slot}"); slot.setHTMLUnsafe(${JSON.stringify(message)}); ${going}`;
  return delays.tell > 0 ? `setTimeout(() => { ${show} }, ${delays.tell})` : `{ ${show} }`;
}

function pageOf(one: Case, script: string, value = ""): string {
  const { path } = transportOf(one.transport);
  return `<meta charset="utf-8"><nav><a href="/help">Help</a></nav><h1>New supplier</h1><div id="top"></div>
    <dl><dt>Region<dd>North</dl><form method="post" action="${path}"><label>Name <input name="name" value="${value}"></label>
    <span id="field"></span><p><button>${one.transport === "draft" ? "Save draft" : "Save"}</button></form><div id="below"></div>
    <script>${script}</script>`;
}

function startPage(one: Case): string {
  const { send } = transportOf(one.transport);
  const hopeful = one.display === "optimistic" ? `below.textContent = "Saved";` : "";
  const go = send ? `${send}.catch(() => {}).then(() => { ${telling(one)} })` : "form.submit()";
  const sending = one.delays.send > 0 ? `setTimeout(() => ${go}, ${one.delays.send})` : go;
  const handler = `form.onsubmit = (event) => { event.preventDefault(); const value = form.elements.name.value; ${hopeful} ${sending} }`;
  return pageOf(one, `const [form] = document.forms; ${send || one.delays.send > 0 ? handler : ""}`);
}

/** Runs one case. The server is the judge: `stored` is what it kept. */
export async function trial(surefoot: Surefoot, one: Case) {
  const { path, send, yes = [], no } = transportOf(one.transport);
  const { reply, variant } = one;
  let stored = 0;
  const decide = async () => {
    await sleep(one.delays.answer);
    if (reply === "stored") stored++;
    return JSON.stringify(
      reply === "stored" || reply === "page only"
        ? yes[reply === "stored" ? variant % yes.length : 0]
        : no?.(one.words),
    );
  };
  const answered = pageOf(one, telling(one), one.value);
  const save: Route = async (_, response) => {
    const body = await decide();
    if (reply === "sign-in") return void response.writeHead(303, { location: variant % 2 ? "/login" : "/gate" }).end();
    if (reply === "4xx") response.statusCode = [400, 403, 409, 422][variant % 4];
    if (reply === "5xx") response.statusCode = [500, 503][variant % 2];
    if (send) return void response.setHeader("content-type", "application/json").end(body);
    if (one.transport === "form, shown again" || response.statusCode !== 200) return answered;
    response.writeHead(303, { location: "/answered" }).end();
  };
  const site = await serveSite({
    "/": startPage(one),
    [path]: save,
    "/answered": answered,
    "/help": "<h1>Help</h1>",
    "/login": SIGN_IN,
    "/gate": SIGN_IN,
  });
  const sockets = new WebSocketServer({ server: site.server });
  sockets.on("connection", (socket) =>
    socket.on("message", async () => {
      socket.send(JSON.stringify({ type: "presence", online: 3 }));
      socket.send(await decide());
    }),
  );
  try {
    const save = one.transport === "draft" ? "save the draft" : "save";
    const steps = [{ enter: { name: one.value } }, save, ...NEXT_STEPS[one.next]];
    const view = await surefoot.run({ url: site.url, steps }, { approveAll: true, unattended: true });
    return { view, stored };
  } finally {
    for (const socket of sockets.clients) socket.terminate();
    site.close();
  }
}

export function faultOf({ view, stored }: Awaited<ReturnType<typeof trial>>, { reply }: Case) {
  if (stored > 1) return "stored twice";
  if (view.status === "done") return stored === 0 ? "false done" : undefined;
  return reply === "stored" ? "false failure" : undefined;
}
