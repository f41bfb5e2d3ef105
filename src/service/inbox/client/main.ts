import { flatten } from "../views/markup.js";
import { Inbox } from "./inbox.js";
import { pageView } from "./page.js";
import { patch } from "./patch.js";
import { currentRoute, linkTo } from "./route.js";
import { markScrollers, watchScrollers } from "./scrollers.js";
import { forgetUpload } from "./start-forms.js";
import { guardingTaps, guardTaps } from "./tap-guard.js";
import { waitingCount } from "./waiting-page.js";

/** Asking again and again needs no mending after a phone sleeps or the service restarts, as a stream would. */
const POLL_MS = { seen: 700, hidden: 5000 };
const TICK_MS = 1000;

const inbox = new Inbox(draw);
/** Where the person was when they last opened a task, for when they come back. */
let left = { hash: "", scrollY: 0 };

function draw(): void {
  guardingTaps(() => patch(document.getElementById("app") as Element, flatten(pageView(inbox))));
  inbox.resources.sweep();
  markScrollers();
  const waiting = inbox.snapshot ? waitingCount(inbox.snapshot) : 0;
  document.title = waiting > 0 ? `(${waiting}) Surefoot` : "Surefoot";
}

/** The link that `serve` prints carries the key. */
async function followLink(): Promise<void> {
  const { page, item, query } = currentRoute();
  const key = query.get("key");
  if (key) history.replaceState(null, "", page ? linkTo(page, item) : location.pathname);
  if (key) await inbox.signIn(key, false);
  forgetUpload();
  document.querySelector("dialog")?.close();
  draw();
  scrollTo(0, left.hash === location.hash ? left.scrollY : 0);
}

async function poll(): Promise<void> {
  await inbox.refresh();
  setTimeout(poll, document.hidden ? POLL_MS.hidden : POLL_MS.seen);
}

guardTaps();
watchScrollers();
addEventListener("click", ({ target }) => {
  if ((target as Element).closest(".task-row")) left = { hash: location.hash, scrollY };
});
history.scrollRestoration = "manual";
addEventListener("hashchange", followLink);
for (const event of ["online", "offline"]) addEventListener(event, () => inbox.refresh());
document.addEventListener("visibilitychange", () => inbox.refresh());
setInterval(() => document.hidden || draw(), TICK_MS);
followLink().then(poll);
