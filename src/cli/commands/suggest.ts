import { askCatalogue, type CatalogueOptions } from "../catalogue/index.js";
import { out } from "../terminal/index.js";

export default function suggest(request: string | undefined, options: CatalogueOptions): Promise<void> {
  return askCatalogue(request, options, {
    ask: (ranker, text) => ranker.suggest(text),
    show: ({ hint }) => out.line(hint),
  });
}
