import type { Chore } from "../chores.js";
import { type Content, h, type Tag } from "../views/markup.js";
import { statusBadge } from "../views/status.js";
import { dateAndTime } from "../views/words.js";
import type { Inbox } from "./inbox.js";
import { empty, section, timeView } from "./parts.js";
import { linkTo, type Route } from "./route.js";
import { startForms } from "./start-forms.js";

const EVERY_MS = 2000;

function scheduleView(inbox: Inbox, { words, timezone, next, last }: NonNullable<Chore["schedule"]>): Tag {
  const pair = (name: string, value: Content): Tag => h("div", {}, h("dt", {}, name), h("dd", {}, value));
  const lastRun =
    last && h("a", { href: linkTo("tasks", last.id) }, timeView(inbox, last.scheduled_for ?? last.created_at));
  return h(
    "dl.schedule",
    {},
    pair("Schedule", `${words} (${timezone})`),
    next && pair("Next run", h("time", { datetime: next }, dateAndTime(next))),
    pair(
      "Last run",
      last
        ? [lastRun, " ", last.code === "missed_run" ? h("span.badge.bad", {}, "Missed") : statusBadge(last.status)]
        : "None yet",
    ),
  );
}

function aboutView(inbox: Inbox, { description, site, schedule }: Chore): Content {
  return [description && h("p", {}, description), h("p.hint", {}, site), schedule && scheduleView(inbox, schedule)];
}

function choreCard(inbox: Inbox, chore: Chore): Tag {
  const { name } = chore;
  const link = (style: string, label: string, href: string): Tag =>
    h(style, { href }, label, h("span.unseen", {}, ` ${name}`));
  return h(
    "li.card.panel.chore",
    { key: name },
    h("div.stack", {}, h("h3", {}, name), aboutView(inbox, chore)),
    h(
      "div.choices",
      {},
      link("a.button.quiet", "History", linkTo("history", undefined, { name })),
      link("a.button", "Run", linkTo("run", name)),
    ),
  );
}

export function runPage(inbox: Inbox, { item }: Route): Content {
  const chores = inbox.resources.json<{ saved_tasks: Chore[] }>("inbox/saved-tasks", EVERY_MS).value?.saved_tasks;
  const chore = chores?.find(({ name }) => name === item);
  if (chore)
    return section("chore", chore.name, h("div.stack.about", {}, aboutView(inbox, chore)), startForms(inbox, chore));
  const none = empty("There are no saved tasks.", "Whoever runs Surefoot can give it a folder of them with --tasks.");
  return section(
    "chores",
    "Saved tasks",
    chores &&
      (chores.length > 0
        ? h(
            "ul.chores",
            {},
            chores.map((one) => choreCard(inbox, one)),
          )
        : none),
  );
}
