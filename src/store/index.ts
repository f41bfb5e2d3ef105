export { decrypt, encrypt } from "./cipher.js";
export * from "./contracts.js";
export { openState } from "./file/file-state.js";
export { Frames } from "./frames.js";
export {
  currentView,
  MOST_ATTEMPTS,
  mayHaveSent,
  type Phase,
  phaseOf,
  sentCommits,
  unansweredCommits,
} from "./lifecycle.js";
export { nameFor, taskKey } from "./names.js";
export { messageRefusal } from "./refusals.js";
export { savedLogin } from "./saved-login.js";
export { publicKey } from "./seal.js";
