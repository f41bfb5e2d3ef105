import type { Moment } from "../../browser/index.js";
import { asControl, type Control, type PageContent, type Passage } from "../../page/index.js";
import type { Step } from "../../task/index.js";
import type { Intent } from "../wording.js";

/** What a run of moments came to. Its values are as they were typed, and its controls have yet to be named. */
export type Act = {
  /** The moment that its control is named in. */
  moment: Moment;
  /** All that it came from. */
  moments?: Moment[];
} & (
  | { kind: "use"; control: Control; intent: Intent; otherwise?: Act[] }
  /** With `stays`, what the field suggests is left open for the next act. With `cell`, it is that cell's editor. */
  | { kind: "type"; control: Control; value: string; isSecret: boolean; stays?: boolean; cell?: Passage }
  /** `typed` is what was typed to find the option, or the option where that found several. */
  | { kind: "choose"; control: Control; option: string; typed?: string; otherwise: Act[] }
  | { kind: "drag"; control: Control; drop: Moment; onto: Control }
  | { kind: "look" }
  /** A press that changed the page, on nothing that a step could name. */
  | { kind: "unnamed" }
  | { kind: "step"; step: Step }
);

export const setsField = (act: Act): boolean =>
  act.kind === "type" ||
  act.kind === "choose" ||
  (act.kind === "use" && ["tick", "choose", "upload"].includes(act.intent.kind));

export function controlOf({ id, page }: Moment): Control | undefined {
  const passage = page.passages.find((one) => one.id === id);
  return page.controls.find((one) => one.id === id) ?? (passage && asControl(passage));
}

/** Whether a person could have used it on this page. */
export const shows = ({ controls, passages }: PageContent, id: string | undefined): boolean =>
  controls.some((one) => one.id === id && !one.hidden) || passages.some((one) => one.id === id);
