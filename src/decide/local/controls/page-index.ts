import { LOOKS, means, type Term, wordsOf } from "../../../language/index.js";
import { type Control, type PageSnapshot, type Rows, rowsOf } from "../../../page/index.js";

/** What holds of a page as a whole, worked out once for all of a step's aims. */
export interface PageIndex extends Rows {
  page: PageSnapshot;
  /** For each form that has been typed in: 2 if it holds the focus, otherwise 1. */
  typedForms: Map<string, number>;
  /** The text of the one row that is ticked or has its menu open, to which controls outside the list then apply. */
  activeRow?: string;
  /** For a text box that stands alone with a button, that button's label, which says what the box is for. */
  purposes: Map<Control, string>;
  /** The last action drew a whole view, so that having just appeared sets no control apart. */
  isRedrawn: boolean;
  /** The words that lead its block of the layout, such as the title over a group of links. */
  captionOf(control: Control): string | undefined;
  /** Some label or row has a colour or a size among its words. */
  namesLooks(): boolean;
  /** A control's place in document order. */
  placeOf(control: Control): number;
  /** Tells the words that this page uses as commands, in whatever language. */
  isCommand(term: Term): boolean;
}

function findTypedForms(controls: Control[]): Map<string, number> {
  const forms = new Map<string, number>();
  for (const control of controls) {
    if (control.role !== "textbox" || control.form === undefined || !(control.filled || control.value)) continue;
    forms.set(control.form, Math.max(forms.get(control.form) ?? 1, control.focused ? 2 : 1));
  }
  return forms;
}

function findPurposes(controls: Control[]): Map<Control, string> {
  const purposes = new Map<Control, string>();
  controls.forEach((control, at) => {
    if (control.role !== "textbox") return;
    const [before, after] = [controls[at - 1], controls[at + 1]];
    const isAlone = before?.role !== "textbox" || before.form !== control.form;
    const isLevel = (other: Control): boolean => Math.abs(other.box[1] - control.box[1]) < control.box[3];
    const button = [after, before].find(
      (one) => one?.role === "button" && one.form === control.form && (one === after || isLevel(one)),
    );
    if (isAlone && button) purposes.set(control, button.label);
  });
  return purposes;
}

/** A one-word label that records repeat, or that a record's button has, is something done to a record. */
function findCommands(controls: Control[], { recordOf }: Rows): Set<string> {
  const seen = new Set<string>();
  const commands = new Set<string>();
  for (const control of controls) {
    if (!["button", "link", "menuitem"].includes(control.role) || recordOf(control) === undefined) continue;
    const [word, ...rest] = wordsOf(control.label);
    const last = rest.at(-1);
    // "Send message" is how one messages someone.
    const handsOver = word && (means(word, "send") || word.senses?.has("add"));
    const isObjectAlone = rest.every((one) => one === last || (one.weight === 0 && one.text !== "to"));
    if (handsOver && last && isObjectAlone) commands.add(last.text);
    if (!word || rest.length > 0) continue;
    if (control.role !== "link" || seen.has(word.text)) commands.add(word.text);
    seen.add(word.text);
  }
  return commands;
}

function findActiveRow(controls: Control[], { recordOf }: Rows): string | undefined {
  const active = controls.filter((control) => (control.expanded || control.checked) && recordOf(control));
  const opened = active.filter(({ expanded }) => expanded);
  const [row, another] = new Set((opened.length > 0 ? opened : active).map(recordOf));
  return another === undefined ? row : undefined;
}

export function indexPage(page: PageSnapshot): PageIndex {
  const rows = rowsOf(page.controls);
  let commands: Set<string> | undefined;
  let firstIn: Map<string | undefined, string> | undefined;
  let places: Map<Control, number> | undefined;
  return {
    ...rows,
    page,
    typedForms: findTypedForms(page.controls),
    activeRow: findActiveRow(page.controls, rows),
    isRedrawn:
      page.controls.filter(({ fresh }) => fresh).length >
      page.controls.filter(({ fresh, hidden }) => !fresh && !hidden).length,
    purposes: findPurposes(page.controls),
    captionOf({ context }): string | undefined {
      firstIn ??= new Map(page.controls.toReversed().map((one) => [one.context, one.label]));
      const end = context?.indexOf(firstIn.get(context) ?? "") ?? 0;
      return end > 0 ? context?.slice(0, end).trim() : undefined;
    },
    namesLooks: () =>
      page.controls.some(({ label, context }) =>
        wordsOf(`${label} ${context ?? ""}`).some(({ text, senses }) => senses && LOOKS.has(text)),
      ),
    placeOf(control): number {
      places ??= new Map(page.controls.map((one, at) => [one, at]));
      return places.get(control) ?? 0;
    },
    isCommand(term): boolean {
      commands ??= findCommands(page.controls, rows);
      return commands.has(term.word.text);
    },
  };
}
