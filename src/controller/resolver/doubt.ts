import { type ControlChoice, differenceOf, wordingsOf } from "../../decide/index.js";
import { type Control, describeControl, nameOf, type PageSnapshot } from "../../page/index.js";
import { listed, SurefootError } from "../../util/index.js";
import type { Target } from "./view.js";

/** Says why no control was chosen. A wording is suggested only if it would choose its control on this very page. */
export function doubtError(
  text: string,
  target: Target,
  { doubt, nearest }: ControlChoice,
  page: PageSnapshot,
): SurefootError {
  const controls = nearest.map(({ option }) => option);
  const purpose = { use: target.use, value: target.value, verb: target.use === "press" ? "click" : undefined };
  const wordingFor = (control: Control): string[] => {
    for (const wording of wordingsOf(control, purpose, page)) if (wording !== text) return [wording];
    return [];
  };
  if (doubt === "several" && controls.length > 1) {
    const top = nearest[0]?.probability ?? 0;
    const equals = controls.filter((_, at) => at < 2 || (nearest[at]?.probability ?? 0) > top / 2);
    const described = equals.map((control) => `${nameOf(control)} ${differenceOf(control, equals, page)}`.trim());
    const examples = equals.flatMap(wordingFor);
    const hint =
      examples.length > 0
        ? `Say which one, for example: ${examples.slice(0, 3).join(", or ")}`
        : "Give the step a selector.";
    return new SurefootError("ambiguous", `"${text}" matches several controls equally: ${listed(described)}.`, hint);
  }
  const near = controls.length > 0 ? ` The nearest are ${listed(controls.map(describeControl))}.` : "";
  const [example] = controls.slice(0, 1).flatMap(wordingFor);
  const hint = `Use the words that the page shows${example ? `, for example: ${example}` : ""}`;
  return new SurefootError("no_match", `Nothing on the page matches "${text}".${near}`, hint);
}
