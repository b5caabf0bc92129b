// Learning networks through the library and in C++, beside native bnlearn and pyAgrum as the corpus's scripts time them.

import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Bayeside, Table } from '../web/library/types.ts';
import { withArcs, withShuffledColumns } from './alarm.ts';
import { corpus, corpusText, hasCorpus } from './corpus.ts';
import { freshLibrary } from './fresh_library.ts';
import { randomNetwork } from './inputs.ts';
import type { Figure } from './probe.ts';
import { medianTime } from './statistics.ts';

interface PeerLine {
  data: string;
  task: string;
  ms?: number;
}

// As little as the peers have.
const smoothing = 1e-6;
const orders = 20;

function peerLines(interpreter: string, script: string): PeerLine[] {
  const lines = execFileSync(interpreter, [join(corpus, 'peers', script)], { encoding: 'utf8' });
  return lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as PeerLine);
}

const quickest = (lines: PeerLine[], data: string, task: RegExp): number =>
  Math.min(...lines.filter((line) => line.data === data && task.test(line.task)).map((line) => line.ms ?? NaN));

function timeNative(csv: string, bif: string): Figure[] {
  writeFileSync('build/patients.csv', csv);
  writeFileSync('build/network.bif', bif);
  const files = ['build/patients.csv', 'build/network.bif'];
  const lines = execFileSync('build/release/bench/bayeside_bench', files, { encoding: 'utf8' }).trim().split('\n');
  return lines
    .map((line) => line.split('\t'))
    .map(([name = '', microseconds]) => ({ name: `${name}: C++ (ms)`, value: Number(microseconds) / 1000 }));
}

function anyOrder(library: Bayeside, csv: string): Figure[] {
  const runs = Array.from({ length: orders }, (_, index) => {
    const table = library.readTable(withShuffledColumns(csv, index + 1));
    const start = performance.now();
    const network = library.learnNetwork(table);
    const run = {
      time: performance.now() - start,
      usual: -network.bic(table),
      once: -library.learnNetwork(table, { starts: 1 }).bic(table),
    };
    table.free();
    return run;
  });
  const worst = (key: keyof (typeof runs)[number]): number => Math.max(...runs.map((run) => run[key]));
  const name = `alarm in ${String(orders)} orders of its columns`;
  return [
    { name: `${name}, one start: worst −BIC`, value: worst('once'), limit: 220_608 },
    { name: `${name}, default search: worst −BIC`, value: worst('usual'), limit: 219_000 },
    { name: `${name}, default search: longest (ms)`, value: worst('time'), limit: 2000 },
  ];
}

async function besidePeers(rscript: string, python: string): Promise<Figure[]> {
  const { library } = await freshLibrary();
  const [csv, missingCsv] = [corpusText('data/alarm.csv.gz'), corpusText('data/alarm-missing.csv.gz')];
  const [table, missing] = [library.readTable(csv), library.readTable(missingCsv)];
  const truth = withArcs(library, table, corpusText('data/alarm-arcs.csv'));
  const peers = [
    ['bnlearn', rscript, 'bnlearn_times.R'],
    ['pyAgrum', python, 'pyagrum_learning_times.py'],
  ].map(([name = '', interpreter = '', script = '']) => {
    // Right before each peer's searches, since the machine's speed drifts.
    const search = medianTime(() => library.learnNetwork(table, { starts: 1 }));
    const em = medianTime(() => library.fitNetwork(truth, missing, { smoothing }));
    const lines = peerLines(interpreter, script);
    return {
      name,
      search,
      em,
      theirSearch: quickest(lines, 'alarm', /hc|tabu/),
      theirEm: quickest(lines, 'alarm-missing', /EM/),
    };
  });
  const fitted = library.fitNetwork(truth, missing, { smoothing });
  return [
    ...peers.flatMap(({ name, search, em, theirSearch, theirEm }) => [
      { name: `search on alarm: ${name} (ms)`, value: theirSearch },
      { name: `search on alarm, one start: library, before ${name} (ms)`, value: search },
      { name: `search on alarm: library / ${name}`, value: search / theirSearch, limit: 0.5 },
      { name: `EM on alarm-missing: ${name} (ms)`, value: theirEm },
      { name: `EM on alarm-missing: library, before ${name} (ms)`, value: em },
      { name: `EM on alarm-missing: library / ${name}`, value: em / theirEm, limit: 1 / 30 },
    ]),
    {
      name: 'search on alarm, one start: −BIC',
      value: -library.learnNetwork(table, { starts: 1 }).bic(table),
      limit: 220_608,
    },
    { name: 'EM on alarm-missing: −log-likelihood', value: -fitted.logLikelihood, limit: 203_800 },
    { name: 'the same with the default smoothing', value: -library.fitNetwork(truth, missing).logLikelihood },
    ...anyOrder(library, csv),
    ...timeNative(csv, truth.write('bif'))
      .slice(0, 2)
      .map((figure) => ({ ...figure, name: `alarm, ${figure.name}` })),
    ...timeNative(missingCsv, truth.write('bif'))
      .slice(2)
      .map((figure) => ({ ...figure, name: `alarm-missing, ${figure.name}` })),
  ];
}

const jobs: [name: string, missing: number, job: (library: Bayeside, table: Table, bif: string) => unknown][] = [
  ['search', 0, (library, table) => library.learnNetwork(table)],
  ['EM', 0.1, (library, table, bif) => library.fitNetwork(library.readNetwork(bif), table)],
  ['validation', 0.02, (library, table) => library.validateNetwork(table, { truth: 'n0', positive: 's0' })],
];

// On patients simulated from a made-up network of 30 nodes. Memory is the whole module's.
async function growth(): Promise<Figure[]> {
  const bif = randomNetwork(30);
  const figures = [];
  for (const [name, missing, job] of jobs) {
    const measure = async (patients: number): Promise<{ time: number; memory: number }> => {
      const { library, memory } = await freshLibrary();
      const table = library.readNetwork(bif).simulate({ patients, missing });
      return { time: medianTime(() => job(library, table, bif)), memory: memory() };
    };
    const [small, large] = [await measure(20_000), await measure(200_000)];
    figures.push(
      { name: `${name}, 20,000 patients (ms)`, value: small.time },
      { name: `${name}, ten times the patients: times the time`, value: large.time / small.time, limit: 12 },
      { name: `${name}, ten times the patients: times the memory`, value: large.memory / small.memory, limit: 12 },
    );
  }
  return figures;
}

export async function timeLearning(): Promise<Figure[]> {
  const python = process.env['PYAGRUM_PYTHON'];
  if (hasCorpus && python)
    return [...(await besidePeers(process.env['RSCRIPT'] ?? 'Rscript', python)), ...(await growth())];
  console.log('Skipped: learning beside bnlearn and pyAgrum needs BAYESIDE_CORPUS and conda.');
  return growth();
}
