import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { load } from '../../dist/lib/bayeside.mjs';
import { corpusPath, corpusText, needsCorpus } from '../support/corpus.mjs';

const { accuracy, readTable, roc } = await load();

function assertNear(actual, expected, path) {
  if (expected !== null && typeof expected === 'object')
    for (const [key, value] of Object.entries(expected)) assertNear(actual[key], value, `${path}.${key}`);
  else if (typeof expected === 'number')
    assert.ok(Math.abs(actual - expected) <= 1e-6 * expected, `${path} is ${actual}`);
  else assert.equal(actual, expected === 'Infinity' ? Infinity : expected, path);
}

function rocOf(text, request) {
  const table = readTable(text);
  try {
    return roc(table, request);
  } finally {
    table.free();
  }
}

const ask = { truth: 'ill', positive: 'yes', score: 'level', direction: 'higher' };

test("accuracy gives what R's epiR, ratesci and bdpv do", () => {
  const cases = JSON.parse(readFileSync(new URL('../data/accuracy_cases.json', import.meta.url), 'utf8'));
  assert.ok(cases.length > 20);
  for (const { name, input, expect } of cases) assertNear(accuracy(input), expect, name);
});

test("Youden's interval combines the two Wilson intervals", () => {
  const { youden, sensitivity, specificity } = accuracy({
    counts: { tp: 56, fp: 48, fn: 14, tn: 32 },
    interval: 'wilson',
  });
  const reach = (end) => Math.hypot(sensitivity[end] - 0.8, specificity[end] - 0.4);
  assertNear(youden, { value: 0.2, low: 0.2 - reach('low'), high: 0.2 + reach('high'), method: 'newcombe' }, 'youden');
});

test('the curve runs from nobody positive to everybody, with cut-offs between the scores', () => {
  const { curve, best, auc } = rocOf('ill,level\nyes,4\nyes,2\nno,2\nno,1\n', ask);
  assert.deepEqual([...curve.cutoff], [Infinity, 3, 1.5, -Infinity]);
  assert.deepEqual([...curve.sensitivity], [0, 0.5, 1, 1]);
  assert.deepEqual([...curve.specificity], [1, 1, 0.5, 0]);
  assert.deepEqual(best, { cutoff: 3, sensitivity: 0.5, specificity: 1 });
  assert.equal(auc.value, 0.875);
  assert.equal(rocOf('ill,level\nyes,4\nno,2\nno,1\n', ask).auc.low, null);
});

test('a long file loses no row where its pieces meet, and its curve has its area', () => {
  const rows = Array.from({ length: 60_000 }, (_, row) => `${row % 3 ? 'né' : 'sí'},"🩸\r\n",${(row * 7919) % 50_021}`);
  const text = `ill,note,level\r\n${rows.join('\r\n')}`;
  const { sick, well, auc, curve } = rocOf(text.normalize('NFD'), { ...ask, positive: 'SÍ' });
  assert.deepEqual([sick, well], [20_000, 40_000]);
  let area = 0;
  for (let point = 1; point < curve.cutoff.length; point++)
    area +=
      ((curve.specificity[point - 1] - curve.specificity[point]) *
        (curve.sensitivity[point - 1] + curve.sensitivity[point])) /
      2;
  assertNear(area, auc.value, 'area');
});

test('a third value of the truth needs a decision', () => {
  const text = 'ill,level\n0,1\n1,2\n2,3\n9,4\n0,0\n';
  assert.throws(() => rocOf(text, { ...ask, positive: 1 }), {
    code: 'invalid-input',
    message: /^truth: .*“9” \(first in row 5\)/,
  });
  assertNear(rocOf(text, { ...ask, positive: [1, 2], negative: 0 }), { sick: 2, well: 2, skipped: 1 }, 'listed');
});

test('a fault names its key, and the library goes on', () => {
  const counts = { tp: 1, fp: 1, fn: 1, tn: 1 };
  const table = readTable('ill,level\nyes,1\nno,2\n');
  for (const [call, message, code = 'invalid-input'] of [
    [() => accuracy({ counts: { ...counts, fp: -1 } }), /^counts\.fp: /],
    [() => accuracy({ counts: { ...counts, tn: 0.5 } }), /^counts\.tn: /],
    [() => accuracy({}), /^counts: /],
    [() => accuracy({ counts, confidence: 95 }), /^confidence: .*0\.95/],
    [() => accuracy({ counts, interval: 'wald' }), /^interval: .*wilson/],
    [() => roc(table, { ...ask, direction: undefined }), /^direction: .*higher, lower/],
    [() => roc(table, { ...ask, positive: 'maybe' }), /^positive: .*“yes”/],
    [() => roc(table, { ...ask, score: 'ill' }), /^score: .*row 2/],
    [() => roc({}, ask), /^table: /],
    [() => readTable(new Uint8Array(3)), /^text: /],
    [() => readTable('PK\x03\x04'), /Save As/, 'unsupported'],
    [() => readTable('1'.repeat(100_000_001)), /100 MB/, 'too-large'],
  ])
    assert.throws(call, { code, message });
  assert.equal(roc(table, ask).auc.value, 0);
  table.free();
  table.free();
  assert.throws(() => roc(table, ask), { code: 'invalid-input', message: /freed/ });
});

test('the areas of public studies are those of pROC', needsCorpus, () => {
  const cases = JSON.parse(corpusText('cases/roc.json'));
  assert.ok(cases.length > 0);
  for (const { name, file, input, expect } of cases) assertNear(rocOf(corpusText(file), input), expect, name);
});

test('the sound pairs of csv-spectrum read correctly', needsCorpus, () => {
  // The two halves of location_coordinates disagree at their source.
  const files = readdirSync(corpusPath('data/csv-spectrum/csvs')).filter((file) => !file.startsWith('location'));
  assert.equal(files.length, 11);
  for (const file of files) {
    const table = readTable(corpusText(`data/csv-spectrum/csvs/${file}`));
    const rows = Array.from({ length: table.rowCount }, (_, row) =>
      Object.fromEntries(table.columns.map((name) => [name, table.column(name)[row]])),
    );
    assert.deepEqual(rows, JSON.parse(corpusText(`data/csv-spectrum/json/${file.replace('.csv', '.json')}`)), file);
    table.free();
  }
});
