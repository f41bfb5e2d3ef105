import { saysAllOf, type TargetQuery } from "../../language/index.js";
import {
  type Control,
  type Excerpt,
  excerptsOf,
  namesOf,
  type PageContent,
  type PageSnapshot,
  type Passage,
} from "../../page/index.js";
import type { Embedder } from "../../rank/index.js";
import { byWords, withMeaning } from "./order.js";

/** Scores by words alone, best first. What it leaves out is only less likely. */
export interface Scorer {
  controls(aim: TargetQuery, page: PageSnapshot): Control[];
  passages(what: string, page: PageContent): Passage[];
}

/** Puts candidates in order, likeliest first, and removes none. */
export interface Retriever {
  controls(aim: TargetQuery, page: PageSnapshot, signal: AbortSignal): Promise<Control[]>;
  excerpts(what: string, page: PageContent, signal: AbortSignal): Promise<Excerpt[]>;
  labels(wanted: string, labels: string[], signal: AbortSignal): Promise<string[]>;
}

/** The label goes in twice, so that it counts for more than the text. */
const textOf = ({ label, hint, text, context }: Passage): string => [label, label, hint, text, context].join(" ");

/** `size` is that of the shortlist, half of which goes to what is closest in meaning. */
export function createRetriever(scorer: Scorer, embedder: Embedder | undefined, size: number): Retriever {
  return {
    controls(aim, page, signal): Promise<Control[]> {
      const scored = new Set(scorer.controls(aim, page));
      const others = byWords(
        aim.text,
        page.controls.filter((control) => !scored.has(control)),
        namesOf,
      );
      // A card that is named as the step says may be meant, though the scorer takes it for the wrong kind of control.
      const named = others.filter(({ label }) => label && saysAllOf(aim.text, label)).slice(0, size / 4);
      const all = [...new Set([...[...scored].slice(0, size / 4), ...named, ...scored, ...others])];
      return withMeaning(aim.text, all, ({ label, hint }) => label || hint || "", { size, embedder, signal });
    },
    excerpts(what, page, signal): Promise<Excerpt[]> {
      const passages = new Set([...scorer.passages(what, page), ...byWords(what, page.passages, textOf)]);
      return withMeaning(what, [...passages].flatMap(excerptsOf), ({ passage }) => passage.label ?? passage.text, {
        size,
        embedder,
        signal,
      });
    },
    labels: (wanted, labels, signal) =>
      withMeaning(wanted, byWords(wanted, [...new Set(labels)], String), String, { size, embedder, signal }),
  };
}
