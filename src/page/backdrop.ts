/** A short text near a control, with the term or the field's name that it goes by. */
export interface Term {
  /** Empty for text that stands by itself and holds a figure or an address. */
  name: string;
  text: string;
  /** How many levels above the control lies the part of the page that holds both. Nothing in its own form counts any. */
  distance: number;
  /** It is a hidden input, or an address that a chip gives only in its markup. */
  hidden?: boolean;
}

/** What a person would take a control to be about. It is read before the action, which may remove it or block the page. */
export interface Backdrop {
  /** The cells of the record that the control lies in. */
  row?: string[];
  /** The cells of each record that is ticked or selected, in the list that the control serves. */
  ticked: string[][];
  /** What its dialog says, or else the nearest text that asks something. */
  question?: string;
  /** The headings that it lies under, the outermost first. */
  headings: string[];
  /** The ids of the fields that go with it. */
  fields: string[];
  terms: Term[];
}
