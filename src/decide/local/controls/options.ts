import { matcherFor } from "../../../language/index.js";
import { type Control, destination, type Role, regionName } from "../../../page/index.js";
import { distinctBy } from "../../../util/index.js";
import type { ControlChoice } from "../../decider.js";
import { choiceAmong } from "../choice.js";
import { labelScorer } from "../labels.js";
import { isNeeded, placesOf, type Request, readRequest } from "./request.js";
import type { Model } from "./weights.js";

/** What each role adds to the log-odds of being an option, before its group's name is looked at. */
const OPTION_ROLES: Partial<Record<Role, number>> = {
  ...{ radio: 0, option: 0, checkbox: -1, tab: -1, menuitem: -1 },
  ...{ button: -3, link: -3, item: -3 },
};
export const isOption = (control: Control): boolean => control.role in OPTION_ROLES;

const EXACT_OPTION = 7;
const GROUP_NAMED = 4;
const GROUP_UNNAMED = -3;
const OUT_OF_REACH = -1.5;

/**
 * For a `choose` aim, the radio, option, tab or link that is itself the value, when that is a better answer than the
 * control which holds the options.
 */
export function optionNamed(
  { aim, pageIndex }: Request,
  model: Model,
  holder: ControlChoice,
): ControlChoice | undefined {
  if (aim.use !== "choose" || !aim.value) return undefined;
  const { terms } = readRequest(aim, pageIndex, { counting: false });
  const match = matcherFor(terms);
  const scoreLabel = labelScorer(aim.value);
  const named = ({ section, context, column, hint, region, label }: Control): number => {
    const places = [section, context, column, hint, regionName(region), label].map(match);
    const levels = placesOf(terms, isNeeded).map((at) => Math.max(...places.map(({ found }) => found[at] as number)));
    return levels.reduce((sum, level) => sum + level, 0) / Math.max(levels.length, 1);
  };
  const ranked = pageIndex.page.controls
    .flatMap((control) => {
      const role = OPTION_ROLES[control.role];
      const label = role === undefined ? 0 : scoreLabel(control.label);
      if (role === undefined || label <= 0) return [];
      const group = named(control);
      const reach = control.hidden || control.covered ? OUT_OF_REACH : 0;
      const score = Math.min(label, EXACT_OPTION) + role + reach + (group > 0 ? GROUP_NAMED * group : GROUP_UNNAMED);
      return [{ option: control, score, group }];
    })
    .sort((first, second) => second.score - first.score);
  const scored = distinctBy(ranked, ({ option }) => destination(option) ?? option.id);
  const choice = choiceAmong(scored, model.threshold);
  if (!holder.chosen)
    return choice.chosen || (choice.doubt === "several" && holder.doubt === "none") ? choice : undefined;
  // A select that lists the value is the answer, and one that does not is no rival.
  if (!choice.chosen || holder.chosen.options?.some((option) => scoreLabel(option) > 0)) return undefined;
  if (holder.chosen.options) return choice;
  const isHolder = ["select", "slider", "textbox"].includes(holder.chosen.role) || holder.chosen.expanded !== undefined;
  const inNamedGroup = (scored[0]?.group ?? 0) > 0 && !choice.chosen.hidden && choice.chosen.role !== "option";
  return !isHolder || (inNamedGroup && choice.probability > holder.probability) ? choice : undefined;
}
