import type { Command, Condition } from "./command.js";

const NAVIGATIONS = {
  back: "go back",
  forward: "go forward",
  reload: "reload the page",
  close_tab: "close the tab",
  click_away: "click on an empty part of the page",
};

export function describeCondition(condition: Condition): string {
  switch (condition.kind) {
    case "sentence":
      return condition.text;
    case "text":
      return `the page shows "${condition.text}"`;
    case "no_text":
      return `the page does not show "${condition.text}"`;
    case "url":
      return `the address contains "${condition.text}"`;
    case "value":
      return `${condition.value} ${condition.comparison === "equals" ? "equals" : `is ${condition.comparison}`} ${condition.other}`;
  }
}

const mark = (text: string): string => `‹${text}›`;

function wordsFor(command: Command): string {
  switch (command.kind) {
    case "click":
      return `press the control for ${mark(command.target)}`;
    case "point":
      return `${[...(command.modifiers ?? []), command.gesture.replace("_", "-")].join("+")} ${mark(command.target)}`;
    case "tick":
      return `${command.ticked ? "tick" : "untick"} ${mark(command.target)}`;
    case "type":
      return `${command.append ? "add" : "type"} ${mark(command.value)} into ${command.field ? mark(command.field) : "the field that has the focus"}`;
    case "search":
      return `type ${mark(command.value)} into ${mark(command.field)} and press Enter`;
    case "choose":
      return `set ${mark(command.field)} to ${mark(command.value)}`;
    case "upload":
      return `upload ${mark(command.file)} to ${mark(command.field)}`;
    case "form": {
      const entries = command.entries.map(({ names: [name = ""], value }) => `${mark(value)} as ${mark(name)}`);
      return `open the form for ${mark(command.opener)}, enter ${entries.join(", ")} and send it`;
    }
    case "drag":
      return `drag ${mark(command.target)} ${command.side ?? "onto"} ${mark(command.onto)}`;
    case "scroll":
      return command.direction
        ? `scroll ${command.target ? mark(command.target) : "the page"}: ${command.direction}`
        : `scroll to ${mark(command.target ?? "")}`;
    case "key":
      return `press the key ${command.key}`;
    case "browse":
      return `open the address ${command.url}`;
    case "navigate":
      return NAVIGATIONS[command.gesture];
    case "read":
      return `read ${mark(command.what)} and save it as ${command.into}`;
    case "pick":
      return `open the row of ${mark(command.from)} that is ${mark(command.by)}`;
    case "verify":
      return `check that ${describeCondition(command.condition)}`;
    case "wait":
      return `wait ${command.duration}`;
    case "unclear":
      return `stop, because "${command.phrase} …" sets a condition that a sentence cannot keep`;
  }
}

/** What a command will do, with the user's own words between ‹ and ›. */
export function explain(command: Command): string {
  return `${wordsFor(command)}${command.optional ? ", if it is there" : ""}`;
}
