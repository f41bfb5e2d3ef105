export type Role =
  | "button"
  | "link"
  | "tab"
  | "menuitem"
  | "option"
  | "checkbox"
  | "radio"
  /** Takes typed text: an input, a text area, a rich editor or a group of code boxes. */
  | "textbox"
  /** A native select, or a custom one that opens a list. */
  | "select"
  | "slider"
  | "file"
  /** A row, card or list item that reacts to the pointer. */
  | "item"
  /** Plain text, offered only as a place to point at. */
  | "text";

export type Box = [x: number, y: number, width: number, height: number];

/** Something on the page that a person could operate. Flags are absent when false. */
export interface Control {
  /** Tied to one node for the life of its document, and never reused. */
  id: string;
  role: Role;
  label: string;
  /** Set when the page gave no proper name and the label comes from nearby text or from an icon's markup. */
  guessed?: "position" | "icon";
  /** What else a person may call it: its accessible name, tooltip, placeholder, legend or the text beside it. */
  aliases?: string[];
  /** The words of its aliases, and those of its markup: name, id, autocomplete, icon. */
  hint?: string;
  /**
   * Its family, as `kind` or `kind: name`. The kinds are dialog, menu, navigation, header, footer, sidebar, search,
   * form, table, frame and main.
   */
  region: string;
  /** The legend or heading that it sits under. */
  section?: string;
  /** The headings and groups around that one, from the nearest outwards. */
  outerSections?: string[];
  /** The colour that a button is filled with, such as "red". */
  colour?: string;
  /** The text of its row, card or list item, cells joined by " | ". */
  context?: string;
  /** Its row's place among like rows, from 1. */
  row?: { index: number; count: number };
  /** The header of its table column. */
  column?: string;
  /** An input's type, or `textarea`, `editor` or `code` (split boxes). */
  inputType?: string;
  /** Never set for a password field, which tells only whether it is `filled`. */
  value?: string;
  /** More of a value that is too long for `value`. It is kept for an approver, and no model is sent it. */
  whole?: string;
  filled?: boolean;
  /** A native select's option labels. */
  options?: string[];
  /** A text box that offers a list as one types. */
  suggests?: boolean;
  /** A text box that is, or is in, an ARIA combobox whose pop-up is a list. */
  lists?: boolean;
  /** A code editor, in which every space and line break counts. */
  verbatim?: boolean;
  /** A date or time whose parts are typed one by one. Its `inputType` and `value` are those of a native input. */
  inSections?: boolean;
  checked?: boolean;
  /** Present, as true or false, on what is on or off by ARIA without being a box, such as a toggle button or a tree's item. */
  pressed?: boolean;
  /** On an item of a tree and on its box: the names from the root down to its own. */
  path?: string[];
  /** A branch of a tree that opens by an arrow of its own. */
  hasExpander?: boolean;
  /** The name that a radio button shares with the others of its group. */
  group?: string;
  /** The open tab, current page or chosen option. */
  current?: boolean;
  /** Present, as true or false, on a control that opens a menu or panel. */
  expanded?: boolean;
  disabled?: boolean;
  readonly?: boolean;
  required?: boolean;
  focused?: boolean;
  /** Shown only after hovering over its row or opening its menu, which acting on it does first. */
  hidden?: boolean;
  /** Behind an open dialog, drawer or panel. */
  covered?: boolean;
  /** Appeared with the last action. */
  fresh?: boolean;
  href?: string;
  /** Shared by the controls of one form. */
  form?: string;
  /** Pressing it submits its form, by this method. */
  submits?: "get" | "post";
  /** Its frame's address, when that is not the top document. */
  frame?: string;
  /** In its document's coordinates. */
  box: Box;
}

/** What can be operated on a page, in document order. */
export interface PageSnapshot {
  url: string;
  title: string;
  /** The page's main heading. */
  heading?: string;
  controls: Control[];
  /** The part of the document that the window shows. */
  viewport?: Box;
  /** The topmost open dialog. */
  dialog?: { region: string; text: string; modal: boolean };
  /** Visible status and error messages. */
  notices: string[];
  /** The page is still loading, or still working on the last action. */
  busy: boolean;
  /** The last action has changed the address, and the view for it has yet to be drawn. */
  leaving?: boolean;
}

/** A block of visible text, or a field's value. Its text is empty where a label has been left without a value. */
export interface Passage {
  id: string;
  kind: "heading" | "cell" | "item" | "notice" | "field" | "text";
  text: string;
  /** What the page calls it: its column or row header, its term, or the text just before it. */
  label?: string;
  /** The label is only the text just before it, which may have nothing to do with it. */
  guessed?: "position";
  /**
   * Why its words may not say how things stand: they are `struck` out, or are the `caption` of a control, or are a
   * stepper's step, which is `passed`, `current` or `upcoming`.
   */
  state?: "struck" | "caption" | "passed" | "current" | "upcoming";
  /** The only values that may be read from it. Set for a `read` that says what its value looks like. */
  values?: string[];
  /** The parts of a cell's text that its markup sets apart, such as a name and the badge beside it. */
  pieces?: string[];
  /** Words from its id and class. */
  hint?: string;
  region: string;
  section?: string;
  context?: string;
  row?: { index: number; count: number };
  fresh?: boolean;
  frame?: string;
  box: Box;
}

/** One record of a table or list. */
export interface Row {
  cells: string[];
  text: string;
  /** The control that opens it. */
  opener?: string;
  /** Its `aria-rowindex` or `aria-posinset`. */
  index?: number;
  /** How far down its pane's content it lies, in pixels. */
  top?: number;
  /** What can be asked for besides its cells: the several things in one cell, or a card's tick. */
  parts?: { column?: number; name: string; text: string }[];
}

/** A header, a total, a note or whatever else is a row but no record. */
export interface OtherRow extends Pick<Row, "text" | "index"> {
  header?: boolean;
}

/** A table, or a run of like cards or list items. */
export interface Collection {
  id: string;
  kind: "table" | "list";
  /** Its caption, label or heading. */
  name: string;
  hint?: string;
  region: string;
  /** No two are the same. Headers for a table. For cards, names drawn from each part's label, class or kind. */
  columns: string[];
  /** Each column's place in a grid that draws only some of its columns at a time. */
  places?: number[];
  rows: Row[];
  otherRows?: OtherRow[];
  /** Its `aria-rowcount` or `aria-setsize`, which counts the other rows too. */
  rowCount?: number;
  /** The headings that it lies under, from the nearest outwards. */
  headings?: string[];
  /** A line over it that is only styled as a heading, and the other lines that are styled alike. */
  title?: { text: string; peers: string[] };
  /** Short texts around it that hold a number. `own` when no other table or list could be meant. */
  notes?: { text: string; own: boolean }[];
  /** A group of its rows that is folded away. `beside` is the title of the open group, where the list is just that. */
  folded?: { title: string; beside?: string };
  /** The ids of the links and buttons that come straight after it. */
  followers?: string[];
}

/** What can be read on a page, as well as operated. */
export interface PageContent extends PageSnapshot {
  /** A script is drawing frame after frame, so its text may be on the way to another. */
  animating?: boolean;
  passages: Passage[];
  collections: Collection[];
}

/** Something that the page is trying to send. */
export interface WireRequest {
  channel: "navigation" | "fetch" | "beacon" | "image" | "socket";
  /** `SEND` for a WebSocket message. */
  method: string;
  url: string;
  /** Names in lower case. */
  headers: Record<string, string>;
  body?: string;
}

/** What the server answered. The body is there only when it is text for a script to read. */
export interface WireReply {
  status: number;
  /** Where a redirect leads. */
  location?: string;
  body?: string;
}
