// Prints every speed and size figure. docs/speed.md explains them.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { gzipSync } from 'node:zlib';
import { timeLibrary } from './library.ts';
import { timeNetworks } from './networks.ts';
import { timePage } from './page.ts';
import { timeStudies } from './study.ts';

const shown = (value: number): number => Number(value.toPrecision(3));
const gzippedKilobytes = (path: string): number => gzipSync(readFileSync(path), { level: 9 }).length / 1000;

function timeNative(): Map<string, number> {
  const rows = execFileSync('build/release/bench/bayeside_bench', { encoding: 'utf8' }).trim().split('\n');
  return new Map(rows.map((row) => row.split('\t')).map(([name = '', microseconds]) => [name, Number(microseconds)]));
}

console.log(`${cpus()[0]?.model ?? 'Unknown processor'}, ${String(cpus().length)} cores, Node ${process.version}`);

const library = await timeLibrary();
const figures = [
  { name: 'page, gzipped (kB)', value: gzippedKilobytes('dist/index.html'), limit: 630 },
  { name: 'library, gzipped (kB)', value: gzippedKilobytes('dist/lib/bayeside.mjs') },
  ...(await timePage()),
  ...(await timeStudies()),
  ...(await timeNetworks()),
  { name: 'strategy over 10 tests, library (ms)', value: (library.get('strategy, 10 tests') ?? NaN) / 1000, limit: 50 },
];
console.table(
  Object.fromEntries(
    figures.map(({ name, value, limit }) => [
      name,
      { measured: shown(value), ...(limit !== undefined && { limit, met: value <= limit }) },
    ]),
  ),
);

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
process.exitCode = figures.every(({ value, limit }) => value <= (limit ?? Infinity)) ? 0 : 1;
