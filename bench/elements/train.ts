import type { Features, Model } from "../../src/decide/local/controls/model.js";

/** One choice. With no right row, "none of these" is right. With `several`, the right rows should come out even. */
export interface Contest {
  app: string;
  rows: { features: Features; standing: Features; key: string; label: string; right: boolean }[];
  several: boolean;
  weight: number;
}

const EPOCHS = 16;
const BATCH = 16;
const RATE = 0.1;
/** How hard weights are drawn towards 0: those with a sign, those without, and those of a single word or a rare pairing. */
const DECAY = { signed: 0.2, unsigned: 1, word: 2 };
/** A single word gets a weight only if this many applications have it. */
const FEWEST_APPS = 3;
/** Each step is also learned as if its control were missing, with this weight. */
const WITHOUT_ANSWER = 0.05;
/** A step whose answer nothing points to, as "the red button" has, would teach only to guess, so it counts for less. */
const ROBUSTNESS = 0.2;

/** Labelled pages are seldom in these states, which runs often are. Their weights in `rank` are held close to these. */
const PRIORS: Record<string, number> = {
  "+sends what was typed": 5,
  "+in typed form": 2,
  "+in hand": 6,
  "+in dialog": 2,
  "+that colour": 3,
  "-covered": -6,
  "-hidden": -3,
  "-disabled": -3,
  "-named by its value": -4,
  "-borrowed name": -2,
  "-only the label": -4,
  "-ticks instead": -4,
};
/** The same for `fit`. A labeller's slip on a plain step would otherwise leave a doubt on every plain step. */
const FIT_PRIORS: Record<string, number> = {
  "+says it all": 2,
  "+rest is around it": 1.2,
  "+completes": 1,
  "+label and a kind": 1.5,
  "+step within label": 1.5,
  "+sole record": 1.5,
  "+bare verb": 2,
  "+all but the kind": 2,
  "+kind is all that is said": 1.5,
  "+at that place": 1.5,
  "-nothing found": -2,
  "-only the object": -2,
  "-only the place": -2,
};
const PRIOR_PULL = 15;
/** Any other weight with a sign is drawn towards this size, so that what the steps never show still counts a little. */
const LEANING = 0.3;

/** Some features, by their places among the weights. */
interface Vector {
  places: Int32Array;
  values: Float32Array;
}

interface Row {
  rank: Vector;
  fit: Vector;
  /** The first row that does the same thing. */
  group: number;
  right: boolean;
  /** It has a right row's name, so that it would be right if that were missing. */
  namesake: boolean;
}

const isWord = (name: string): boolean => name.includes(": ");
const signOf = (name: string): number => (name[0] === "+" ? 1 : name[0] === "-" ? -1 : 0);

function namesIn(contests: Contest[]): string[] {
  const apps = new Map<string, Set<string>>();
  for (const { app, rows } of contests)
    for (const features of rows.flatMap((row) => [row.features, row.standing]))
      for (const name in features) if (features[name]) apps.set(name, (apps.get(name) ?? new Set()).add(app));
  return [...apps].flatMap(([name, seen]) => (isWord(name) && seen.size < FEWEST_APPS ? [] : name)).sort();
}

/** The weights of `rank` come first, and then those of `fit`. */
function encode({ rows }: Contest, places: Map<string, number>): Row[] {
  function vectorOf(offset: number, ...all: Features[]): Vector {
    const [at, values]: number[][] = [[], []];
    for (const features of all)
      for (const name in features) {
        const place = features[name] ? places.get(name) : undefined;
        if (place === undefined) continue;
        at.push(place + offset);
        values.push(Number(features[name]));
      }
    return { places: Int32Array.from(at), values: Float32Array.from(values) };
  }
  return rows.map(({ features, standing, key, label, right }) => ({
    rank: vectorOf(0, features, standing),
    fit: vectorOf(places.size, features),
    group: rows.findIndex((other) => other.key === key && other.right === right),
    right,
    namesake: rows.some((other) => other.right && (other.label === label || other.key === key)),
  }));
}

const total = (numbers: number[]): number => numbers.reduce((sum, one) => sum + one, 0);

/** Adds the gradient of one contest's negative log-likelihood to `slope`. */
function addGradient(slope: Float64Array, weights: Float64Array, rows: Row[], several: boolean, weight: number): void {
  function dot({ places, values }: Vector): number {
    let sum = 0;
    for (let at = 0; at < places.length; at++) sum += values[at] * weights[places[at]];
    return sum;
  }
  function add({ places, values }: Vector, amount: number): void {
    if (Math.abs(amount) > 1e-3)
      for (let at = 0; at < places.length; at++) slope[places[at]] += weight * amount * values[at];
  }
  // Of controls that do the same thing, the best stands for all.
  const groups = new Map<number, { row: Row; odds: number }>();
  for (const row of rows) {
    const odds = Math.exp(dot(row.rank));
    if (odds > (groups.get(row.group)?.odds ?? 0)) groups.set(row.group, { row, odds });
  }
  const best = [...groups.values()];
  const sumOf = (test: (row: Row) => boolean): number => total(best.map(({ row, odds }) => (test(row) ? odds : 0)));
  const [all, right, others] = [sumOf(() => true), sumOf((row) => row.right), sumOf((row) => !row.namesake)];
  const count = best.filter(({ row }) => row.right).length;
  const trust = (right / all) ** ROBUSTNESS;
  for (const { row, odds } of best) {
    const wanted = row.right ? (several ? 1 / count : odds / right) : 0;
    if (count > 0) add(row.rank, trust * (odds / all - wanted));
    // A control is asked whether it will do as often as it comes first.
    const asked =
      count === 0
        ? odds / all
        : row.namesake
          ? Number(row.right) * (odds / all)
          : odds / all + (WITHOUT_ANSWER * odds) / others;
    if (asked > 1e-3) add(row.fit, asked * (1 / (1 + Math.exp(-dot(row.fit))) - Number(row.right)));
  }
}

/** Fits both scores by Adam. No weight takes the wrong sign, and the same contests give the same model. */
export function train(contests: Contest[]): Omit<Model, "threshold"> {
  let seed = 1;
  const random = (): number => {
    seed = (seed * 48271) % 2147483647;
    return seed;
  };
  const names = namesIn(contests);
  const places = new Map(names.map((name, at) => [name, at]));
  const encoded = contests.map((contest) => ({ ...contest, rows: encode(contest, places) }));
  const both = [...names, ...names];
  const signs = both.map(signOf);
  const priors = both.map((name, at) => (at < names.length ? PRIORS[name] : FIT_PRIORS[name]));
  const centres = signs.map((sign, at) => priors[at] ?? sign * LEANING);
  const decays = both.map((name, at) =>
    priors[at]
      ? PRIOR_PULL
      : isWord(name) || name.includes(", ")
        ? DECAY.word
        : signOf(name) || name === "always"
          ? DECAY.signed
          : DECAY.unsigned,
  );
  const weights = Float64Array.from(centres);
  const [slope, mean, spread] = [0, 0, 0].map(() => new Float64Array(both.length));

  const steps = EPOCHS * Math.ceil(encoded.length / BATCH);
  for (let step = 1, order: typeof encoded = []; step <= steps; step++) {
    if (order.length === 0)
      order = encoded
        .map((one) => ({ one, at: random() }))
        .sort((a, b) => a.at - b.at)
        .map(({ one }) => one);
    slope.fill(0);
    for (const { rows, several, weight } of order.splice(-BATCH))
      addGradient(slope, weights, rows, several, weight / BATCH);
    const rate = (RATE * (1 - step / steps) * Math.sqrt(1 - 0.999 ** step)) / (1 - 0.9 ** step);
    for (let at = 0; at < both.length; at++) {
      const gradient = slope[at] + (decays[at] * (weights[at] - centres[at])) / contests.length;
      mean[at] = 0.9 * mean[at] + 0.1 * gradient;
      spread[at] = 0.999 * spread[at] + 0.001 * gradient ** 2;
      const moved = weights[at] - (rate * mean[at]) / (Math.sqrt(spread[at]) + 1e-4);
      weights[at] = moved * signs[at] < 0 ? 0 : moved;
    }
  }
  const used = new Set(encoded.flatMap(({ rows }) => rows.flatMap(({ rank, fit }) => [...rank.places, ...fit.places])));
  const from = (offset: number): Record<string, number> =>
    Object.fromEntries(
      names
        .map((name, at) => [name, Number(weights[offset + at].toFixed(2))] as const)
        .filter(([, weight], at) => used.has(offset + at) && Math.abs(weight) >= 0.05),
    );
  return { rank: from(0), fit: from(names.length) };
}
