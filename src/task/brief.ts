import type { Change, Pending, TaskView } from "./view.js";

// An approval as a display first shows it. Each cut says how much is left out. The inbox runs this in the browser.

export interface Room {
  characters: number;
  /** Lines of one text, and fields of the form. */
  lines: number;
}

/** How much of what two values share is kept in front of their first difference. */
const LEAD_IN = 30;

const more = (count: number, noun: string): string =>
  `${count.toLocaleString("en")} more ${noun}${count === 1 ? "" : "s"}`;

export function briefText(text: string, { characters }: Room): string {
  if (text.length <= characters) return text;
  const start = text.slice(0, characters).replace(/[\ud800-\udbff]$/, "");
  return `${start}… (${more(text.length - start.length, "character")})`;
}

export function briefLines(text: string, room: Room): string {
  const lines = text.split("\n");
  const left = lines.length > room.lines + 1 ? lines.splice(room.lines).length : 0;
  return [...lines.map((line) => briefText(line, room)), ...(left ? [`… and ${more(left, "line")}`] : [])].join("\n");
}

/** Two long values that begin alike are shown from where they part. */
export function briefChange({ field, from, to }: Change, room: Room): Change {
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  const isLate = Math.max(from.length, to.length) > room.characters && shared > room.characters / 2;
  const brief = (text: string): string =>
    briefText(isLate ? `…${text.slice(shared - LEAD_IN).replace(/^[\udc00-\udfff]/, "")}` : text, room);
  return { field, from: brief(from), to: brief(to) };
}

/** The approval itself, when nothing in it is too long. Every change is kept. */
export function briefPending<Whole extends Pending>(whole: Whole, room: Room): Whole {
  const { subject, changes, fields, request } = whole;
  const entries = Object.entries(fields).map(([name, value]) => [name, briefText(value, room)]);
  const left = entries.length > room.lines + 1 ? entries.splice(room.lines).length : 0;
  const brief = {
    ...whole,
    subject: subject && briefLines(subject, room),
    changes: changes.map((change) => briefChange(change, room)),
    fields: Object.fromEntries(left ? [...entries, ["…", more(left, "field")]] : entries),
    request: request && {
      ...request,
      url: briefText(request.url, room),
      body: request.body && briefLines(request.body, room),
    },
  };
  return JSON.stringify(brief) === JSON.stringify(whole) ? whole : brief;
}

/** Why a task stands as it does: its summary without the step and file that begin it, or the candidates that end it. */
export function reasonOf({ summary, step }: Pick<TaskView, "summary" | "step">): string {
  const lead = step && `Step ${step.index} "${step.text}"`;
  const isLed = lead && summary.startsWith(lead);
  const reason = isLed ? summary.slice(lead.length).replace(/^( \(.*?:\d+\))?: /, "") : summary;
  return reason.replace(/ The nearest (is|are) .*?(?= Already sent, |$)/s, "");
}
