import type { Effect, Message, PageContent } from "../../page/index.js";

/** What passes between Node and the script inside each frame. */

/** The script lives on `window` under `Symbol.for(AGENT_KEY)`. */
export const AGENT_KEY = "surefoot";

/** What a look found, and the tag with which that document's ids begin. */
export interface Tagged<Page> {
  tag: string;
  page: Page;
}

export interface Point {
  x: number;
  y: number;
}

/** An expected reason why an action could not be made. Nothing was pressed or typed. */
export interface Obstacle {
  obstacle: "detached" | "changed" | "hidden" | "covered" | "moving" | "disabled" | "readonly";
  /** What covers the control, in words. */
  cover?: string;
  /** The controls and frames inside the cover. */
  coverControls?: string[];
  /** For a hidden control: what to hover over, nearest first, and the control that opens its menu. */
  hoverOver?: string[];
  opener?: string;
}

/** What one frame saw of the last action's consequences. */
export interface PageEffect extends Pick<Effect, "changed" | "invalid" | "busy" | "status" | "requests" | "timers"> {
  drew?: boolean;
  stored?: boolean;
  /** A link has begun a download. */
  downloading?: boolean;
}

/**
 * What to wait for. `response` is what the last action began at once, and `idle` is all work of actions and of loading.
 * `timers` adds the longer timers that presses set.
 */
export type WaitUntil = "response" | "idle" | "timers";

export interface FieldState {
  /** Absent for a password, of which only the length is told. */
  value?: string;
  length: number;
  checked?: boolean;
  /** The chips, or the one choice, that it shows. */
  chosen: string[];
  /** It is made to hold several choices. */
  multiple: boolean;
  /** It is no field, and has an arrow before its name, as a branch of a tree does. */
  hasExpander?: boolean;
  /** A slider's bounds, where it declares them, and the side of its track that its handle has reached. */
  track?: {
    low?: string;
    high?: string;
    lowSide: "left" | "right";
    reached?: "left" | "right";
    /** How many pixels to the right of the handle's middle the track begins and ends. */
    span?: [number, number];
  };
  /** The browser's objection to the value. */
  invalid?: string;
}

/** What is drawn above one month's days. */
export interface CalendarHead {
  /** Its pieces of text, from the nearest line upwards, each with its middle and its top. */
  title: ({ text: string } & Point)[];
  /** The ids of the controls there, among which are its arrows. */
  controls: string[];
}

export interface TypingPlan {
  /** The field listens to single keys, has a mask, or is one of a row of code boxes. */
  byKey: boolean;
  editor: boolean;
  empty: boolean;
}

export type ScrollMove = "down" | "up" | "left" | "right" | "top" | "bottom";

/** What set a request off, as far as the page can tell. */
export type CauseKind = "action" | "load" | "background" | "unknown";

/** Where a frame sits in the document that holds it. */
export interface FramePlace {
  id: string;
  region: string;
  title: string;
  covered: boolean;
}

/**
 * A tab whose navigation is held takes no calls, but still takes keys. The release of this one, which the page never
 * sees, has it close its idle connections, and it then announces the key's name.
 */
export const CLOSING_KEY = "Attn";

/** The function, put there by Node, through which a page or worker tells what it is sending. */
export const ANNOUNCER = "__surefootSends";

/** What a document tells as it begins to leave, since it cannot be asked afterwards. */
export interface Parting {
  /** Its text before the action. */
  lines: string[];
  messages: Message[];
}

export interface Pieces {
  /** Of the heading that it sits under. */
  section: string[];
  own: string[];
  row: string[];
  /** The row's cells, where it is a table's. */
  cells: { column: string; pieces: string[] }[];
  page: string[];
}

/** The function, put there by Node for a recording, through which a page tells what a person does. */
export const RECORDER = "__surefootRecords";

/** What has come of a person's gesture so far. */
export interface Aftermath {
  /** The gesture's, which no other in any document has. */
  serial: string;
  changed: boolean;
  /** It made a request. */
  sent: boolean;
  /** It changed a field other than its own. */
  spread: boolean;
  /** What the controls that were last used hold now, by id. One that has left the page is absent. */
  fields: Record<string, Pick<FieldState, "value" | "chosen">>;
}

/** Something that a person does, told before the page has heard of it. */
export interface Gesture {
  serial: string;
  /** An `edit` is the start of typing or choosing in a field, and a `drop` the end of a drag that a `press` began. */
  kind: "press" | "right_click" | "double_click" | "drop" | "edit" | "key";
  /** The document that it was made in, as it then was. */
  page: PageContent;
  /** The id of its control or passage. Absent for a blank place. */
  id?: string;
  pieces?: Pieces;
  selector?: string;
  /** What its control held before. */
  held?: Aftermath["fields"][string];
  key?: string;
  modifiers?: string[];
}

/** What a field holds after the latest of an edit's keys. Unlike a snapshot, it tells a password. */
export interface Entered {
  serial: string;
  value: string;
  isSecret: boolean;
}

export type Recorded =
  { gesture: Gesture; previous?: Aftermath } | { entered: Entered } | { script: "traverses" | "closes" };
