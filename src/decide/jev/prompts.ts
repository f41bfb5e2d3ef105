import type { Operation, TargetQuery } from "../../language/index.js";
import type { Companion } from "./choose.js";

// Every question that Jev is asked. Backticks point at fields of the question or of the state.

const yesOrNoOf = (instructions: string, yes: string, no: string): Companion => ({
  instructions,
  criteria: { true: yes, false: no },
});

export const ASK_CONTROL: Record<TargetQuery["use"] | "any", { which: string; fits: string }> = {
  press: {
    which: "Which control should be clicked next to carry out `step`?",
    fits: "Would clicking one of `options` carry out `step`, or lead towards it?",
  },
  any: {
    which: "Which control should be clicked, typed in or set next to carry out `step`?",
    fits: "Would using one of `options` carry out `step`, or lead towards it?",
  },
  point: {
    which: "Which element does `step` refer to?",
    fits: "Is one of `options` the element that `step` refers to?",
  },
  type: { which: "Which field does `field` name?", fits: "Is one of `options` the field that `field` names?" },
  choose: { which: "Which control sets `field`?", fits: "Does one of `options` set `field`?" },
  tick: {
    which: "Which box or switch does `step` refer to?",
    fits: "Is one of `options` the one that `step` refers to?",
  },
  attach: {
    which: "Which control takes the file for `field`?",
    fits: "Does one of `options` take a file for `field`?",
  },
};

export const ASK = {
  reading: { which: "Which option says what `sentence` asks for first?" },
  operation: { which: "What kind of action does `step` ask for?" },
  value: { which: "Which words of `step` are the very value to type or choose, with nothing else?" },
  label: {
    which: "Which option means the same as `wanted`?",
    fits: "Does one of `options` mean the same as `wanted`?",
  },
  excerpt: {
    which: "Which option is the value that `wanted` describes? Prefer the value alone to its caption or its sentence.",
    fits: "Is one of `options` the value that `wanted` describes, or does one hold it?",
  },
  span: { which: "Which words of `text` are the value that `wanted` describes, with nothing else?" },
  collection: {
    which: "Which table or list does `wanted` describe?",
    fits: "Is one of `options` the table or list that `wanted` describes?",
  },
  challenge: { which: "Must a person prove who they are before `page` goes on? If so, how?" },
  confirmation: { which: "The page answered `step` with `asked`. Which control goes ahead with `step`?" },
  dismissal: { which: "Which control closes this pop-up and agrees to least?" },
  move: {
    which: "What should be done next to reach `goal`?",
    fits: "Is one of `options` the right thing to do next for `goal`?",
  },
  goalValue: { which: "Which words of `goal` go into `field`, with nothing else?" },
  goalRead: { which: "Which words of `goal` describe the value to read from the page?" },
  evidence: {
    which: "Which text of the page shows that `goal` has been reached?",
    fits: "Does one of `options` show that `goal` has been reached?",
  },
};

export const WHETHER = {
  stillRight: "Is `control` the right one to use for `aim`?",
  holds: "Does `page` show that `statement` is true now?",
  reached: { instructions: "Does `page` show that all of `goal` has already been reached?" },
  risky: yesOrNoOf(
    "Would the next action do something that cannot be undone?",
    "The action itself pays, orders, sends, publishes or deletes",
    "It only opens, shows, searches, signs in, or makes a change that is easy to reverse",
  ),
  risky_payment: { instructions: "Would the next action itself spend or transfer money?" },
  partial: yesOrNoOf(
    "Does `step` need a further click after the best of `options` is clicked?",
    "That option only opens a menu, section or page in which the step can then be done",
    "That option does the step itself",
  ),
  partial_text: {
    instructions: "Is the value that `wanted` describes only some of the words of the best of `options`?",
  },
  wentThrough: yesOrNoOf(
    "As far as `notice` tells, did `action` go through?",
    "It reports success, or only informs",
    "It reports an error or a refusal, or asks for something to be corrected",
  ),
  leftToNext: { instructions: "Is `next` an answer to `asked`, rather than something else to do afterwards?" },
};

export const OPERATIONS = {
  click: "Clicking something: a button, link, tab, menu entry or row",
  type: "Typing a value into a field",
  search: "Typing words into a search box, then searching",
  choose: "Setting a list, date or slider to a value",
  tick: "Ticking a box, or switching something on",
  untick: "Unticking a box, or switching something off",
  hover: "Hovering over something",
  double_click: "Double-clicking something",
  right_click: "Right-clicking something",
  verify: "Only making sure that the page shows something, with nothing pressed",
  back: "Going back in the browser's history",
  reload: "Reloading",
  Enter: "Pressing the Enter key",
  Escape: "Pressing the Escape key",
  down: "Scrolling down",
  up: "Scrolling up",
} satisfies Record<Operation, string>;
