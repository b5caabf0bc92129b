// From the text of a patient file to the ROC area with its interval: the library and C++ beside R's fread and pROC.

import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import type { Bayeside, Roc } from '../web/library/types.ts';
import { freshLibrary } from './fresh_library.ts';
import { patients, type Layout } from './inputs.ts';
import type { Figure } from './probe.ts';
import { quantile } from './statistics.ts';

const rounds = 9;
const file = 'build/patients.csv';

function timed(library: Bayeside, text: string): { milliseconds: number; result: Roc } {
  const start = performance.now();
  const table = library.readTable(text);
  const result = library.roc(table, { truth: 'disease', positive: 'yes', score: 'score', direction: 'higher' });
  table.free();
  return { milliseconds: performance.now() - start, result };
}

// The two take turns, so that a machine whose speed drifts slows both alike.
async function besideR(name: string, layout: Layout): Promise<Figure[]> {
  writeFileSync(file, patients(1_000_000, layout));
  const text = readFileSync(file, 'utf8');
  const { library, memory } = await freshLibrary();
  const r = spawn(process.env['RSCRIPT'] ?? 'Rscript', ['bench/roc.R', file], { stdio: ['pipe', 'pipe', 'inherit'] });
  const replies = createInterface(r.stdout)[Symbol.asyncIterator]();
  const own = [];
  const peer = [];
  let curveBytes = 0;
  for (let round = 0; round < rounds; round++) {
    r.stdin.write('\n');
    const [seconds = NaN, ...expected] = String((await replies.next()).value)
      .trim()
      .split(/ +/)
      .map(Number);
    const { milliseconds, result } = timed(library, text);
    [result.auc.value, result.auc.low, result.auc.high].forEach((value, index) => {
      assert.ok(Math.abs(Number(value) - Number(expected[index])) < 1e-9, 'R has another area or interval');
    });
    own.push(milliseconds);
    peer.push(1000 * seconds);
    curveBytes = 3 * result.curve.cutoff.byteLength;
  }
  r.stdin.end();
  const title = `1,000,000 rows, ${name} (${(text.length / 1e6).toFixed(0)} MB)`;
  return [
    { name: `${title}: R (ms)`, value: quantile(peer, 0.5) },
    { name: `${title}: library (ms)`, value: quantile(own, 0.5) },
    { name: `${title}: library, first call (ms)`, value: own[0] ?? NaN },
    {
      name: `${title}: C++ (ms)`,
      value:
        Number(execFileSync('build/release/bench/bayeside_bench', [file], { encoding: 'utf8' }).split('\t')[1]) / 1000,
    },
    { name: `${title}: library / R`, value: quantile(own, 0.5) / quantile(peer, 0.5), limit: 0.5 },
    { name: `${title}: memory with the curve / file`, value: (memory() + curveBytes) / text.length, limit: 6 },
  ];
}

async function growth(): Promise<Figure[]> {
  const { library } = await freshLibrary();
  const sizes = [100_000, 1_000_000, 7_000_000];
  const texts = sizes.map((rows) => patients(rows, 'narrow'));
  const runs = Array.from({ length: 5 }, () => texts.map((text) => timed(library, text).milliseconds));
  const perStep = sizes.map(
    (rows, index) =>
      quantile(
        runs.map((run) => run[index] ?? NaN),
        0.5,
      ) /
      (rows * Math.log(rows)),
  );
  return sizes.slice(1).map((rows, index) => ({
    name: `time / (n log n) at ${rows.toLocaleString('en')} rows, over that at 100,000`,
    value: (perStep[index + 1] ?? NaN) / (perStep[0] ?? NaN),
    // One, with room for timing noise.
    limit: 1.2,
  }));
}

export async function timeStudies(): Promise<Figure[]> {
  return [
    ...(await besideR('2 columns, few ties', 'narrow')),
    ...(await besideR('2 columns, many ties', 'rounded')),
    ...(await besideR('5 columns', 'wide')),
    ...(await growth()),
  ];
}
