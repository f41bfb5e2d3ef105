import type { ControlChoice } from "../../decide/index.js";
import { cellsOf, describeControl } from "../../page/index.js";
import { clip, listed, SurefootError } from "../../util/index.js";
import type { Target } from "./view.js";

/** Says why no control was chosen, and how the step could be worded. */
export function doubtError(text: string, target: Target, { doubt, nearest }: ControlChoice): SurefootError {
  const controls = nearest.map(({ option }) => option);
  const [likeliest] = controls;
  if (doubt === "several" && likeliest) {
    const top = nearest[0]?.probability ?? 0;
    const equals = nearest.filter(({ probability }) => probability > top / 2).map(({ option }) => option);
    const twins = equals.every(({ label }) => label === likeliest.label);
    const detail = twins
      ? `for ${clip(cellsOf(likeliest.context ?? likeliest.section ?? likeliest.region)[0] ?? "", 40)}`
      : `"${likeliest.label}"`;
    const message = `"${text}" matches several controls equally: ${listed(equals.map(describeControl))}.`;
    return new SurefootError("ambiguous", message, `Say which one, for example: ${text} ${detail}`);
  }
  const near = controls.length > 0 ? ` The nearest are ${listed(controls.map(describeControl))}.` : "";
  const example = likeliest && (target.use === "press" ? `click "${likeliest.label}"` : `"${likeliest.label}"`);
  const hint = `Use the words that the page shows${example ? `, for example: ${example}` : ""}. To see them: surefoot inspect URL`;
  return new SurefootError("no_match", `Nothing on the page matches "${text}".${near}`, hint);
}
