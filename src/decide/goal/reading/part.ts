/** One thing that a goal asks for. Its strings are templates. */
export type Part = { said: string } & (
  | {
      kind: "press";
      /** Ways to name the control, the fullest first. */
      names: string[];
      /** The row or record that the control belongs to. */
      subject?: string;
      /**
       * What would show that it worked. A `click` promises nothing. After a `visit` the page is about its target. A
       * `deed` is over when the page asks no more. A `form` is only opened, and not even that when it is open already.
       */
      purpose: "click" | "visit" | "deed" | "form";
      /** How many rows it is for. */
      times?: number | "all";
    }
  | { kind: "type"; value: string; fields: string[]; every?: boolean }
  | { kind: "select"; option: string; what?: string }
  | { kind: "tick"; name: string; ticked: boolean }
  /** Sends the form that earlier parts filled. */
  | { kind: "submit"; verb: string }
  | { kind: "read"; what: string; into: string }
  | { kind: "pick"; from: string; by: string }
  /** A clause that the step language reads as it stands. */
  | { kind: "sentence" }
);

export type PartOf<Kind extends Part["kind"]> = Extract<Part, { kind: Kind }>;
