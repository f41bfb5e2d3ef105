import type { Excerpt, PageContent } from "../../../page/index.js";
import type { Choice } from "../../decider.js";
import { soleChoice } from "../choice.js";
import { chooseNow } from "../controls/choose.js";

const ABOUT_FIELD =
  /^(?:(?:the )?(text|value|contents?|label) (?:in|of|inside|from) )?(.*\b(?:field|box|text ?area|textbox|input|editor|drop-?down))$/i;

/** "The text in the second text area", "the label of the first field": the field is found as for typing in it. */
export function readField(what: string, page: PageContent): Choice<Excerpt> | undefined {
  const [, part, field] = ABOUT_FIELD.exec(what.trim()) ?? [];
  if (!field) return undefined;
  const { chosen, probability } = chooseNow({ use: "type", text: field }, page);
  if (!chosen || chosen.inputType === "password") return undefined;
  const { id, label, region, box } = chosen;
  const own = page.passages.find((passage) => passage.kind === "field" && passage.id.split(".")[0] === id);
  const wantsLabel = part?.toLowerCase() === "label";
  const passage = wantsLabel
    ? page.passages.find(({ kind, text }) => kind !== "field" && text.replace(/\s*[:*]+$/, "") === label)
    : (own ?? { id, kind: "field" as const, text: chosen.value ?? "", label, region, box });
  if (!passage) return undefined;
  return soleChoice({ passage, value: wantsLabel ? label : passage.text }, probability);
}
