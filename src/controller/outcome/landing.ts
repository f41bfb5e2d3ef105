import { isProperName, LABELS, mentions, namesIn } from "../../language/index.js";
import {
  type Control,
  destination,
  isChrome,
  otherRecordIn,
  type PageContent,
  type PageSnapshot,
} from "../../page/index.js";
import { Stop } from "../../task/index.js";
import { isEdit, submits } from "./evidence.js";
import type { ObservedPage } from "./ports.js";
import { type Taken, trafficOf } from "./taken.js";

type Seen = PageSnapshot & Partial<PageContent>;

/** What the page calls the record that it shows. A heading that stays, with no number in it, may be the whole list's. */
function titlesOf({ heading, dialog, controls, passages = [] }: Seen, before: PageSnapshot): string[] {
  const stated = passages.filter(
    ({ kind, label, guessed }) => kind !== "cell" && !guessed && LABELS.IDENTIFIERS.ends(label),
  );
  const sections = controls.flatMap((one) => (isChrome(one) || one.covered ? [] : (one.section ?? [])));
  const titles = new Set([
    heading ?? "",
    dialog?.text ?? "",
    ...sections,
    ...stated.map(({ text }) => text).filter((text) => /\d/.test(text)),
  ]);
  return [...titles].filter((title) => title !== before.heading || /\d/.test(title));
}

/** The name that heads the page, when the server has sent a record's link on to one of another name. */
function redirectedTo(
  { url, heading = "" }: PageSnapshot,
  titles: string[],
  link: Control | undefined,
): string | undefined {
  const isSentOn = link && destination(link) && URL.parse(url)?.pathname !== URL.parse(link.href ?? "")?.pathname;
  const areNames = [heading, link?.label ?? ""].every(
    (text) => isProperName(text.split(" ")[0] ?? "") && /^(\p{Lu}\S* ?){2,}$/u.test(text),
  );
  return isSentOn && areNames && titles.includes(heading) && !mentions(titles.join(" "), link.label)
    ? heading
    : undefined;
}

/** The step named a record, and pressed something of it that only opens it. */
export function opensRecord(taken: Taken): boolean {
  const { context, record } = taken;
  const { control, gesture } = record.action;
  if (!control || gesture !== "click" || isEdit(record) || submits(trafficOf(taken))) return false;
  if (control.role === "button" && !LABELS.SHOWS.starts(control.label) && !mentions(context.page.shown, control.label))
    return false;
  const own = `${control.label} ${control.context}`;
  return namesIn(context.page.shown, {}).some(({ kind, text }) => kind !== "plain" && mentions(own, text));
}

/** Throws if what has opened is another record than the one that was pressed, and stays so. */
export async function checkLanding(page: ObservedPage, taken: Taken, look: () => Promise<PageSnapshot>): Promise<void> {
  const { control, page: before } = taken.record.action;
  // A pane that stays has to be read, as it may give its record's number and no heading.
  const mustRead = /\d/.test(control?.label ?? "") && taken.effect.requests.length > 0;
  for (let shown = await (mustRead ? page.snapshotWithText() : look()); ; shown = await page.snapshotWithText()) {
    const titles = titlesOf(shown, before);
    const other = otherRecordIn(titles, control, before) ?? redirectedTo(shown, titles, control);
    if (!other) return;
    if (page.progress.expired)
      throw new Stop("failed", "no_effect", `After "${taken.context.page.shown}" the page shows "${other}" instead.`);
    await page.waitOn();
  }
}
