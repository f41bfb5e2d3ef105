import type { Shot } from "../../browser/index.js";
import { namesMoney } from "../../language/index.js";
import type { Control, PageContent, PageSnapshot } from "../../page/index.js";
import { MASK } from "../../secrets/index.js";
import { clip } from "../../util/index.js";
import type { PlannedAction } from "../press/planned-action.js";
import { isTokenField } from "../request/content.js";
import { answersPage } from "./openers.js";
import { partiesOf } from "./parties.js";
import type { GuardPorts, Marked, PageView } from "./ports.js";
import { recordsOf } from "./subject.js";
import { heldIn, isPrivate } from "./values.js";

/** What an approver is shown, and how to tell that it no longer holds. */

const TICKING = /\d+:\d\d(:\d\d)?|\d+ ?(ms|s|secs?|seconds?|m|mins?|minutes?)\b/gi;

function namedValues(
  page: PageSnapshot,
  pressed: Control | undefined,
  read: (control: Control) => string | undefined,
): Record<string, string> {
  const inScope = (control: Control): boolean =>
    !control.hidden && !control.covered && (!pressed?.form || control.form === pressed.form);
  const fields = new Map<string, string>();
  for (const control of page.controls.filter(inScope)) {
    const { label, context, id, checked } = control;
    const shown = checked ? "ticked" : read(control);
    const name = [label, `${label} (${clip(context ?? "")})`].find((name) => label && !fields.has(name));
    if (shown !== undefined)
      fields.set(name ?? `${label} (${context ? clip(context) : id}, ${fields.size + 1})`, shown);
  }
  return Object.fromEntries(fields);
}

/** The values that a press would send: those of its form, else of its dialog or the page. */
export function fieldsOf(page: PageSnapshot, pressed: Control | undefined): Record<string, string> {
  return namedValues(page, pressed, heldIn);
}

/** The same, as an approver may see them. */
export function shownFields(page: PageSnapshot, pressed: Control | undefined): Record<string, string> {
  return namedValues(page, pressed, (control) => (isPrivate(control) && control.filled ? MASK : heldIn(control)));
}

/**
 * Looks again at what a press that is yet to be made is about, and keeps that for the next question. A row counts
 * by its name, and `closely` by its other words and its amounts, but never by figures that may be running.
 */
async function subjectNow(view: PageView, press: PlannedAction, closely: boolean): Promise<string> {
  press.backdrop = (await view.backdrop(press.control?.id)) ?? press.backdrop;
  const rows = recordsOf(press).rows.map((cells) => {
    const name = cells.findIndex((cell) => /\p{L}/u.test(cell));
    const rests = (cell: string): boolean => !/\d/.test(cell) || namesMoney(cell);
    return cells.filter((cell, at) => name < 0 || at <= name || (closely && rests(cell)));
  });
  const { headings, question } = press.backdrop ?? {};
  const texts = [...rows, ...partiesOf(press), ...(closely ? [headings, answersPage(press) && question] : [])];
  return texts.join("\n").replace(TICKING, "");
}

export function amountsBeside({ passages }: PageContent, { control }: PlannedAction): string[] {
  return passages.filter(({ text, region }) => region === control?.region && namesMoney(text)).map(({ text }) => text);
}

/**
 * The parts of the page that an approval depends on. `closely` adds the text around the control and its form's hidden
 * fields. They matter only while the press is `ahead`, as its subject does: a request that is held cannot change.
 */
export async function basisOf(
  view: PageView,
  page: PageContent,
  press: PlannedAction,
  closely: boolean,
  ahead: boolean,
): Promise<string> {
  const { control: pressed } = press;
  const control = page.controls.find(({ id }) => id === pressed?.id);
  const near = page.passages.filter(
    ({ kind, region, section, row, context }) =>
      kind !== "notice" &&
      kind !== "field" &&
      region === pressed?.region &&
      (row ? context === pressed.context || !pressed.row : section === pressed.section),
  );
  const form = closely && control && (await view.formState(control.id));
  const words = [page.heading, page.dialog?.text, control?.context, ...near.map(({ text }) => text)];
  return JSON.stringify([
    page.url,
    fieldsOf(page, pressed),
    amountsBeside(page, press),
    ahead && (await subjectNow(view, press, closely)),
    closely && [form && JSON.parse(form, withoutTokens), words.join("\n").replace(TICKING, "")],
  ]);
}

/** The control is still the one that was chosen. */
export function stillShows(page: PageSnapshot, { control: chosen, page: before }: PlannedAction): boolean {
  const control = page.controls.find(({ id }) => id === chosen?.id);
  const nameOf = (of: Control | undefined): string =>
    [of?.label, of?.href, of?.context?.replace(TICKING, "")].join("\n");
  return page.url === before.url && nameOf(control) === nameOf(chosen);
}

/** A screenshot with every secret covered. None is taken when one could not be covered. */
export async function pictureOf(
  { page: view, redactor }: Pick<GuardPorts, "page" | "redactor">,
  page: PageContent,
  marked: Marked,
  secretFields: ReadonlySet<string>,
): Promise<Shot | undefined> {
  const passages = page.passages.filter(({ text }) => redactor.finds(text));
  const controls = page.controls.filter(
    ({ id, label, hidden }) => !hidden && (secretFields.has(id) || redactor.finds(label)),
  );
  // A code is spread over several boxes, of which only the first is known.
  if (page.controls.some(({ inputType, filled }) => inputType === "code" && filled)) return undefined;
  if (!redactor.empty) {
    const text = await view.text();
    const covered = [...passages.map((passage) => passage.text), ...controls.map(({ label }) => label)];
    const rest = covered
      .filter((part) => redactor.finds(part))
      .reduce((left, part) => left?.replaceAll(part, "\n"), text);
    if (rest === undefined || redactor.finds(rest)) return undefined;
  }
  return view.screenshot({ ...marked, cover: [...passages, ...controls].map(({ id }) => id) });
}

/** A page may renew its form's token at any time, which changes nothing that was approved. */
function withoutTokens(_: string, part: unknown): unknown {
  return Array.isArray(part) && part.length === 3 && typeof part[0] === "string" && isTokenField(part[0])
    ? part[0]
    : part;
}
