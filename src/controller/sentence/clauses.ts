import { fold } from "../../language/index.js";
import type { Control } from "../../page/index.js";

const VERBS =
  "click|press|hit|tap|open|go|choose|select|pick|tick|untick|check|uncheck|type|enter|fill|search|save|submit|confirm|close|send|hover|scroll|drag|double-click|right-click|set|sign|log|apply|delete|remove|add|wait|filter|sort|publish|download";
const JOINT = new RegExp(
  String.raw`(?:[,;]\s*|\s+)(?:and\s+)?then\s+|;\s+|(?:,\s*(?:and\s+)?|\s+and\s+)(?=(?:${VERBS})\b)`,
  "gi",
);
/** "Find the invoice and open it" is "open the invoice". */
const FIND_THEN_ACT =
  /^(?:find|locate|look for) (?<thing>.+?),? (?:and|then|and then) (?<verb>[\w-]+)(?: on)? (?:it|that|them)\b/i;
const QUOTED = /"[^"]*"|(?<!\p{L})'.*?'(?!\p{L})|\$\{[^}]*\}/gu;
const POLITENESS = /^(?:please|now|first,|finally,?|then)\s+|[.!]+$|,? please$/gi;

export function mayHaveClauses(sentence: string): boolean {
  return jointsOf(sentence).length > 0;
}

function jointsOf(sentence: string): RegExpExecArray[] {
  return [...sentence.replace(QUOTED, (quoted) => "_".repeat(quoted.length)).matchAll(JOINT)];
}

/** "Save and close" is two clauses, unless the page has a control that says it as one. */
function isInsideLabel(sentence: string, joint: RegExpExecArray, controls: Control[]): boolean {
  const before = /\S+$/.exec(sentence.slice(0, joint.index))?.[0] ?? "";
  const after = /^\S+/.exec(sentence.slice(joint.index + joint[0].length))?.[0] ?? "";
  const joined = fold(before + joint[0] + after);
  return controls.some(({ label }) => fold(label).replaceAll("&", "and").includes(joined));
}

export function splitClauses(written: string, controls: Control[]): string[] {
  const sentence = written.replace(FIND_THEN_ACT, "$<verb> $<thing>");
  const joints = jointsOf(sentence).filter((joint) => !isInsideLabel(sentence, joint, controls));
  const starts = [0, ...joints.map((joint) => joint.index + joint[0].length)];
  return starts
    .map((start, at) => sentence.slice(start, joints[at]?.index).trim().replace(POLITENESS, ""))
    .filter(Boolean);
}
