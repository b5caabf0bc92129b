// Each limit in the manual: the largest input is answered, and the next is refused, both within a cap on memory and time.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { freshLibrary } from '../../bench/fresh_library.ts';
import { differential, workup } from '../../bench/inputs.ts';

// Far above what is needed, so that only work that has run away meets them.
const caps = { within: { seconds: 120, megabytes: 900 }, past: { seconds: 30, megabytes: 450 } };

const list = (length, item) => Array.from({ length }, (_, index) => item(index));
const names = (prefix, length) => list(length, (index) => prefix + index);
const positive = { sensitivity: 0.6, specificity: 0.6, result: 'positive' };
const variable = (name, states) => `variable ${name} { type discrete [${states.length}] { ${states} }; }\n`;
const even = (family, states) => `probability (${family}) { default ${list(states, () => 1 / states)}; }\n`;
const root = (name, states = 2) => variable(name, names('s', states)) + even(name, states);
const roots = (count, states) =>
  names('n', count)
    .map((name) => root(name, states))
    .join('');
const child = (parents, states) =>
  variable('child', names('s', states)) + even(['child', ...names('n', parents)], states);
const padded = (text, length, padding) => text + padding.repeat(length - text.length);
// The first two rows keep every column from being constant.
const binary = (columns, rows = 40) =>
  [
    names('c', columns),
    ...list(rows, (row) => list(columns, (column) => (row < 2 ? row : ((row * 7919) % (column + 3)) % 2))),
  ].join('\n');

const limits = [
  [
    'people',
    1e8,
    (b, population) => b.svg({ prior: 0.1, population, tests: [positive] }, 'frequencies'),
    'invalid-input',
  ],
  ['characters in a number', 100, (b, length) => b.parseProbability(padded('0.1', length, '0'))],
  [
    'characters in a name',
    1000,
    (b, length) => b.evaluate({ prior: 0.1, condition: 'x'.repeat(length), tests: [positive] }),
  ],
  ['tests', 50, (b, count) => b.evaluate({ prior: 0.1, tests: list(count, () => positive) })],
  [
    'bands',
    20,
    (b, count) => b.evaluate({ prior: 0.1, tests: [{ levels: list(count, () => ({ sick: 1, well: 2 })) }] }),
  ],
  ['tests in a strategy', 12, (b, count) => b.strategy(workup(0, count))],
  ['diseases', 100, (b, count) => b.differential(differential(count, 300))],
  ['findings', 300, (b, count) => b.differential(differential(100, count))],

  [
    'bytes in a patient file',
    1e8,
    (b, bytes) => b.readTable(padded(`ill,score\n${'yes,1234.5\n'.repeat(9e6)}`, bytes, '\n')),
  ],
  ['columns', 2000, (b, count) => b.readTable(binary(count))],
  ['bytes in a cell', 1e6, (b, bytes) => b.readTable(`ill,note\n${'1,a\n'.repeat(1e5)}0,${'x'.repeat(bytes)}\n`)],
  ['rows of 2,000 cells', 50_000, (b, rows) => b.readTable(`${binary(2000)}\n${'1,0\n'.repeat(rows - 40)}`)],

  ['nodes', 10_000, (b, count) => b.readNetwork(roots(count)).infer({ n0: 's0' })],
  ['states', 1000, (b, count) => b.readNetwork(root('n', count)).infer()],
  ['parents', 64, (b, count) => b.readNetwork(roots(count, 1) + child(count, 2)).infer()],
  ["characters in a node's name", 1000, (b, length) => b.readNetwork(root('x'.repeat(length))).infer()],
  ['bytes in a network file', 5e7, (b, bytes) => b.readNetwork(padded(root('n'), bytes, ' ')).infer()],
  ['millions of table entries', 32, (b, states) => b.readNetwork(roots(2, 999) + child(2, states))],

  ['columns to learn from', 200, (b, count) => b.learnNetwork(b.readTable(binary(count)), { starts: 1 })],
  [
    'cuts',
    19,
    (b, count) => b.learnNetwork(b.readTable(binary(2)), { bands: { c1: list(count, (cut) => cut) } }),
    'invalid-input',
  ],
  [
    'states to learn',
    254,
    (b, count) => b.fitNetwork(b.readNetwork(root('n', count)), b.readNetwork(root('n', count)).simulate()),
  ],
  [
    'required parents of two states',
    11,
    (b, count) => b.learnNetwork(b.readTable(binary(13)), { required: list(count, (from) => [`c${from + 1}`, 'c0']) }),
  ],
  [
    'forbidden arcs',
    1000,
    (b, count) => b.learnNetwork(b.readTable(binary(2)), { forbidden: list(count, () => ['c0', 'c1']) }),
  ],
  ['nodes to simulate', 2000, (b, count) => b.readNetwork(roots(count)).simulate({ patients: 10 })],
  ['patients to simulate from 50 nodes', 1e6, (b, patients) => b.readNetwork(roots(50)).simulate({ patients })],
];

async function underCap({ seconds, megabytes }, run) {
  const { library, memory } = await freshLibrary();
  const start = performance.now();
  run(library);
  assert.ok(performance.now() - start < 1000 * seconds, 'It took too long');
  assert.ok(memory() < 1e6 * megabytes, `It took ${memory()} bytes`);
  assert.equal(library.parseProbability('1 in 8'), 0.125);
}

for (const [what, most, call, code = 'too-large'] of limits)
  test(`${most.toLocaleString('en')} ${what} are taken, and one more is refused`, async () => {
    await underCap(caps.within, (library) => assert.ok(call(library, most)));
    await underCap(caps.past, (library) => assert.throws(() => call(library, most + 1), { code, message: /\d/ }));
  });
