/** The upper bound of each hue, in degrees. */
const HUES = [
  [15, "red"],
  [42, "orange"],
  [68, "yellow"],
  [175, "green"],
  [248, "blue"],
  [305, "purple"],
  [345, "pink"],
  [360, "red"],
] as const;
/** Of 255. Channels that differ by less make a grey or a tint. */
const LEAST_CHROMA = 60;

/** How far a colour is from grey, out of 255. */
export const chromaOf = (red: number, green: number, blue: number): number =>
  Math.max(red, green, blue) - Math.min(red, green, blue);

/** In degrees to either side of red. */
export const hueOf = (red: number, green: number, blue: number): number =>
  (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI;

/** What a person would call the colour that a control is filled with, if it has a strong one. */
export function colourOf(element: Element): string | undefined {
  const { backgroundColor } = getComputedStyle(element);
  if (!backgroundColor.startsWith("rgb(")) return undefined;
  const [red = 0, green = 0, blue = 0] = backgroundColor.match(/[\d.]+/g)?.map(Number) ?? [];
  if (chromaOf(red, green, blue) < LEAST_CHROMA) return undefined;
  const hue = (hueOf(red, green, blue) + 360) % 360;
  return HUES.find(([bound]) => hue <= bound)?.[1];
}
