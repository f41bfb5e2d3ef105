import type { Effect, Message } from "../../page/index.js";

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
  /** The field listens to single keys, or wants a click before it takes text. */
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
