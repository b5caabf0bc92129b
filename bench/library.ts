// The jobs of native.cpp, through the JavaScript library.

import type { Bayeside, Scenario } from '../web/library/types.ts';
import * as inputs from './inputs.ts';
import { quantile } from './statistics.ts';

function microseconds(batch: number, job: (run: number) => unknown): number {
  const rounds = Array.from({ length: 21 }, (_, round) => {
    const start = performance.now();
    for (let run = 0; run < batch; run++) job(round * batch + run);
    return ((performance.now() - start) * 1000) / batch;
  });
  return quantile(rounds, 0.5);
}

function scenario(run: number, tests: number, population = 10_000): Scenario {
  const test = { sensitivity: 0.67, specificity: 0.78, result: 'positive' } as const;
  return { prior: (1 + (run % 997)) / 1000, population, tests: Array.from({ length: tests }, () => test) };
}

export async function timeLibrary(): Promise<Map<string, number>> {
  const built = new URL('../dist/lib/bayeside.mjs', import.meta.url).href;
  const { load } = (await import(built)) as { load: () => Promise<Bayeside> };
  const { parseProbability, evaluate, svg, strategy, differential, question, accuracy } = await load();
  return new Map([
    ['parseProbability', microseconds(5000, (run) => parseProbability(`${String(1 + (run % 97))} in 10,000`))],
    ['evaluate, 1 test', microseconds(2000, (run) => evaluate(scenario(run, 1)))],
    ['evaluate, 5 tests', microseconds(500, (run) => evaluate(scenario(run, 5)))],
    ['evaluate, 50 tests', microseconds(100, (run) => evaluate(scenario(run, 50)))],
    ...[10, 1e6].map(
      (size) =>
        [
          `accuracy, cells of ${String(size)}`,
          microseconds(100, (run) =>
            accuracy({ counts: { tp: 4 * size + (run % 7), fp: size, fn: size, tn: 9 * size } }),
          ),
        ] as const,
    ),
    ['question', microseconds(200, (run) => question(run))],
    ['svg, tree', microseconds(100, (run) => svg(scenario(run, 1), 'tree'))],
    ['svg, nomogram', microseconds(100, (run) => svg(scenario(run, 1), 'nomogram'))],
    ['svg, 10,000 people', microseconds(100, (run) => svg(scenario(run, 1), 'frequencies'))],
    ['svg, 100 million people', microseconds(100, (run) => svg(scenario(run, 1, 1e8), 'frequencies'))],
    ...[3, 10, 12].map(
      (tests) =>
        [
          `strategy, ${String(tests)} tests`,
          microseconds(tests === 3 ? 500 : 2, (run) => strategy(inputs.workup(run, tests))),
        ] as const,
    ),
    ...(
      [
        [3, 10],
        [30, 100],
        [100, 300],
      ] as const
    ).map(([diseases, findings]) => {
      const input = inputs.differential(diseases, findings);
      return [
        `differential, ${String(diseases)} × ${String(findings)}`,
        microseconds(20, () => differential(input)),
      ] as const;
    }),
  ]);
}
