import { nearest } from "../text.js";
import { quoted, refuse } from "./written.js";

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

/** A key or chord as the browser names it: `ctrl + A` gives `Control+a`. */
export function keyChord(written: string, where?: string): string {
  const parts = written.trim().split(/(?<=\w)\s*[+-]\s*(?=\S)/);
  const last = parts.pop() ?? "";
  const modifiers = parts.map((part) => MODIFIERS.get(squeeze(part)) ?? refuseKey(written, part, MODIFIERS, where));
  if (!/^[!-~]$/.test(last))
    return [...modifiers, KEYS.get(squeeze(last)) ?? refuseKey(written, last, KEYS, where)].join("+");
  if (modifiers.length === 0) return last;
  // People write Ctrl+A and mean no Shift.
  return [...modifiers, modifiers.includes("Shift") ? last.toUpperCase() : last.toLowerCase()].join("+");
}

function refuseKey(chord: string, part: string, known: Map<string, string>, where: string | undefined): never {
  const likely = known.get(nearest(squeeze(part), known.keys()) ?? "");
  const usual = `Name a key such as Enter, Tab or Control+a. To press a button, write the sentence ${quoted(`press ${chord}`)}.`;
  refuse(where, `${quoted(chord)} is not a key or a chord.`, likely ? `Did you mean ${likely}? ${usual}` : usual);
}
