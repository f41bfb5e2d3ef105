import type { Control, Effect } from "../page/index.js";
import type { Obstacle, ScrollMove } from "./page/protocol.js";

export type PointerAction =
  /** To `expand` is to click the arrow of a tree's branch, which opens or shuts it. */
  | { gesture: "click" | "double_click" | "right_click" | "hover" | "expand"; control: Control; modifiers?: string[] }
  /** Drags a slider's handle as far as the window goes, or `by` so many pixels to the right. */
  | { gesture: "slide"; control: Control; side: "left" | "right"; by?: number }
  | { gesture: "drag"; control: Control; onto: Control; side?: "before" | "after" };

export type FieldAction =
  /** Text goes in whole or key by key, as the field seems to want; `way` overrides that. `append` keeps what it holds. */
  | { gesture: "type"; control: Control; text: string; way?: "keys" | "other"; append?: boolean }
  /**
   * Sets a field whose picker the browser draws: a select by the option's index, a date or range by its value.
   * With `again`, the page is told of the choice even if it is the present one.
   */
  | { gesture: "choose"; control: Control; option: number | string; again?: boolean }
  /** An input for several files keeps those of `earlier` that it holds, or with `again` takes all of them back. */
  | { gesture: "attach"; control: Control; file: string; earlier?: string[]; again?: boolean }
  /** An Enter that is for the `widget` ends a chip or a cell's edit, and does not submit the form. */
  | { gesture: "key"; key: string; control?: Control; widget?: boolean };

type PageAction =
  | { gesture: "scroll"; where: ScrollMove; control?: Control }
  | { gesture: "browse"; url: string }
  | { gesture: "back" | "forward" | "reload" | "close_tab" | "click_away" };

export type Action = PointerAction | FieldAction | PageAction;

export type Acted = Effect | Obstacle;

export function isObstacle(result: unknown): result is Obstacle {
  return typeof result === "object" && result !== null && "obstacle" in result;
}
