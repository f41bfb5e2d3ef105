import fitted from "./fitted.json" with { type: "json" };

/**
 * What is known of a control's fit, each from 0 to 1, with the weight that fitting starts from and is drawn back to.
 * A fitted weight keeps its sign.
 */
export const STARTING_WEIGHTS = {
  /** Every control has it, so its weight is the bar set by "none of these". */
  bias: -6.8,
  /** The verb, or else the words before "in" or "for", are among the control's own names. */
  head: 5,
  /** The share of the label that the request accounts for. */
  labelCover: 3,
  /** The share of the request found on or around the control. */
  explained: 5,
  /** The share of the request found in the label itself. */
  inLabel: 1,
  /** All that the verb acts on is named by the control, its record or its dialog. */
  inSubject: 1,
  /** The words after "in" or "under" are its section's whole name. */
  wholeSection: 2,
  exactLabel: 2.5,
  /** The label repeats a word such as "view" or "page" that the request need not have said. */
  asideInLabel: 1.5,
  /** The request names a whole cell of the control's row. */
  wholeCell: 1.5,
  /** It opens the row that the request names, though its label does not say so. */
  opensRow: 2,
  /** It is the main button of the form or dialog that the request submits or confirms. */
  completes: 10,
  /** The request gives only a role, region or place. */
  undescribed: 4,
  /** It is a link, all of whose label was asked for. */
  namedLink: 1,
  /** Only the embedding model connects some of the request with the label, and by how much. */
  guessed: -3,
  meaning: 3,
  /** The label says things that the request does not. */
  extraWords: -1,
  lostWords: -3,
  /** The page lacks only a word such as "file" or "user". */
  lostCategory: -0.3,
  lostName: -4,
  /** It has part of the name of the row, and another word where the row has the rest. */
  rowClash: -6,
  /** It is in a row, and the request names something that the row lacks. */
  otherRow: -4,
  /** Request and label each have a word that the other lacks. */
  clash: -3,
  /** The verb fits, but the label applies it to something else. */
  otherObject: -2,
  /** The verb is only related to the label's, and the thing that it acts on is not in sight. */
  looseVerb: -1,
  /** The label is just the verb, a mild one, and only its object is not in sight: "begin the survey". */
  bareVerb: 1.5,
  lostVerb: -6,
  /** Its label begins with an action that was not asked for. */
  otherAction: -4,
  awkwardRole: -5,
  namedRole: 1.5,
  otherRole: -1.5,
  namedRegion: 2,
  otherRegion: -2,
  /** No other control on the page can take a value of this kind. */
  onlyOne: 3,
  /** Nor does that one control have a name to go by. */
  onlyUnnamed: 8,
  /** It is in the form that the step's other fields are in. */
  sameForm: 2,
  /** The request asks for the field being edited, and this one has the focus or has just appeared. */
  inHand: 10,
  chrome: -0.5,
  outOfSight: -0.5,
  valueFits: 5,
  /** No other select has the option. */
  soleHolder: 5,
  valueMisfits: -3,
};

type Feature = keyof typeof STARTING_WEIGHTS;
export type Features = Record<Feature, number>;
export const FEATURES = Object.keys(STARTING_WEIGHTS) as Feature[];

export interface Model {
  weights: Features;
  /** The decider abstains below this probability. */
  threshold: number;
}

export const FITTED: Model = { weights: { ...STARTING_WEIGHTS, ...fitted.weights }, threshold: fitted.threshold };

const NO_FEATURES = { ...Object.fromEntries(FEATURES.map((feature) => [feature, 0])), bias: 1 } as Features;
export const noFeatures = (): Features => ({ ...NO_FEATURES });
