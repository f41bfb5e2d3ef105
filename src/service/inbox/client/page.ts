import type { Snapshot } from "../overview.js";
import { logo } from "../views/brand.js";
import { type Content, h, type Tag } from "../views/markup.js";
import { storedKey } from "./api.js";
import { historyPage } from "./history-page.js";
import type { Inbox } from "./inbox.js";
import { field, problemOf, submitted } from "./parts.js";
import { viewerView } from "./picture.js";
import { currentRoute, linkTo, type Route } from "./route.js";
import { runPage } from "./run-page.js";
import { sitesPage } from "./sites-page.js";
import { taskPage } from "./task-page.js";
import { waitingCount, waitingPage } from "./waiting-page.js";

const TABS = { "": "Inbox", run: "Run", history: "History", sites: "Sites" };

function bodyOf(inbox: Inbox, snapshot: Snapshot, route: Route): Content {
  switch (route.page) {
    case "tasks":
      return taskPage(inbox, snapshot, route);
    case "run":
      return runPage(inbox, route);
    case "history":
      return historyPage(inbox, route);
    case "sites":
      return sitesPage(inbox);
    default:
      return waitingPage(inbox, snapshot);
  }
}

export function pageView(inbox: Inbox): Content {
  const { snapshot, online, notice } = inbox;
  if (!storedKey()) return signInView(inbox);
  const route = currentRoute();
  const waiting = snapshot ? waitingCount(snapshot) : 0;
  const tabs = Object.entries(TABS).map(([page, label]) =>
    h(
      "a",
      { href: linkTo(page), "aria-current": page === route.page && "page" },
      label,
      page === "" && waiting > 0 && h("span.count", { "data-some": true }, String(waiting)),
    ),
  );
  return [
    h(
      "header.bar",
      {},
      h("h1.brand", {}, logo(), "Surefoot"),
      h("nav.tabs", { "aria-label": "Sections" }, tabs),
      h("p.link", { role: "status", "data-online": online }, online ? "Connected" : "Reconnecting…"),
      h("button.quiet", { type: "button", onclick: () => inbox.signOut() }, "Sign out"),
    ),
    h("main.inbox", { key: `${route.page} ${route.item}` }, snapshot && bodyOf(inbox, snapshot, route)),
    h("div.notices", { role: "status" }, notice && h("p", { "data-bad": notice.bad }, notice.text)),
    viewerView(inbox),
  ];
}

function signInView(inbox: Inbox): Tag {
  const onsubmit = (event: Event): unknown => {
    const { key = "", stay } = submitted(event);
    return inbox.signIn(key.trim(), Boolean(stay));
  };
  return h(
    "main.sign-in",
    {},
    h("h1.brand", {}, logo(), "Surefoot"),
    h(
      "form.card.panel",
      { onsubmit },
      h(
        "p.hint",
        {},
        "Whoever runs Surefoot can give you the key. It is in the file approver_key in Surefoot’s home folder.",
      ),
      field("Approver key", {
        name: "key",
        type: "password",
        required: true,
        autofocus: true,
        autocomplete: "current-password",
      }),
      h("label.tick", {}, h("input", { name: "stay", type: "checkbox" }), "Stay signed in on this device"),
      problemOf(inbox, "sign-in"),
      h("button.primary", {}, "Sign in"),
    ),
  );
}
