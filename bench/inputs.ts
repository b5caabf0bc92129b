// Made-up work for timing. native.cpp has the same work-ups and differentials.

import type { Differential, Scenario } from '../web/library/types.ts';

export function workup(run: number, tests: number, done = 0): Scenario {
  return {
    prior: (200 + (run % 499)) / 1000,
    tests: Array.from({ length: tests }, (_, test) => ({
      sensitivity: (60 + 2 * test) / 100,
      specificity: (850 - 15 * test) / 1000,
      ...(test < done && { result: test % 2 ? 'negative' : 'positive' }),
    })),
    thresholds: { test: 0.02, treat: 0.98 },
  };
}

export function differential(diseases: number, findings: number): Differential {
  return {
    diseases: Array.from({ length: diseases }, () => ({ prior: 0.9 / diseases })),
    findings: Array.from({ length: findings }, (_, finding) => ({
      given: Array.from({ length: diseases }, (_, disease) => (5 + (((finding + 3) * (disease + 7) * 31) % 89)) / 100),
      other: 0.3,
      ...(finding % 3 === 0 && { result: finding % 2 ? 'absent' : 'present' }),
    })),
  };
}

export type Layout = 'narrow' | 'rounded' | 'wide';

/** Simulated patients as CSV: 30% have the disease, and score one standard deviation higher. */
export function patients(rows: number, layout: Layout): string {
  let seed = rows;
  const uniform = (): number => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const lines = [layout === 'wide' ? 'id,age,sex,score,disease' : 'score,disease'];
  for (let row = 1; row <= rows; row++) {
    const isSick = uniform() < 0.3;
    const score = Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform()) + Number(isSick);
    const others =
      layout === 'wide'
        ? `${String(row)},${(20 + 60 * uniform()).toFixed(0)},${uniform() < 0.5 ? 'male' : 'female'},`
        : '';
    lines.push(
      `${others}${layout === 'narrow' ? score.toFixed(6) : (50 + 10 * score).toFixed(2)},${isSick ? 'yes' : 'no'}`,
    );
  }
  return `${lines.join('\n')}\n`;
}
