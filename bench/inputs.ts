// Made-up work for timing, the same as in native.cpp.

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
