/** Glyphs, the word that each stands for, and what a control that shows only that glyph may be for. */
const GLYPHS: [glyphs: string, word: string, uses: string][] = [
  ["×✕✖✗✘❌⨯╳", "×", "close remove delete"],
  ["›»→▶►❯⟩>", "›", "next"],
  ["‹«←◀◄❮⟨<", "‹", "previous back"],
  ["…⋯⋮︙", "…", "more menu"],
  ["+➕", "plus", "add increase plus"],
  ["➖", "minus", "decrease minus"],
  ["☰≡", "menu", "menu"],
  ["🔍🔎", "search", "search"],
  ["🗑", "trash", "delete trash"],
  ["✎✏🖉", "edit", "edit"],
  ["⚙", "settings", "settings"],
  ["★☆⭐", "star", "star favourite"],
  ["♥♡❤", "heart", "like favourite heart"],
  ["✓✔", "confirm", "confirm done"],
  ["?", "help", "help"],
  ["🛒", "cart", ""],
  ["🔔", "bell", ""],
  ["⬇⤓", "download", ""],
];

/** What each glyph of a label that has no words stands for. Letters and punctuation are glyphs only when alone. */
export function glyphsIn(label: string): { word: string; uses: string }[] {
  const text = label
    .trim()
    .replace(/^x$/i, "×")
    .replace(/^(\.{3}|[·•]{3})$/, "…")
    .replace(/^[-−–]$/, "➖");
  return [...new Set(text)]
    .flatMap((glyph) => GLYPHS.filter(([all]) => all.includes(glyph)))
    .map(([, word, uses]) => ({ word, uses }));
}
