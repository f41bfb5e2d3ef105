import type { Control, Effect } from "../page/index.js";
import type { Obstacle, ScrollMove } from "./page/protocol.js";

export type PointerAction =
  | { gesture: "click" | "double_click" | "right_click" | "hover"; control: Control; modifiers?: string[] }
  | { gesture: "drag"; control: Control; onto: Control; side?: "before" | "after" };

export type FieldAction =
  /** Text goes in whole or key by key, as the field seems to want; `way` overrides that. `append` keeps what it holds. */
  | { gesture: "type"; control: Control; text: string; way?: "keys" | "other"; append?: boolean }
  /** Sets a field whose picker the browser draws: a select by the option's index, a date or range by its value. */
  /** With `again`, the page is told of the choice even if it is the present one. */
  | { gesture: "choose"; control: Control; option: number | string; again?: boolean }
  | { gesture: "attach"; control: Control; file: string }
  | { gesture: "key"; key: string; control?: Control };

type PageAction =
  | { gesture: "scroll"; where: ScrollMove; control?: Control }
  | { gesture: "browse"; url: string }
  | { gesture: "back" | "forward" | "reload" | "close_tab" | "click_away" };

export type Action = PointerAction | FieldAction | PageAction;

export type Acted = Effect | Obstacle;

export function isObstacle(result: unknown): result is Obstacle {
  return typeof result === "object" && result !== null && "obstacle" in result;
}
