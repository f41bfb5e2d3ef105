import type { Command } from "../../language/index.js";
import type { ResolverContext } from "../context.js";
import type { TargetResolver } from "../resolver/resolver.js";

/** What carrying out one command takes. */
export interface CommandContext extends ResolverContext {
  resolver: TargetResolver;
  /** What the rest of the sentence and the next steps are likely to ask for. */
  following(): Command[];
}
