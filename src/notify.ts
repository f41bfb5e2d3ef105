import type { Receiver } from "./outbox.js";
import { reasonOf, type Status, type TaskView } from "./task/index.js";
import { clip, DAY_MS, oneLine } from "./util/index.js";

const HEADLINES: Partial<Record<Status, string>> = {
  needs_approval: "needs approval",
  needs_input: "needs an answer",
  needs_human: "needs a person",
  failed: "failed",
  outcome_unknown: "may or may not have gone through",
};
/** Whoever denied or cancelled a task knows that it has ended. Nobody chose these. */
const LEFT_WAITING = ["approval_expired", "unanswered"];
const ROOM = { lines: 5, length: 400 };
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

/**
 * A page's words can neither call a channel nor pass for a link. Slack needs its three entities, and its look-alikes
 * read bare mentions and Markdown, which a word joiner breaks. A query may hold a site's own tokens.
 */
function inert(text: string): string {
  return clip(oneLine(text.replace(/(:\/\/[^\s?#]*)[?#]\S*/g, "$1")), ROOM.length)
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, "\ufffd")
    .replace(/[&<>]/g, (mark) => ENTITIES[mark] ?? "")
    .replace(/(?<![\p{L}\p{N}])@|\](?=\()|:(?=\/\/)/gu, "$&\u2060");
}

function chatText(view: TaskView, headline: string, inbox: string | undefined): string {
  const { id, name, step, pending } = view;
  const said = pending
    ? [`“${pending.target}” on ${URL.parse(pending.url)?.host ?? "the site"}`, ...(pending.subject?.split("\n") ?? [])]
    : [reasonOf(view)];
  const shown =
    said.length > ROOM.lines ? [...said.slice(0, ROOM.lines), `and ${said.length - ROOM.lines} more`] : said;
  const link =
    inbox && Object.assign(new URL(inbox), { username: "", password: "", hash: `/tasks/${encodeURIComponent(id)}` });
  return [
    `*${inert(name)}* ${headline}${step?.index ? ` at step ${step.index}, ${inert(step.text)}` : ""}`,
    ...shown.map((line) => `> ${inert(line)}`),
    link ? `<${link.href.replaceAll("&", "&amp;")}|Open it in the inbox>` : `To see it: surefoot tasks ${inert(id)}`,
  ].join("\n");
}

/** A chat that people read, by a Slack-compatible incoming webhook. It gets no token, and no value of a form. */
export function chatAt(url: string, inboxUrl: () => string | undefined): Receiver {
  return {
    url,
    name: "The chat at notify_url",
    messageFor(view): { body: object; keepMs: number } | undefined {
      const { status, error, pending } = view;
      const headline = LEFT_WAITING.includes(error?.code ?? "") ? "ended unanswered" : HEADLINES[status];
      if (!headline) return undefined;
      // Relative addresses in the inbox need a folder's closing slash.
      const inbox = inboxUrl()?.replace(/\/*([?#].*)?$/, "/");
      const body = { text: chatText(view, headline, inbox), unfurl_links: false, unfurl_media: false };
      return { body, keepMs: pending ? Date.parse(pending.expires_at) - Date.now() : DAY_MS };
    },
  };
}
