// Apart from live.ts, so that the inbox's script can have these without zod.

/** No key copies or pastes, since the clipboard is shared with other tasks. */
export const HAND_KEYS = [
  ...["Enter", "Tab", "Shift+Tab", "Backspace", "Delete", "Escape", "Home", "End", "PageUp", "PageDown"],
  ...["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "ControlOrMeta+a"],
] as const;
