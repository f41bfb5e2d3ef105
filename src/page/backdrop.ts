/** A short text near a control, with the term or the field's name that it goes by. */
export interface Term {
  /** Empty for text that stands by itself and holds a figure or an address. */
  name: string;
  text: string;
  /** How many levels above the control lies the part of the page that holds both. */
  distance: number;
  /** It lies outside the control's own form, row or dialog. */
  outside?: boolean;
  /** It is a field that is not drawn. */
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
  /** The headings that it lies under, the outermost first, and then the words of a card that has none. */
  headings: string[];
  /** The ids of the fields that go with it. */
  fields: string[];
  terms: Term[];
}
