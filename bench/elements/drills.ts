import { hasPhrase, wordsOf } from "../../src/language/index.js";
import { type Control, destination, type PageContent, rowsOf } from "../../src/page/index.js";
import type { Example } from "./examples.js";

// People's steps seldom just repeat a label, so a fit on those alone is unsure of the plainest cases. These steps are
// made from each page's own words, and are right by construction. They are fitted on, and never scored.

const EACH = { named: 7, records: 3 };
const KINDS = ["message", "file", "order", "user", "ticket", "document", "project"];
const STRANGERS = ["Quarry", "Nolan", "Harvest", "Zurich", "Maple"];
const ORDINALS = ["first", "second", "third"];

const isPlain = (label: string): boolean =>
  /^\p{L}[\p{L}\d ._-]{2,40}$/u.test(label) && !/ (and|then|if|but) /i.test(label);

/** A few items from all over a list. */
const spread = <Item>(items: Item[], count: number, turn: number): Item[] =>
  items.filter((_, at) => (at + turn) % Math.ceil(items.length / count) === 0);

function namedSteps({ role, label }: Control): string[] {
  const lower = label.toLowerCase();
  if (role === "textbox") return [`type: ${label}`, `type: ${lower}`, `type: the ${lower} field`];
  if (role === "select") return [`choose: ${label}`, `choose: ${lower}`];
  if (role === "checkbox") return [`tick: ${label}`, `tick: the ${lower} box`];
  const common = [
    `click ${label}`,
    `click "${label}"`,
    `click the ${label} ${role === "menuitem" ? "menu item" : role}`,
  ];
  if (wordsOf(label)[0]?.action) return [...common, lower];
  return role === "button" ? common : [...common, `open ${label}`, `go to ${lower}`];
}

function recordSteps(control: Control, title: string, kind: string, isOpener: boolean): string[] {
  const { role, label } = control;
  if (isOpener)
    return [
      `open ${title}`,
      `open the ${kind} ${title}`,
      `open the ${title} ${kind}`,
      `open the ${kind} about ${title}`,
    ];
  if (role === "checkbox") return [`tick: ${title}`, `tick: the row for ${title}`, `tick: the ${title} ${kind}`];
  const verb = label.toLowerCase();
  return [
    `${verb} ${title}`,
    `click ${label} next to ${title}`,
    `click ${label} in the ${title} row`,
    `${verb} the ${kind} ${title}`,
  ];
}

export function drillsOn(page: PageContent, turn: number): Pick<Example, "step" | "right">[] {
  const { recordOf, openerOf } = rowsOf(page.controls);
  const drills: Pick<Example, "step" | "right">[] = [];
  const next = <Item>(items: Item[]): Item => items[(drills.length + turn) % items.length];
  const open = page.controls.filter(({ covered }) => !covered);
  const isOnly = (control: Control): boolean =>
    page.controls.every(
      (other) =>
        other === control ||
        (destination(other) && other.href === control.href) ||
        ![other.label, ...(other.aliases ?? [])].some((name) => hasPhrase(name, control.label)),
    );

  const named = open.filter(
    (one) =>
      /^(link|button|tab|menuitem|textbox|select|checkbox)$/.test(one.role) && !one.guessed && isPlain(one.label),
  );
  for (const control of spread(
    named.filter((one) => !recordOf(one)),
    2 * EACH.named,
    turn,
  )
    .filter(isOnly)
    .slice(0, EACH.named))
    drills.push({ step: next(namedSteps(control)), right: [control.id] });

  const titles = open.filter(
    (one) => openerOf(one) === one && one.column && isPlain(one.label) && !wordsOf(one.label)[0]?.action,
  );
  const isSole = ({ label, context }: Control): boolean =>
    page.controls.every((other) => other.context === context || !hasPhrase(`${other.label} ${other.context}`, label));
  for (const title of spread(titles.filter(isSole), EACH.records, turn)) {
    const row = open.filter((one) => openerOf(one) === title);
    const acts = (one: Control): boolean =>
      one.role === "checkbox" || (/^\w+$/.test(one.label) && wordsOf(one.label)[0]?.action === true);
    const isOne = (one: Control): boolean =>
      row.every(
        (other) => other === one || (one.role === "checkbox" ? other.role !== "checkbox" : other.label !== one.label),
      );
    for (const control of [title, ...row.filter((one) => acts(one) && isOne(one)).slice(0, 3)]) {
      const stepFor = (name: string): string => next(recordSteps(control, name, next(KINDS), control === title));
      drills.push({ step: stepFor(title.label), right: [control.id] });
      // Another record, whose name differs in its last word.
      if (drills.length % 3 === 0)
        drills.push({ step: stepFor(title.label.replace(/\S+$/, next(STRANGERS))), right: [] });
    }
    const ordinal = ORDINALS[(title.row?.index ?? 0) - 1];
    const isOnlyList =
      titles.every(({ row: place }) => place?.count === title.row?.count) && titles.length === title.row?.count;
    if (ordinal && isOnlyList)
      drills.push({
        step: `open the ${ordinal} ${next(["row", "result", "one", ...KINDS.slice(0, 2)])}`,
        right: [title.id],
      });
  }
  return drills;
}
