import type { Fetched } from "./effect.js";

/** Text that came up on the page after an action. */
export interface Message {
  text: string;
  /** How the page drew attention to it: as an ARIA alert, any other notice, a dialog, or the browser's own alert. */
  raised?: "alert" | "notice" | "dialog" | "native";
  /** By its colour, or else by its markup. */
  tone?: "error" | "warning" | "success";
  /** The name of the field that it describes or directly follows. */
  field?: string;
  inForm?: boolean;
  /** It has left the page again. */
  gone?: boolean;
  /** A later message has taken its place. */
  replaced?: boolean;
}

/** All that the page has had to say since the last action. */
export interface Reaction {
  messages: Message[];
  /** So much text came up that it is a view, and only what is marked as a message is listed. */
  isView: boolean;
  /** The fields that the page marks as invalid. */
  invalid: { field: string; isNew: boolean; form?: string }[];
  /** The labels of the buttons and links that have come up, and are still there. */
  buttons: string[];
  showsPassword: boolean;
  /** A spinner has come up, and is still there. */
  spinning: boolean;
  /** It is a new page, and a short timer that it set as it loaded has yet to fire. */
  starting: boolean;
}

/** The signs that a page's data is still on its way. */
export interface Loading {
  /** Those of actions and of loading that have yet to be answered. */
  requests: { url: string; ageMs: number; forLastAction: boolean }[];
  /** When each timer of the last action, or of loading, is due. Ticking ones are left out. */
  timers: { dueInMs: number; forLastAction: boolean }[];
  /** How soon each timer that no action has set is due. */
  ticks: { dueInMs: number; repeats: boolean }[];
  /** The addresses of the frames in view whose documents have yet to come. */
  frames: string[];
  /** It says in words that it is loading. */
  says: boolean;
  /** It does that, or shows a spinner. */
  spinning: boolean;
  /** It has a table with nothing in its rows, or grey bars in place of text. */
  hollow: boolean;
  /** The requests whose answers it had a use for, and did not get. */
  missed: Fetched[];
  /** It has just asked for something over a socket, and no more of the answer has come for so long. */
  lullMs?: number;
  /** How long its newest event stream or socket has been waiting for a first message. */
  silentMs?: number;
}
