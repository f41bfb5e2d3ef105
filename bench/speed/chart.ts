import { median, quantile, whole } from "./measure.js";

export interface Bar {
  flow: string;
  name: string;
  ms: number[];
}

const COLOURS = ["#57606a", "#afb8c1", "#0f7b5f", "#7cc4ad", "#d4a24c", "#b9a0d4"];
const [WIDTH, LEFT, RIGHT, TOP, ROW, GAP] = [780, 150, 110, 44, 17, 30];

/** A group of bars for each flow: the median, with a whisker across the quartiles. */
export function chart(bars: Bar[]): string {
  const flows = [...new Set(bars.map(({ flow }) => flow))];
  const names = [...new Set(bars.map(({ name }) => name))];
  const longest = Math.max(...bars.map(({ ms }) => quantile(ms, 0.75)));
  const x = (ms: number): number => Math.round(LEFT + (ms / longest) * (WIDTH - LEFT - RIGHT));
  const topOf = (group: number): number => TOP + group * (names.length * ROW + GAP);
  const marks = bars.map(({ flow, name, ms }) => {
    const y = topOf(flows.indexOf(flow)) + 20 + names.indexOf(name) * ROW;
    const base = median(bars.find((bar) => bar.flow === flow)?.ms ?? ms);
    const [low, high] = [x(quantile(ms, 0.25)), x(quantile(ms, 0.75))];
    return [
      `<text x="${LEFT - 8}" y="${y + 11}" text-anchor="end">${name}</text>`,
      `<rect x="${LEFT}" y="${y}" width="${x(median(ms)) - LEFT}" height="13" fill="${COLOURS[names.indexOf(name)]}"/>`,
      `<path d="M${low} ${y + 6.5}H${high}" stroke="#1f2328"/>`,
      `<text x="${high + 6}" y="${y + 11}">${whole(median(ms))} ms, ${(median(ms) / base).toFixed(2)}×</text>`,
    ].join("");
  });
  const title = "Time for a whole task with the browser open (median and quartiles; shorter is better)";
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${topOf(flows.length)}" font-family="sans-serif" font-size="12" fill="#1f2328">`,
    `<title>${title}</title><rect width="100%" height="100%" fill="#fff"/>`,
    `<text x="12" y="24" font-size="14">${title}</text>`,
    ...flows.map((flow, at) => `<text x="12" y="${topOf(at) + 12}" font-weight="bold">${flow}</text>`),
    ...marks,
    "</svg>\n",
  ].join("\n");
}
