import { flatten } from "../views/markup.js";
import { Inbox } from "./inbox.js";
import { pageView, waitingCount } from "./page.js";
import { patch } from "./patch.js";

/** Asking again and again needs no mending after a phone sleeps or the service restarts, as a stream would. */
const POLL_MS = { seen: 700, hidden: 5000 };
const TICK_MS = 1000;

const inbox = new Inbox(draw);

function draw(): void {
  patch(document.getElementById("app") as Element, flatten(pageView(inbox)));
  const waiting = waitingCount(inbox.snapshot);
  document.title = waiting > 0 ? `(${waiting}) Surefoot` : "Surefoot";
}

/** The link that `serve` prints carries the key after the #, which no server is sent. */
async function signInFromLink(): Promise<void> {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (!key) return;
  history.replaceState(null, "", location.pathname);
  await inbox.signIn(key, false);
}

async function poll(): Promise<void> {
  await inbox.refresh();
  setTimeout(poll, document.hidden ? POLL_MS.hidden : POLL_MS.seen);
}

addEventListener("hashchange", signInFromLink);
document.addEventListener("visibilitychange", () => inbox.refresh());
setInterval(draw, TICK_MS);
signInFromLink().then(poll);
