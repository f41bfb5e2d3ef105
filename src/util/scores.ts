/** A linear score. A feature that is absent counts as 0, and a flag as 0 or 1. */
export function dot(weights: Record<string, number>, features: Record<string, number | boolean | undefined>): number {
  let score = 0;
  for (const name in features) score += (weights[name] ?? 0) * Number(features[name] ?? 0);
  return score;
}

export function softmax(scores: number[]): number[] {
  const top = scores.reduce((best, score) => Math.max(best, score), -Infinity);
  const odds = scores.map((score) => Math.exp(score - top));
  const total = odds.reduce((sum, one) => sum + one, 0);
  return odds.map((value) => value / total);
}
