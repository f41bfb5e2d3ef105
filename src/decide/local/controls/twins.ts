import { keyOf, means, wordsOf } from "../../../language/index.js";
import { type Control, destination, inDialog } from "../../../page/index.js";
import type { Candidate } from "./candidate.js";
import type { PageIndex } from "./page-index.js";

/** A bar that is drawn twice is known by a link, this near in both, that leads to one place. */
const BAR_REACH = 3;
/** Whichever of these is pressed, it comes to the same. */
const SAME_ANYWHERE = ["close", "cancel", "next", "previous", "back", "refresh"];

/** The address of the nearest link in a control's own bar. */
function linkBeside(control: Control, { page, placeOf }: PageIndex): string | undefined {
  const at = placeOf(control);
  const bar = page.controls
    .slice(Math.max(at - BAR_REACH, 0), at)
    .filter(({ box }) => Math.abs(box[1] - control.box[1]) < control.box[3]);
  return bar.map(destination).findLast(Boolean);
}

/** Text that is drawn inside a link or a button is a part of it, and so is a button that a link wraps. */
function holds({ role, box: [left, top, width, height], frame, covered }: Control, text: Control): boolean {
  const [x, y, across, down] = text.box;
  const isInside = x >= left && y >= top - 2 && x + across <= left + width + 2 && y + down <= top + height + 2;
  return isInside && across > 0 && role !== "text" && frame === text.frame && covered === text.covered;
}

/** Two of a kind in the very same box are only stacked, as those of two panels can be. */
function wraps(outer: Control, inner: Control): boolean {
  const isStacked = outer.role === inner.role && outer.box.join() === inner.box.join();
  return outer.label === inner.label && !inner.hidden && !isStacked && holds(outer, inner);
}

/** Controls with one key do the same thing, so choosing among them is no dilemma. */
export function keyFor(control: Control, standsForRecord: boolean, pageIndex: PageIndex): string {
  // A record, its title and its View link all open the record.
  const { controls } = pageIndex.page;
  const before = controls[pageIndex.placeOf(control) - 1];
  const wrapper = before && wraps(before, control) ? before : undefined;
  const own = (control.role === "text" ? controls.find((other) => holds(other, control)) : wrapper) ?? control;
  const acting = (standsForRecord && (own === control || own.role === "item") && pageIndex.openerOf(own)) || own;
  if (standsForRecord && acting.role === "text" && pageIndex.recordOf(acting))
    return `${acting.context} ${acting.row?.index}`;
  const { id, form, role, label, section, context, options, submits, row, covered } = acting;
  const href = destination(acting);
  if (href) return href;
  // An open drop-down's search box is a part of it.
  const isHolder = (one: Control): boolean =>
    one.role === "select" && one.label === label && Math.abs(one.box[1] - acting.box[1]) < 2 * one.box[3];
  const holder = role === "textbox" && acting.suggests && pageIndex.page.controls.find(isHolder);
  if (holder) return holder.id;
  const [word, more] = wordsOf(label).filter(({ weight }) => weight === 1);
  const isPressed = role === "button" || role === "link";
  const isSameAnywhere = isPressed && word !== undefined && !more && !submits && means(word, ...SAME_ANYWHERE);
  if (isSameAnywhere && means(word, "close") && inDialog(acting, pageIndex.page) && (row?.count ?? 0) < 3)
    return "close the dialog";
  const link = isPressed && label !== "" && linkBeside(acting, pageIndex);
  if (link && (pageIndex.recordOf(acting) === undefined || (row?.count ?? 0) <= 2))
    return `${link} ${label} ${context} ${covered}`;
  if (options !== undefined && form !== undefined && label !== "" && label === options[0] && !acting.column)
    return `${form} ${options}`;
  if (pageIndex.recordOf(acting) !== undefined) return id;
  if (isSameAnywhere && !means(word, "close", "cancel")) return `${label} ${section} ${covered}`;
  // Long forms repeat their toolbar at the top and at the bottom.
  if (form === undefined) return id;
  if (submits) return `${form} ${keyOf(label)}`;
  if (options !== undefined && /\baction/i.test(label)) return `${form} ${label} ${options}`;
  return role === "checkbox" && /\ball\b/i.test(label) ? `${form} ${label} ${section} ${context}` : id;
}

const level = ({ features, standing }: Candidate, name: string): number =>
  Number(features[name] ?? standing[name] ?? 0);

/** Whether the request's words leave it open which of two records or like controls is meant, however their scores differ. */
export function areEqual(first: Candidate, second: Candidate): boolean {
  const [ours, theirs] = [first.evidence, second.evidence];
  const isSameRow = ours.record === theirs.record && ours.control.row?.index === theirs.control.row?.index;
  const inOtherRecords = ours.record !== undefined && theirs.record !== undefined && !isSameRow;
  if (
    ours.control.role !== theirs.control.role ||
    !(inOtherRecords || first.features.undescribed || ours.control.label === theirs.control.label)
  )
    return false;
  const isBetter = (name: string): boolean => level(first, name) > level(second, name) + 0.05;
  const isWorse = (name: string): boolean => level(second, name) > level(first, name);
  return (
    ![
      "+head",
      "+explained",
      "+whole cell",
      "+phrase in label",
      "+phrase in row",
      "+furthest that way",
      "+nearest as stated",
      "+opens row",
      "+named region",
      "+that colour",
      "+head is whole label",
      "+at that place",
      "+named kind",
      "+in hand",
      "+selects its row",
      "+sends what was typed",
      "+in typed form",
      "+just opened",
      "+same project",
      "+whole section",
      "+whole column",
      "+whole value",
      "+nearest",
      "+on that side",
      "+in open menu",
      "+in dialog",
      "+in a series",
      "+whole label",
      "+is the option",
      "+value fits",
    ].some(isBetter) &&
    !["-covered", "-hidden", "-leads here", "-inside a longer label", "chrome", "-shown on hover", "-disabled"].some(
      isWorse,
    )
  );
}
