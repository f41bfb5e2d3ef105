import { containsText, fillKnown, hasPhrase, type Reading } from "../language/index.js";
import { isSecretFact } from "../secrets/index.js";
import type { Control, PageSnapshot } from "./snapshot.js";

// The questions that every part asks of a snapshot.

type Placed = { region: string };

const CHROME = new Set(["navigation", "header", "footer", "sidebar"]);
/** Controls that hold a value, as against those that are pressed or ticked. */
export const FIELD_ROLES = new Set(["textbox", "select", "slider", "file"]);

export function regionKind(region: string): string {
  const end = region.indexOf(":");
  return end < 0 ? region : region.slice(0, end);
}

export const regionName = (region: string): string => region.slice(regionKind(region).length + 1);

/** The cells of a row's text. */
export const cellsOf = (context: string | undefined): string[] => context?.split(" | ") ?? [];

/** It belongs to the frame around every page rather than to this page's content. */
export const isChrome = ({ region }: Placed): boolean => CHROME.has(regionKind(region));

export const inMenu = ({ region }: Placed): boolean => regionKind(region) === "menu";

export const inDialog = (control: Control, { dialog }: PageSnapshot): boolean =>
  dialog !== undefined && (control.region === dialog.region || (dialog.modal && !control.covered && !control.hidden));

export const dialogControls = ({ controls, dialog }: PageSnapshot): Control[] =>
  controls.filter(({ region }) => region === dialog?.region);

export const isUsable = ({ disabled, covered, hidden }: Control): boolean => !disabled && !covered && !hidden;

/** It holds a value that is typed or chosen. */
export const isField = ({ role }: Control): boolean => role === "textbox" || role === "select";

export const isEmptyBox = (control: Control): boolean =>
  control.role === "textbox" && isUsable(control) && !control.value && !control.filled;

export const isMultiline = ({ inputType }: Control): boolean => inputType === "textarea" || inputType === "editor";

/** By its markup. What is typed there only asks, and a suggestion would start the search or leave the page. */
export const isSearchBox = ({ inputType, region }: Control): boolean =>
  inputType === "search" || regionKind(region) === "search";

export const namesOf = ({ label, hint = "" }: Control): string => `${label} ${hint}`;

/** Where a link leads, unless it only runs a script. */
export function destination({ href }: Pick<Control, "href">): string | undefined {
  return href && !/^javascript:|#!?$/.test(href) ? href : undefined;
}

/** Two links to one address are one choice. */
export function sameLink(one: Pick<Control, "href" | "frame">, other: Pick<Control, "href" | "frame">): boolean {
  return destination(one) !== undefined && one.href === other.href && one.frame === other.frame;
}

/** The button that Enter in a field sets off (HTML, "implicit submission"). */
export function defaultButton({ form }: Control, page: PageSnapshot): Control | undefined {
  return form === undefined ? undefined : page.controls.find((other) => other.form === form && other.submits);
}

/** The button that follows a field, and sends it. */
export function buttonAfter(field: Control, { controls }: PageSnapshot): Control | undefined {
  const at = controls.findIndex(({ id }) => id === field.id);
  const sends = ({ role, form, submits }: Control): boolean =>
    role === "button" && form === field.form && Boolean(submits || !form);
  return at < 0 ? undefined : controls.slice(at).find(sends);
}

/** A secret goes only into a field that is named for it. */
export function takesSecret({ label, inputType }: Control, name: string): boolean {
  if (hasPhrase(label, name)) return true;
  return inputType === "password" ? /pass|pw/i.test(name) : isSecretFact(label) && !/pass|pw/i.test(name);
}

/** The page has a label or a cell that says these words together. */
export function showsPhrase(phrase: string, { controls }: PageSnapshot): boolean {
  const plain = (text = ""): string => text.replace(/\s&\s/g, " and ").replace(/[,.;]$/, "");
  return controls.some(({ label, context }) =>
    [label, context].some((text) => containsText(plain(text), plain(phrase))),
  );
}

/** Without those that stand only where a label has all their words, if none has. */
export function readingsOn(page: PageSnapshot, readings: Reading[], values: Record<string, string>): Reading[] {
  const isLabel = (text: string): boolean =>
    page.controls.some(({ role, label }) => role !== "select" && hasPhrase(label, fillKnown(text, values)));
  return readings.filter(({ command }) => command.kind !== "click" || !command.asLabel || isLabel(command.target));
}
