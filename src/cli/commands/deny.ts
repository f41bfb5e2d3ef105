import { answerToken } from "../answer.js";
import type { CommonOptions } from "../setting-flags.js";

export default function deny(token: string, options: CommonOptions): Promise<void> {
  return answerToken(token, { approve: false }, options);
}
