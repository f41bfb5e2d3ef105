import type { Candidate, Needs } from "../../../task/index.js";
import type { Question } from "../overview.js";
import { type Content, h, type Tag } from "../views/markup.js";
import { statusBadge } from "../views/status.js";
import { asLabel } from "../views/words.js";
import { taskPath } from "./api.js";
import type { Inbox } from "./inbox.js";
import { batchLine, button, factsView, field, problemOf, submitted, whereabouts } from "./parts.js";
import { pictureView } from "./picture.js";
import { linkTo } from "./route.js";

const CANDIDATES_SHOWN = 5;

/** Refuses a blank answer where it was typed. A password is sent as it is, and anything else without its outer spaces. */
function formOf(
  inbox: Inbox,
  task: Question,
  labels: Record<string, string>,
  send: (given: Record<string, string>) => object,
): Tag["attributes"] {
  const onsubmit = (event: Event): unknown => {
    const typed = Object.entries(submitted(event));
    const [blank] = typed.find(([, value]) => value.trim() === "") ?? [];
    const isKept = (name: string): boolean => task.masked_facts.includes(name) && !name.endsWith("code");
    const given = Object.fromEntries(typed.map(([name, value]) => [name, isKept(name) ? value : value.trim()]));
    if (blank === undefined) return inbox.reply(task, send(given));
    inbox.problems.set(task.id, `Fill in “${labels[blank]}” first.`);
    inbox.draw();
    return ((event.target as HTMLFormElement).elements.namedItem(blank) as HTMLElement).focus();
  };
  return { onsubmit, key: Object.keys(labels).join() };
}

function factsForm(inbox: Inbox, task: Question, { facts }: Needs): Tag {
  const factField = (name: string): Tag => {
    const isCode = task.status === "needs_human" && name.endsWith("code");
    const type = task.masked_facts.includes(name) && !isCode ? "password" : "text";
    return field(asLabel(name), {
      name,
      type,
      autocomplete: isCode ? "one-time-code" : "off",
      "aria-required": "true",
    });
  };
  const labels = Object.fromEntries(facts.map((name) => [name, asLabel(name)]));
  return h(
    "form.stack",
    formOf(inbox, task, labels, (given) => ({ facts: given })),
    facts.map(factField),
    problemOf(inbox, task.id),
    h("div.answers", {}, cancelButton(inbox, task), button(inbox, "primary", "Continue")),
  );
}

const cancelButton = (inbox: Inbox, task: Question): Tag =>
  button(inbox, "danger", "Cancel task", () => inbox.cancel(task));

function stuckView(inbox: Inbox, task: Question, candidates: Candidate[]): Content {
  const items = candidates.map(({ number, role, label, context }) => {
    const words = h(
      "span",
      {},
      h("b", {}, label || "No name"),
      h("span.hint", {}, ` ${[role, context].filter(Boolean).join(" · ")}`),
    );
    return h(
      "li",
      {},
      button(inbox, "candidate", [h("span.mark", {}, String(number)), words], () =>
        inbox.reply(task, { pick: number }),
      ),
    );
  });
  const rest = items.splice(CANDIDATES_SHOWN);
  const label = "Or say the step in other words";
  return [
    items.length > 0 && [h("h4", {}, "Which did it mean?"), h("ol.candidates", {}, items)],
    rest.length > 0 &&
      h("details.more", {}, h("summary", {}, `Show ${rest.length} more`), h("ol.candidates", {}, rest)),
    h(
      "form.inline",
      formOf(inbox, task, { step: label }, ({ step }) => ({ steps: [step] })),
      field(label, { name: "step" }),
      button(inbox, "plain", "Try that"),
    ),
    problemOf(inbox, task.id),
    h(
      "div.choices",
      {},
      cancelButton(inbox, task),
      button(inbox, "plain", "Skip the step", () => inbox.reply(task, { skip: true })),
      button(inbox, "plain", "Try again", () => inbox.reply(task, { retry: true })),
    ),
  ];
}

function answerView(inbox: Inbox, task: Question, needs: Needs): Content {
  if (needs.candidates) return stuckView(inbox, task, needs.candidates);
  if (needs.facts.length > 0) return factsForm(inbox, task, needs);
  if (needs.by_hand) return undefined;
  const label = needs.plan ? "Run these steps" : "It is dealt with";
  return [
    needs.plan &&
      h(
        "ol.numbered",
        {},
        needs.plan.map((step) => h("li", {}, step)),
      ),
    h(
      "div.answers",
      {},
      cancelButton(inbox, task),
      button(inbox, needs.plan ? "primary" : "plain", label, () => inbox.reply(task, {})),
    ),
  ];
}

/** `besideLive`: the live view is on the same page, and takes the place of the picture and the link to it. */
export function questionCard(inbox: Inbox, task: Question, { besideLive = false } = {}): Tag {
  const { id, name, status, step, url, batch, updated_at } = task;
  const needs = task.needs as Needs;
  const shot = {
    path: `${taskPath(id)}/screenshot`,
    version: updated_at,
    url: needs.url,
    alt: "The page, with the candidates numbered",
  };
  const picture = !besideLive && needs.screenshot && pictureView(inbox, shot);
  const isOnlyWay = !needs.candidates && needs.facts.length === 0;
  const href = linkTo("tasks", id, { drive: "yes" });
  return h(
    "article.card.ask.question",
    { key: `${id} ${needs.message}`, "aria-labelledby": `question-${id}`, "data-shot": Boolean(picture) },
    h(
      "header",
      {},
      h("p.spread", {}, statusBadge(status)),
      h("h3", { id: `question-${id}` }, task.reason),
      whereabouts(id, name, url, step),
      batch && batchLine(batch),
      !besideLive && factsView(task.facts),
    ),
    picture,
    h(
      "div.stack",
      {},
      !besideLive &&
        status === "needs_human" &&
        !needs.plan &&
        h(isOnlyWay ? "a.button.primary" : "a.button", { href }, "Take over the page"),
      answerView(inbox, task, needs),
    ),
  );
}
