export type Condition =
  | { kind: "sentence" | "text" | "no_text" | "url"; text: string }
  | { kind: "value"; value: string; comparison: "below" | "above" | "equals"; other: string };

export const VALUE_TYPES = ["number", "money", "date", "email", "url"] as const;
export type ValueType = (typeof VALUE_TYPES)[number];

/** What a value that is read must look like. `pattern` is a regular expression, and no template. */
export interface ValueShape {
  as?: ValueType;
  pattern?: string;
}

export type ScrollDirection = "down" | "up" | "left" | "right" | "top" | "bottom";

/** A value for a form, and the names that its field may have, likeliest first. An `optional` one may have no field. */
export interface FormEntry {
  names: string[];
  value: string;
  optional?: boolean;
}

/** One thing that a step or a goal asks for. Its strings are templates, so that no fact can change what it is. */
export type Command = {
  /** The clause that it was read from. */
  said: string;
  /** Its target may be absent: "… if it is there". */
  optional?: boolean;
  /** What a decider took an open clause to ask for. */
  operation?: string;
} & (
  | {
      kind: "click";
      target: string;
      /**
       * A `literal` one names the control and promises nothing of what follows. A `visit` asks to be shown something,
       * and a `path` only leads to the next click. An `act` is over when the page asks no more, and to `decline` is to
       * leave a box unticked.
       */
      manner: "literal" | "visit" | "path" | "act" | "decline";
      /** This reading stands only where a control's label has all its words. */
      asLabel?: true;
    }
  | { kind: "point"; gesture: "hover" | "click" | "double_click" | "right_click"; target: string; modifiers?: string[] }
  | { kind: "tick"; target: string; ticked: boolean }
  /** An empty `field` is the one that has the focus. To `stay` in it leaves its suggestions open. */
  | { kind: "type"; field: string; value: string; append?: boolean; stay?: boolean }
  | { kind: "search"; field: string; value: string }
  | { kind: "choose"; field: string; value: string }
  | { kind: "upload"; field: string; file: string }
  /** Opens a form unless it is open, fills it and sends it. */
  | { kind: "form"; opener: string; entries: FormEntry[]; verb: string }
  | { kind: "drag"; target: string; onto: string; side?: "before" | "after" }
  | { kind: "scroll"; direction?: ScrollDirection; target?: string }
  | { kind: "key"; key: string }
  | { kind: "browse"; url: string }
  | { kind: "navigate"; gesture: "back" | "forward" | "reload" | "close_tab" | "click_away" }
  | ({ kind: "read"; what: string; into: string } & ValueShape)
  | { kind: "pick"; from: string; by: string; into?: string }
  | { kind: "verify"; condition: Condition }
  | { kind: "wait"; duration: string }
  /** It sets a condition that no command can keep, which begins with these two words. */
  | { kind: "unclear"; phrase: string }
);

export type CommandOf<Kind extends Command["kind"]> = Extract<Command, { kind: Kind }>;

/** Something that a command needs to find on the page. */
export interface TargetQuery {
  /**
   * What will be done to it. `press` clicks; `point` hovers, drags, scrolls to or double-clicks; `type` fills a field;
   * `choose` sets a select, radio group, slider or calendar; `tick` sets a checkbox or radio; `attach` gives it a file.
   */
  use: "press" | "point" | "type" | "choose" | "tick" | "attach";
  /** The user's words: a clause such as "pay invoice INV-1042", or a field's name. */
  text: string;
  /** The text to type or the option to choose. Never a secret. */
  value?: string;
  /** The row or link that an earlier turn opened on the way, which is what this page is about. */
  opened?: string;
}

export function targetsOf(command: Command): TargetQuery[] {
  switch (command.kind) {
    case "click":
      return [{ use: "press", text: command.target }];
    case "tick":
    case "point":
      return [{ use: command.kind, text: command.target }];
    case "type":
    case "search":
    case "choose":
      return [{ use: command.kind === "choose" ? "choose" : "type", text: command.field, value: command.value }];
    case "upload":
      return [{ use: "attach", text: command.field }];
    case "drag":
      return [command.target, command.onto].map((text) => ({ use: "point", text }));
    default:
      return [];
  }
}

/** A command that only looks leaves the page as it is. */
export const onlyLooks = ({ kind }: Command): boolean => kind === "read" || kind === "verify" || kind === "wait";

/** It says "download", and so is about the file and not about the control. */
export const asksForFile = (command: Command): boolean =>
  command.kind === "click" && command.manner === "act" && /^download\b/i.test(command.target);
