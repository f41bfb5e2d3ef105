import { nearest } from "./match/spelling.js";

function spellings(names: string[], aliases: Record<string, string>): Map<string, string> {
  return new Map([...names.map((name) => [name.toLowerCase(), name] as const), ...Object.entries(aliases)]);
}

const MODIFIERS = spellings(["Control", "Alt", "Shift", "Meta", "ControlOrMeta"], {
  ctrl: "Control",
  option: "Alt",
  cmd: "Meta",
  command: "Meta",
  win: "Meta",
  mod: "ControlOrMeta",
});

const DIRECTIONS = ["Up", "Down", "Left", "Right"];
const KEYS = spellings(
  [
    ..."Enter Tab Escape Space Backspace Delete Insert Home End PageUp PageDown ContextMenu NumpadEnter".split(" "),
    ...DIRECTIONS.map((direction) => `Arrow${direction}`),
    ...Array.from({ length: 12 }, (_, index) => `F${index + 1}`),
  ],
  {
    ...Object.fromEntries(MODIFIERS),
    ...Object.fromEntries(
      DIRECTIONS.flatMap((to) => [to, `${to}arrow`].map((alias) => [alias.toLowerCase(), `Arrow${to}`])),
    ),
    return: "Enter",
    esc: "Escape",
    spacebar: "Space",
    del: "Delete",
    pgup: "PageUp",
    pgdn: "PageDown",
    plus: "+",
    minus: "-",
  },
);

const squeeze = (name: string): string => name.toLowerCase().replace(/\s/g, "");
const partsOf = (chord: string): string[] => chord.trim().split(/(?<=\w)\s*[+-]\s*(?=\S)/);

/** A key or chord as the browser names it: `ctrl + A` gives `Control+a`. Undefined when the text names none. */
export function keyChord(written: string): string | undefined {
  const parts = partsOf(written);
  const last = parts.pop() ?? "";
  const modifiers = parts.map((part) => MODIFIERS.get(squeeze(part)));
  const chord = [...modifiers, /^[!-~]$/.test(last) ? characterWith(modifiers, last) : KEYS.get(squeeze(last))];
  return chord.includes(undefined) ? undefined : chord.join("+");
}

/** People write Ctrl+A and mean no Shift. */
function characterWith(modifiers: (string | undefined)[], character: string): string {
  if (modifiers.length === 0) return character;
  return modifiers.includes("Shift") ? character.toUpperCase() : character.toLowerCase();
}

/** The key that a misspelt chord was probably meant to hold. */
export function likelyKey(written: string): string | undefined {
  const unknown = partsOf(written).find((part) => keyChord(part) === undefined);
  return unknown && KEYS.get(nearest(squeeze(unknown), KEYS.keys()) ?? "");
}
