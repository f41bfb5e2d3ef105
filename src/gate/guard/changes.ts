import { containsText, LABELS, mentions } from "../../language/index.js";
import { type Control, inMenu, isSearchBox, type PageSnapshot, type WireRequest } from "../../page/index.js";
import { MASK } from "../../secrets/index.js";
import type { Change } from "../../task/index.js";
import { clip, only } from "../../util/index.js";
import { isField, type PlannedAction } from "../press/planned-action.js";
import { carries } from "../request/content.js";
import { answersPage, before, chainOf, type History, isPress, isShownOn } from "./openers.js";
import { heldIn, isPrivate } from "./values.js";

/** What the run has done to one field. */
interface Edit extends Omit<Change, "field"> {
  /** As it was last seen. */
  control: Control;
  /** As it was when it was first touched, with its page and its row. */
  first: Control;
  page: PageSnapshot;
  row?: string[];
  /** What was typed into it or attached to it. A widget may move that out of the field, into a chip. */
  given: string[];
  /** A tab or a later part of its form now shows in its place. */
  isAway?: boolean;
}

const sameGroup = (one: Control, other: Control): boolean =>
  one.role === "radio" && other.role === "radio" && one.form === other.form && groupOf(one) === groupOf(other);
const groupOf = ({ group, section, context }: Control): string | undefined => group ?? `${section} ${context}`;

/** The field itself, or the one that was drawn in its place. A form that was only previewed comes back at any address. */
function findField(
  { control }: Edit,
  { controls, url }: PageSnapshot,
  { control: used, page: earlier }: PlannedAction,
): Control | undefined {
  const same = controls.find(({ id }) => id === control.id);
  if (same || (url !== earlier.url && !used?.submits)) return same;
  // A label that is only the text nearby changes with that text.
  const isNamedAlike = ({ label, guessed, hint }: Control): boolean =>
    label === control.label || (guessed !== undefined && hint?.includes(control.hint ?? control.label) === true);
  const alike = controls.filter((one) => one.role === control.role && isNamedAlike(one));
  const inPlace = alike.filter(({ section, context }) => section === control.section && context === control.context);
  return only(inPlace) ?? (control.column ? undefined : only(alike));
}

function stateOf(control: Control, { controls }: PageSnapshot): string {
  if (control.role === "radio") return controls.find((one) => one.checked && sameGroup(one, control))?.label ?? "";
  if (control.checked !== undefined) return control.checked ? "ticked" : "unticked";
  return isField(control) ? (heldIn(control) ?? "") : "";
}

/** What an action leaves in its field, as far as can be told before it is made. */
function outcomeOf({ gesture, value }: PlannedAction, control: Control, held: string): string {
  if (gesture === "tick") return control.role === "radio" ? control.label : control.checked ? "unticked" : "ticked";
  return value ?? held;
}

/** Follows each field that a run has touched, until the page or a commit takes the edit away. */
class Edits {
  #all: Edit[] = [];

  get all(): readonly Edit[] {
    return this.#all;
  }

  note(action: PlannedAction): void {
    const { control, page, gesture, value } = action;
    if (!control || !(isField(control) || gesture === "attach") || isSearchBox(control)) return;
    const held = stateOf(control, page);
    const known = this.#all.find((edit) => edit.control.id === control.id || sameGroup(edit.control, control));
    const edit = known ?? { control, first: control, page, row: action.backdrop?.row, from: held, to: held, given: [] };
    if (!known) this.#all.push(edit);
    edit.to = outcomeOf(action, control, edit.to);
    if (value && gesture !== "choose") edit.given.push(value);
  }

  /** Takes in how the page stands after an action. */
  follow(action: PlannedAction, page: PageSnapshot, leadsOn: boolean): void {
    // The fields of one step are set from one look.
    if (page === action.page) return;
    const { control: used } = action;
    const turnsPage = used?.role === "tab" || used?.expanded !== undefined || LABELS.PAGING.has(used?.label);
    this.#all = this.#all.filter((edit) => {
      const field = findField(edit, page, action);
      // A list's option or a calendar's day is part of an edit. Cancel, or another record's Edit, undoes it.
      const mayUndo = !used || (!isField(used) && !inMenu(used) && isShownOn(edit.page, used));
      if (!field || (field.hidden && !edit.control.hidden)) {
        edit.isAway ||= turnsPage || leadsOn || !mayUndo;
        return edit.isAway && page.url === action.page.url && !LABELS.SIGNS_IN.has(used?.label);
      }
      const now = stateOf(field, page);
      const isUndone = mayUndo && !turnsPage && !leadsOn && now.trim() !== edit.to.trim() && now !== MASK;
      Object.assign(edit, { control: field, to: now, isAway: false });
      return !isUndone;
    });
  }

  forget(isTaken: (edit: Edit) => boolean): void {
    this.#all = this.#all.filter((edit) => !isTaken(edit));
  }
}

/** Whether a press sends a field. One that saves itself sends only itself, and a key sends its field's form. */
function sends({ control: pressed, backdrop, gesture }: PlannedAction, { control, isAway }: Edit): boolean {
  if (!pressed) return false;
  if (isField(pressed) && gesture !== "key") return pressed.id === control.id || sameGroup(pressed, control);
  if (pressed.id === control.id || backdrop?.fields.includes(control.id)) return true;
  if (backdrop?.row && !pressed.submits) return false;
  if (pressed.form && control.form) return pressed.form === control.form || isAway === true;
  return isAway === true || control.frame !== pressed.frame || (!isField(control) && control.region === pressed.region);
}

function nameOf({ first: control, page, row }: Edit): string {
  const { role, label, section, column } = control;
  if (role === "radio") return section ?? column ?? control.group ?? label;
  const hasNamesake = page.controls.filter((one) => one.role === role && one.label === label).length > 1;
  const name = (control.guessed && row && column) || label || row?.[0] || role;
  const record = row?.find((cell) => !mentions(cell, name) && !mentions(name, cell));
  const place = hasNamesake || name !== label ? (record ?? section) : undefined;
  return place ? `${name} (${clip(place)})`.trim() : name;
}

/** What the run has changed in the form that a press sends. `now` is the page, when it still shows that form as it is sent. */
export function changesOf(
  { press, request, now }: { press: PlannedAction; request?: WireRequest; now?: PageSnapshot },
  history: History,
  isSecret: (text: string) => boolean,
): Change[] {
  const chain = chainOf(press, history);
  // A press that only raised a question, or a panel with the same button, is completed by the one that follows.
  const senders = chain.filter((link, at) => {
    const next = chain[at - 1];
    return !next || answersPage(next, link) || isField(link.control) || next.control?.label === link.control?.label;
  });
  const actions = [...before(press, history).filter(isPress), press];
  const edits = new Edits();
  for (const [at, action] of actions.entries()) {
    edits.note(action);
    const next = actions[at + 1]?.page ?? now;
    if (action !== press && history.senders.includes(action)) edits.forget((edit) => sends(action, edit));
    if (next) edits.follow(action, next, senders.includes(action));
  }
  const around = press.backdrop?.terms.map(({ text }) => text).join("\n") ?? "";
  return edits.all.flatMap((edit): Change[] => {
    const { control, from, given } = edit;
    const moved = given.filter((text) => control.role !== "textbox" || containsText(around, text));
    const to = edit.to || (from === "" ? moved.join(", ") : "");
    const isCarried = request !== undefined && given.length > 0 && to.length > 3 && carries(request, to);
    if (!isCarried && !senders.some((link) => sends(link, edit))) return [];
    const field = nameOf(edit);
    const isMasked = isPrivate(control) || [to, ...given].some(isSecret);
    if (from === to && !(isMasked && to !== "" && given.length > 0)) return [];
    // What a secret replaces is most likely the secret before it.
    const hidesOld = isPrivate(control) || given.some((text) => text.length > 0 && isSecret(text));
    return [{ field, from: from && hidesOld ? MASK : from, to: to && isPrivate(control) ? MASK : to }];
  });
}
