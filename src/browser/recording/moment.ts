import type { Message, PageContent } from "../../page/index.js";
import type { Aftermath, Entered, Gesture } from "../page/protocol.js";

/** One thing that a person did, with the whole page as it was just before, and what came of it. */
export interface Moment extends Omit<Gesture, "kind"> {
  /** Those that are no gesture are done in the browser's own bar, or with the toolbar. */
  kind: Gesture["kind"] | "browse" | "back" | "forward" | "close_tab" | "read" | "extract" | "check";
  /** Where a `browse` led. */
  url?: string;
  entered?: Omit<Entered, "serial">;
  /** Absent when its document had gone before it could be asked. */
  aftermath?: Aftermath;
  /** The page when it was last seen at rest, before the next moment. */
  rest?: PageContent;
  /** It led to another page or tab, a download or a native dialog. */
  reachedOutside?: boolean;
  /** The native dialog that it raised was answered with Cancel, or asked for text. */
  dialog?: "cancelled" | "prompt";
  /** It was in a tab that a replay cannot reach. */
  isInOtherTab?: boolean;
  messages?: Message[];
}
