import { fold } from "../../../language/index.js";
import type { Control } from "../../../page/index.js";
import { chooseControls } from "../../local/controls/choose.js";
import type { PartOf } from "../reading/index.js";
import { form, GIVEN, hasName, namesIn, unquoted } from "../reading/text.js";
import { lookFurther } from "./explore.js";
import { showsFields } from "./fields.js";
import { isUsable, only, type Proposal, type Situation } from "./situation.js";

type Press = PartOf<"press">;

const quotation = form(`(?:the )?(?:\\w+ )?(?<label>${GIVEN})(?: \\w+)?`);
const OPENS_MORE = /^(more|menu|actions|options|…|\.{3}|⋮)/i;

/** Of controls with one label, the one that is plainly meant. */
function plainest(controls: Control[]): Control | undefined {
  return only(controls) ?? only(controls.filter(({ role }) => role === "button"));
}

/** The control that one of the names stands for. A label that is spelt exactly as given beats its look-alikes. */
function named(situation: Situation, names: string[], controls: Control[]): Control | undefined {
  const shown = controls.filter(({ hidden, covered, role }) => !hidden && !covered && role !== "textbox");
  for (const name of names) {
    const label = unquoted(situation.fill(quotation(name)?.label ?? name));
    const control =
      only(shown.filter((one) => one.label === label)) ??
      situation.match("press", name, controls) ??
      plainest(shown.filter((one) => !one.row && fold(one.label) === fold(label)));
    if (control) return control;
  }
  return undefined;
}

/** A field, or plain text, can be clicked too. Neither carries out a deed. */
function pointedAt(situation: Situation, { names, purpose }: Press): Control | undefined {
  if (purpose !== "click") return undefined;
  const everything = [...situation.controls, ...situation.texts];
  return names.map((name) => situation.match("point", name, everything)).find(Boolean);
}

/** The controls of each row that bears the names. A row that has one as a whole cell beats those that only mention it. */
function rowsOf(situation: Situation, names: string[]): Control[][] {
  const rows = new Map<string, Control[]>();
  for (const control of situation.page.controls.filter(({ covered }) => !covered)) {
    const { row, region, section, context, id } = control;
    const key = row ? [region, section, row.count, row.index].join() : (context ?? section ?? id);
    rows.set(key, [...(rows.get(key) ?? []), control]);
  }
  const cellsOf = (row: Control[]): string[] =>
    row.flatMap(({ label, section = "", context = "" }) => [label, section, ...context.split(" | ")]);
  const bearing = [...rows.values()].filter((row) =>
    names.every((name) => cellsOf(row).some((cell) => hasName(cell, name))),
  );
  const whole = bearing.filter((row) => cellsOf(row).some((cell) => names.some((name) => fold(cell) === fold(name))));

  return (whole.length > 0 ? whole : bearing).map((row) => row.filter(({ role }) => role !== "text"));
}

/** The way into a row, for an action that the list does not offer. */
function openerOf(row: Control[], names: string[]): Control | undefined {
  const usable = row.filter(({ disabled }) => !disabled);
  return (
    usable.find(({ label, expanded }) => expanded === false || (!expanded && OPENS_MORE.test(label))) ??
    usable.find(({ role, label }) => (role === "link" || role === "item") && names.some((name) => hasName(label, name)))
  );
}

function pressOnRows(situation: Situation, part: Press, rows: Control[][]): Proposal {
  const { tried } = situation;
  const targets = rows.map((row) => named(situation, part.names, row));
  const left = targets.filter((target) => target && !situation.hasTried(target));
  const wanted = part.times === "all" ? Number.POSITIVE_INFINITY : (part.times ?? 1);
  const pressed = tried.filter(({ failure }) => !failure).length;
  if (pressed >= wanted || (part.times === "all" && pressed > 0 && left.length === 0)) return "met";
  return left[0] && situation.click(left[0], true);
}

const bears = ({ label, context, section }: Control, names: string[]): boolean =>
  names.every((name) => hasName(`${label} ${context} ${section}`, name));

function pressForSubject(situation: Situation, part: Press, subject: string[]): Proposal {
  const { page, controls, tried } = situation;
  const rows = rowsOf(situation, subject);
  if (part.times) return pressOnRows(situation, part, rows);
  const inRows = controls.filter((one) => rows.some((row) => row.includes(one)));
  const action = named(situation, part.names, inRows);
  if (action) return situation.click(action);

  // On the subject's own page, or in the menu that its row opened, the action stands alone.
  const opened = situation.past.at(-1)?.act.control;
  const isOpen =
    (opened !== undefined && bears(opened, subject)) ||
    subject.every((name) => hasName(`${page.title} ${page.heading} ${page.dialog?.text}`, name));
  if (isOpen) {
    const justShown = controls.filter(
      ({ id, hidden }) => !hidden && tried.at(-1)?.page.controls.every((old) => old.id !== id || old.hidden),
    );
    const inFull = part.names.map((name) => `${quotation(name)?.label ?? name} ${subject.join(" ")}`);
    const alone =
      named(situation, [...part.names, ...inFull], justShown) ??
      named(
        situation,
        part.names,
        controls.filter(({ row, hidden }) => !hidden && !row),
      );
    if (alone) return situation.click(alone);
  }
  if (rows.length === 0) return lookFurther(situation);
  const opener = only(rows.flatMap((row) => openerOf(row, subject) ?? []));
  return opener && !situation.hasTried(opener) ? situation.click(opener, true) : undefined;
}

export async function proposePress(situation: Situation, part: Press): Promise<Proposal> {
  const { page, controls, tried } = situation;
  if (part.purpose === "form" && !part.subject && showsFields(situation)) return "met";
  const subject = namesIn(part.subject ?? "").map((name) => situation.fill(name));
  // "Delete account Ada" may be one control's own name.
  const whole = part.purpose === "deed" && !part.times && tried.length === 0 && situation.match("press", part.said);
  if (whole) return situation.click(whole);
  if (subject.length > 0) return pressForSubject(situation, part, subject);

  const names = part.subject ? part.names.map((name) => `${name} for ${part.subject}`) : part.names;
  const control = named(situation, names, controls) ?? pointedAt(situation, { ...part, names });
  if (control) return part.purpose === "visit" && control.current ? "met" : situation.click(control);

  const history = tried.map(({ act }) => act.control?.label ?? "");
  const aim = { use: "press", text: situation.fill(names[0] ?? part.said) } as const;
  const [choice] = await chooseControls([aim], { ...page, controls }, { history });
  if (choice?.chosen) return situation.click(choice.chosen, choice.partial);
  if (choice?.doubt === "several") return undefined;
  const sole = only(controls.filter((one) => isUsable(one) && isFoldedAlone(one, part)));
  return sole ? situation.click(sole) : lookFurther(situation);
}

/** "Expand the section", where only one thing can be expanded. */
function isFoldedAlone({ expanded }: Control, { said, names }: Press): boolean {
  return expanded === false && /^expand\b/i.test(said) && namesIn(names[0] ?? "").length === 0;
}
