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

function bifOf(nodes: { states: number; parents: number[] }[]): string {
  let seed = 7;
  const weight = (): number => 1 + ((seed = (seed * 48_271) % 2_147_483_647) % 9);
  const blocks = nodes.map(({ states, parents }, node) => {
    const names = Array.from({ length: states }, (_, state) => `s${String(state)}`);
    let rows: string[][] = [[]];
    for (const parent of parents)
      rows = rows.flatMap((row) =>
        Array.from({ length: nodes[parent]?.states ?? 0 }, (_, state) => [...row, `s${String(state)}`]),
      );
    const lines = rows.map((row) => {
      const weights = names.map(weight);
      const sum = weights.reduce((a, b) => a + b);
      return `(${row.join(', ')}) ${weights.map((each) => (each / sum).toFixed(4)).join(', ')};`;
    });
    const family = [node, ...parents].map((member) => `n${String(member)}`).join(', ');
    return `variable n${String(node)} { type discrete [${String(states)}] { ${names.join(', ')} }; }
probability (${family}) { ${lines.join(' ')} }`;
  });
  return blocks.join('\n');
}

/** Made up, as BIF: a tree in which every third node has a second parent close by. */
export function randomNetwork(nodes: number): string {
  return bifOf(
    Array.from({ length: nodes }, (_, node) => ({
      states: 2 + ((node % 5) >> 2),
      parents: node === 0 ? [] : [Math.floor((node - 1) / 2), ...(node % 3 === 2 ? [node - 1] : [])],
    })),
  );
}

/** Each pair of the roots has an observed child, so the work doubles with every root. */
export function tangle(roots: number): { text: string; findings: { node: string; state: string }[] } {
  const nodes = Array.from({ length: roots }, () => ({ states: 2, parents: [] as number[] }));
  for (let a = 0; a < roots; a++) for (let b = 0; b < a; b++) nodes.push({ states: 2, parents: [a, b] });
  const findings = nodes.map((_, node) => ({ node: `n${String(node)}`, state: 's0' })).slice(roots);
  return { text: bifOf(nodes), findings };
}
