import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { load } from '../../dist/lib/bayeside.mjs';
import { corpusPath, corpusText, needsCorpus } from '../support/corpus.mjs';

const { examples, readNetwork } = await load();
const endings = { bif: 'bif', xmlbif: 'bifxml', xdsl: 'xdsl', net: 'net' };
const example = (id) => examples().find((each) => each.id === id);
const near = (actual, expected, tolerance, message) =>
  assert.ok(Math.abs(actual - expected) <= tolerance, `${message ?? ''} ${actual} is not ${expected}`);

test("the chest clinic gives pyAgrum's answers", () => {
  const { network, evidence } = example('network-asia');
  const { posteriors, logEvidence } = readNetwork(network).infer(evidence);
  near(posteriors.Tuberculosis.yes, 0.087750966, 1e-7);
  near(posteriors.Bronchitis.yes, 0.811402076, 1e-7);
  near(logEvidence, -5.403372381, 1e-7);
  assert.deepEqual(posteriors.Breathless, { yes: 1, no: 0 });
});

test('a network lists its nodes and arcs, and its errors name what is wrong', () => {
  const network = readNetwork(example('network-pneumonia').network);
  assert.deepEqual(network.arcs, [
    ['Pneumonia', 'Radiograph'],
    ['Pneumonia', 'Fast breathing'],
  ]);
  network.nodes[1].states.reverse();
  assert.deepEqual(network.nodes[1], { name: 'Radiograph', label: 'Radiograph', states: ['positive', 'negative'] });
  const refuses = (call, message, code = 'invalid-input') => assert.throws(call, { code, message });
  refuses(() => network.infer({ Cough: 'yes' }), /^evidence: .*“Cough”/);
  refuses(() => network.infer({ Radiograph: 0 }), /“0”.*positive and negative/);
  refuses(() => network.infer({ Radiograph: 'positive\nPneumonia\nyes' }), /no state/);
  refuses(() => network.infer({ Radiograph: 'positive', 'Radiograph ': 'negative' }), /twice/);
  refuses(() => network.infer(new Map([['Radiograph', 'positive']])), /^evidence/);
  refuses(() => network.write('dot'), /^format: .*bif, xmlbif, xdsl, net/);
  refuses(() => readNetwork(undefined), /^text/);
  refuses(() => readNetwork(' '.repeat(50_000_001)), /50 MB/, 'too-large');
  assert.equal(network.infer({ Radiograph: null }).logEvidence, 0);
  network.free();
  network.free();
  refuses(() => network.infer({}), /freed/);
});

test('impossible evidence names the findings that conflict, and the network stays usable', () => {
  const network = readNetwork(example('network-asia').network);
  assert.throws(() => network.infer({ Smoker: 'yes', Tuberculosis: 'yes', 'TB or cancer': 'no', Breathless: 'no' }), {
    code: 'impossible-evidence',
    message: 'The findings “Tuberculosis: yes” and “TB or cancer: no” cannot occur together.',
  });
  near(network.infer().posteriors.Smoker.yes, 0.5, 1e-15);
});

test('a node or a state may be called __proto__', () => {
  const { posteriors } = readNetwork(
    'variable __proto__ { type discrete [2] { __proto__, b }; } probability (__proto__) { table .25 .75; }',
  ).infer();
  assert.equal(JSON.stringify(posteriors), '{"__proto__":{"__proto__":0.25,"b":0.75}}');
});

const python = process.env.PYAGRUM_PYTHON;

test('pyAgrum reads every format that is written', { skip: !python && 'PYAGRUM_PYTHON is not set' }, (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'bayeside-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const awkward = readNetwork(String.raw`
    variable "âge (\"years\")" { type discrete [3] { "<5", 5-12, default }; property "position = (1, 2)"; }
    variable node { type discrete [2] { 1, 0 }; property "label = a; b"; property "position = (-30, 4.5)"; }
    variable C { type discrete [2] { "a b", a_b }; property "position = (5, 6)"; }
    probability ( "âge (\"years\")" ) { table 0.00001, 0.39999, 0.6; }
    probability ( node ) { table 0.3, 0.7; }
    probability ( C | node, "âge (\"years\")" ) { table .1 .2 .3 .5 .8 1 .9 .8 .7 .5 .2 0; }`);
  for (const network of [readNetwork(example('network-asia').network), awkward]) {
    const own = network.nodes.map(({ name, states }) => states.map((state) => network.infer().posteriors[name][state]));
    const paths = Object.entries(endings).map(([format, ending]) => {
      writeFileSync(join(folder, `network.${ending}`), network.write(format));
      return join(folder, `network.${ending}`);
    });
    const script = new URL('../support/pyagrum_priors.py', import.meta.url).pathname;
    const lines = execFileSync(python, [script, ...paths], { encoding: 'utf8' })
      .trim()
      .split('\n');
    assert.equal(lines.length, paths.length);
    lines.forEach((line, index) => {
      JSON.parse(line).forEach((chance, place) => near(chance, own.flat()[place], 1e-7, paths[index]));
      assert.equal(JSON.parse(line).length, own.flat().length);
    });
  }
});

test('the reference networks give their answers, also after each format', needsCorpus, async () => {
  const { textOf } = await import(corpusPath('run-cases.mjs'));
  const files = ['network-formats', 'network-reports', 'network-textbook', 'networks', 'networks-hard'];
  const cases = files.flatMap((file) => JSON.parse(corpusText(`cases/${file}.json`)));
  for (const reference of cases) {
    const { name, input, expect, error, tolerance = 1e-9 } = reference;
    const text = textOf(reference);
    if (error) {
      assert.throws(() => readNetwork(text).infer(input?.evidence), { code: error }, name);
      continue;
    }
    const first = readNetwork(text);
    const others = text.length < 200_000 ? Object.keys(endings).map((format) => readNetwork(first.write(format))) : [];
    for (const network of [first, ...others]) {
      const { posteriors, logEvidence } = network.infer(input.evidence);
      near(logEvidence, expect.logEvidence, tolerance * Math.max(1, -logEvidence), name);
      for (const [node, row] of Object.entries(expect.posteriors))
        for (const [state, chance] of Object.entries(row)) near(posteriors[node][state], chance, tolerance, name);
      network.free();
    }
  }
});
