// Inference through the library and in C++, beside native pyAgrum as the corpus's own script times it.

import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Bayeside } from '../web/library/types.ts';
import { corpus, corpusText, hasCorpus } from './corpus.ts';
import { freshLibrary } from './fresh_library.ts';
import { randomNetwork } from './inputs.ts';
import type { Figure } from './probe.ts';
import { medianTime } from './statistics.ts';

type Evidence = Record<string, string>;

interface Case {
  name: string;
  file: string;
  input: { evidence: Evidence };
  expect?: unknown;
}

// In milliseconds: from text to the first answer, and after a change of evidence.
interface Times {
  first: number;
  changed: number;
}

interface PeerLine {
  name: string;
  readMs: number;
  oneThread: { coldMs: number; warmMs: number };
  defaultThreads: { coldMs: number | null; warmMs: number | null };
}

const python = process.env['PYAGRUM_PYTHON'];
const casesIn = (file: string): Case[] =>
  (JSON.parse(corpusText(`cases/${file}`)) as Case[]).filter((each) => each.expect !== undefined);

function timeLibrary(library: Bayeside, text: string, evidence: Evidence, before: Evidence): Times {
  const first = medianTime(() => {
    const fresh = library.readNetwork(text);
    fresh.infer(evidence);
    fresh.free();
  });
  const network = library.readNetwork(text);
  const changed = medianTime(
    () => network.infer(evidence),
    () => network.infer(before),
  );
  network.free();
  return { first, changed };
}

function timeNative(text: string, evidence: Evidence): Times {
  writeFileSync('build/network.bif', text);
  const lines = execFileSync(
    'build/release/bench/bayeside_bench',
    ['build/network.bif', ...Object.entries(evidence).flat()],
    { encoding: 'utf8' },
  );
  const [first = NaN, changed = NaN] = lines.split('\n').map((line) => Number(line.split('\t')[1]) / 1000);
  return { first, changed };
}

// The better of its two engines, and of one thread and its default.
function timePeer(interpreter: string, network: string): Map<string, Times> {
  const script = [join(corpus, 'peers/pyagrum_times.py'), join(corpus, 'cases/networks.json'), `${network},`];
  const lines = execFileSync(interpreter, script, { encoding: 'utf8' }).trim().split('\n');
  return new Map(
    lines.map((line) => {
      const { name, readMs, oneThread, defaultThreads } = JSON.parse(line) as PeerLine;
      const best = (key: 'coldMs' | 'warmMs'): number => Math.min(oneThread[key], defaultThreads[key] ?? Infinity);
      return [name, { first: readMs + best('coldMs'), changed: best('warmMs') }];
    }),
  );
}

async function besidePyAgrum(interpreter: string): Promise<Figure[]> {
  const { library } = await freshLibrary();
  // An engine compiles what runs often. pyAgrum's code is compiled before its clock starts too.
  const practice = randomNetwork(12);
  const start = performance.now();
  for (let round = 0; round < 300; round++) timeLibrary(library, practice, { n3: 's0' }, {});
  console.log(`The library was run on a made-up network for ${(performance.now() - start).toFixed(0)} ms first.`);
  const cases = casesIn('networks.json');
  const rows: Record<string, Record<string, string>> = {};
  const ratios: Times[] = [];
  for (const file of new Set(cases.map((each) => each.file))) {
    const own = cases.filter((each) => each.file === file);
    const text = corpusText(file);
    const peer = timePeer(interpreter, own[0]?.name.split(',')[0] ?? '');
    const [densest = []] = own.map((each) => Object.entries(each.input.evidence)).sort((a, b) => b.length - a.length);
    for (const { name, input } of own) {
      const before = densest.length > Object.keys(input.evidence).length ? densest : densest.slice(0, -1);
      const theirs = peer.get(name) ?? { first: NaN, changed: NaN };
      const ours = timeLibrary(library, text, input.evidence, Object.fromEntries(before));
      const ratio = { first: theirs.first / ours.first, changed: theirs.changed / ours.changed };
      const both = (times: Times): string =>
        [times.first, times.changed].map((time) => Number(time.toPrecision(3))).join(' / ');
      rows[name] = {
        'pyAgrum (ms)': both(theirs),
        'library (ms)': both(ours),
        'C++ (ms)': both(timeNative(text, input.evidence)),
        'times as fast': both(ratio),
      };
      ratios.push(ratio);
    }
  }
  console.log('From text to the first answer / after a change of evidence');
  console.table(rows);
  const worst = (key: keyof Times): number => 1 / Math.min(...ratios.map((ratio) => ratio[key]));
  const mean = (key: keyof Times): number =>
    Math.exp(-ratios.reduce((sum, ratio) => sum + Math.log(ratio[key]), 0) / ratios.length);
  return [
    { name: 'text to first answer, library / pyAgrum: worst case', value: worst('first'), limit: 0.5 },
    { name: 'text to first answer, library / pyAgrum: geometric mean', value: mean('first') },
    { name: 'after a change, library / pyAgrum: worst case', value: worst('changed'), limit: 0.5 },
    { name: 'after a change, library / pyAgrum: geometric mean', value: mean('changed'), limit: 0.1 },
  ];
}

async function hardCase({ name, file, input }: Case): Promise<Figure[]> {
  const { library, memory } = await freshLibrary();
  const text = corpusText(file);
  const start = performance.now();
  library.readNetwork(text).infer(input.evidence);
  return [
    { name: `${name}: library, first call (ms)`, value: performance.now() - start, limit: 10_000 },
    { name: `${name}: C++ (ms)`, value: timeNative(text, input.evidence).first },
    { name: `${name}: WebAssembly memory (MB)`, value: memory() / 1e6, limit: 512 },
  ];
}

async function growth(): Promise<Figure[]> {
  const { library } = await freshLibrary();
  const [small, large] = [1000, 10_000].map((nodes) => {
    const evidence = Object.fromEntries(
      Array.from({ length: nodes / 5 }, (_, index) => [`n${String(5 * index)}`, 's0']),
    );
    return timeLibrary(library, randomNetwork(nodes), evidence, {});
  });
  return [
    { name: '1,000 made-up nodes, text to first answer (ms)', value: small?.first ?? NaN },
    { name: '10,000 made-up nodes, text to first answer (ms)', value: large?.first ?? NaN },
  ];
}

export async function timeNetworks(): Promise<Figure[]> {
  const figures = await growth();
  if (!hasCorpus || !python) console.log('Skipped: networks beside pyAgrum need BAYESIDE_CORPUS and conda.');
  else figures.push(...(await besidePyAgrum(python)));
  for (const each of hasCorpus ? casesIn('networks-hard.json') : []) figures.push(...(await hardCase(each)));
  return figures;
}
