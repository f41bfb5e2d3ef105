import { answerToken } from "../answer.js";
import type { CommonOptions } from "../setting-flags.js";

export default function approve(
  token: string,
  options: CommonOptions & { harmless?: boolean; remaining?: boolean },
): Promise<void> {
  return answerToken(token, { approve: true, harmless: options.harmless, remaining: options.remaining }, options);
}
