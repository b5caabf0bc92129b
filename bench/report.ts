// Prints every speed and size figure. docs/speed.md explains them.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { gzipSync } from 'node:zlib';
import { timeLearning } from './learning.ts';
import { timeLibrary } from './library.ts';
import { timeNetworks } from './networks.ts';
import { timePage } from './page.ts';
import { slowdown, type Figure } from './probe.ts';
import { timeStudies } from './study.ts';

const shown = (value: number): number => (value > 1000 ? Math.round(value) : Number(value.toPrecision(3)));
const gzippedKilobytes = (path: string): number => gzipSync(readFileSync(path), { level: 9 }).length / 1000;

function timeNative(): Map<string, number> {
  const rows = execFileSync('build/release/bench/bayeside_bench', { encoding: 'utf8' }).trim().split('\n');
  return new Map(rows.map((row) => row.split('\t')).map(([name = '', microseconds]) => [name, Number(microseconds)]));
}

async function timeCalls(): Promise<Figure[]> {
  const library = await timeLibrary();
  const native = timeNative();

  console.table(
    Object.fromEntries(
      [...native].map(([name, microseconds]) => {
        const throughLibrary = library.get(name);
        return [
          name,
          { 'C++ (µs)': shown(microseconds), ...(throughLibrary && { 'library (µs)': shown(throughLibrary) }) },
        ];
      }),
    ),
  );
  return [
    {
      name: 'strategy over 10 tests, library (ms)',
      value: (library.get('strategy, 10 tests') ?? NaN) / 1000,
      limit: 50,
    },
  ];
}

console.log(`${cpus()[0]?.model ?? 'Unknown processor'}, ${String(cpus().length)} cores, Node ${process.version}`);

const parts: Record<string, () => Promise<Figure[]>> = {
  // The limits are for the processor as it is.
  page: async () =>
    (await timePage()).map((figure) => (slowdown > 1 ? { name: figure.name, value: figure.value } : figure)),
  studies: timeStudies,
  networks: timeNetworks,
  learning: timeLearning,
  library: timeCalls,
};
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
const figures: Figure[] = [
  { name: 'page, gzipped (kB)', value: gzippedKilobytes('dist/index.html'), limit: 650 },
  { name: 'library, gzipped (kB)', value: gzippedKilobytes('dist/lib/bayeside.mjs') },
];
for (const name of wanted) {
  const part = parts[name];
  if (!part) throw new Error(`There is no part “${name}”. The parts are ${Object.keys(parts).join(', ')}.`);
  figures.push(...(await part()));
}
console.table(
  Object.fromEntries(
    figures.map(({ name, value, limit }) => [
      name,
      { measured: shown(value), ...(limit !== undefined && { limit, met: value <= limit }) },
    ]),
  ),
);
process.exitCode = figures.every(({ value, limit }) => value <= (limit ?? Infinity)) ? 0 : 1;
