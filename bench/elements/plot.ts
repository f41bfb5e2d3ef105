import type { Bin } from "./score.js";

const SIZE = 320;
const MARGIN = { left: 64, top: 44, right: 36, bottom: 56 };
const TICKS = [0, 0.2, 0.4, 0.6, 0.8, 1];
const COLOURS = ["#1f6feb", "#c2570c"];

const x = (share: number): string => (MARGIN.left + share * SIZE).toFixed(1);
const y = (share: number): string => (MARGIN.top + (1 - share) * SIZE).toFixed(1);

/** A reliability diagram. A dot's area grows with the number of steps in its bin. */
export function calibrationPlot(series: Record<string, Bin[]>): string {
  const [width, height] = [MARGIN.left + SIZE + MARGIN.right, MARGIN.top + SIZE + MARGIN.bottom];
  const grid = TICKS.flatMap((tick) => [
    `<path d="M${x(tick)} ${y(0)}V${y(1)}M${x(0)} ${y(tick)}H${x(1)}" stroke="#e4e7eb"/>`,
    `<text x="${x(tick)}" y="${y(-0.06)}" text-anchor="middle">${tick}</text>`,
    `<text x="${x(-0.025)}" y="${y(tick - 0.012)}" text-anchor="end">${tick}</text>`,
  ]);
  const curves = Object.entries(series).flatMap(([name, bins], at) => [
    `<polyline points="${bins.map((bin) => `${x(bin.stated)},${y(bin.observed)}`).join(" ")}" fill="none" stroke="${COLOURS[at]}"/>`,
    ...bins.map(({ stated, observed, count }) => {
      const radius = (2 + Math.sqrt(count) / 2).toFixed(1);
      return `<circle cx="${x(stated)}" cy="${y(observed)}" r="${radius}" fill="${COLOURS[at]}" fill-opacity=".6"><title>${count} steps</title></circle>`;
    }),
    `<text x="${x(0.03)}" y="${y(0.94 - at * 0.055)}" fill="${COLOURS[at]}">● ${name}</text>`,
  ]);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" font-family="sans-serif" font-size="12" fill="#24292f">`,
    "<title>Calibration of the local decider</title>",
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    ...grid,
    `<path d="M${x(0)} ${y(0)}L${x(1)} ${y(1)}" stroke="#8c959f" stroke-dasharray="4 4"/>`,
    ...curves,
    `<text x="${x(0.5)}" y="20" text-anchor="middle" font-size="14">Calibration on applications left out of the fitting</text>`,
    `<text x="${x(0.5)}" y="${y(-0.13)}" text-anchor="middle">Probability given to the likeliest control</text>`,
    `<text transform="translate(20 ${y(0.5)}) rotate(-90)" text-anchor="middle">Share that were right</text>`,
    "</svg>\n",
  ].join("\n");
}
