import assert from 'node:assert/strict';
import { test } from 'node:test';
import { withArcs, withShuffledColumns } from '../../bench/alarm.ts';
import { load } from '../../dist/lib/bayeside.mjs';
import { corpusText, needsCorpus } from '../support/corpus.mjs';

const library = await load();
const { examples, fitNetwork, learnNetwork, readNetwork, readTable, validateNetwork } = library;
const clots = () => readNetwork(examples().find((each) => each.id === 'learn-clots').network);
const data = (name) => readTable(corpusText(`data/${name}`));
const near = (actual, expected, tolerance) =>
  assert.ok(Math.abs(actual - expected) <= tolerance, `${actual} is not ${expected}`);
const clot = { truth: 'Clot', positive: 'yes' };

test("BIC and the log-likelihood of the true structures are bnlearn's", needsCorpus, () => {
  for (const [name, bic, logLikelihood] of [
    ['alarm', -218_769.84, -216_249.4],
    ['asia', -11_109.74, -11_033.09],
  ]) {
    const table = data(`${name}.csv.gz`);
    const truth = withArcs(library, table, corpusText(`data/${name}-arcs.csv`));
    near(truth.bic(table), bic, 0.005);
    near(fitNetwork(truth, table, { smoothing: 0 }).logLikelihood, logLikelihood, 0.005);
  }
});

test('the search scores at least as well as bnlearn and pyAgrum, in any order of the columns', needsCorpus, () => {
  for (const [name, least] of [
    ['alarm', -219_000],
    ['asia', -11_107.3],
    ['coronary', -6718.55],
  ])
    for (const seed of [1, 2, 3]) {
      const table = readTable(withShuffledColumns(corpusText(`data/${name}.csv.gz`), seed));
      assert.ok(learnNetwork(table).bic(table) >= least, name);
    }
});

test("EM reaches pyAgrum's log-likelihood, and reports the one that inference gives", needsCorpus, () => {
  const table = data('alarm-missing.csv.gz');
  const fitted = fitNetwork(withArcs(library, table, corpusText('data/alarm-arcs.csv')), table, { smoothing: 1e-6 });
  const columns = table.columns.map((name) => [name, table.column(name)]);
  let sum = 0;
  for (let row = 0; row < table.rowCount; row++)
    sum += fitted.infer(Object.fromEntries(columns.map(([name, cells]) => [name, cells[row] || null]))).logEvidence;
  near(fitted.logLikelihood, sum, 1e-5);
  near(sum, -203_797.7, 1);
});

test('with shuffled labels, real patients give a validated ROC area of about one half', needsCorpus, () => {
  const [header, ...rows] = corpusText('data/heart-cleveland.csv').trim().split(/\r?\n/);
  const request = { truth: 'disease', positive: 'yes' };
  assert.ok(validateNetwork(data('heart-cleveland.csv'), request).auc.low > 0.8);
  const areas = [7, 50, 100, 131, 200, 250].map((step) => {
    const shuffled = rows.map((row, index) => row.replace(/\w+$/, rows[(index * step + 11) % 303].match(/\w+$/)[0]));
    return validateNetwork(readTable([header, ...shuffled].join('\n')), request).auc.value;
  });
  near(areas.reduce((a, b) => a + b) / areas.length, 0.5, 0.04);
});

test('a network simulates patients, learns from them, and shows how many stand behind each row', () => {
  const table = clots().simulate({ patients: 2000, seed: 3 });
  assert.deepEqual(table.column('Age'), clots().simulate({ patients: 2000, seed: 3 }).column('Age'));
  const fitted = fitNetwork(clots(), table);
  const sick = table.column('Clot').filter((cell) => cell === 'yes').length;
  assert.deepEqual(fitted.nodes.find((node) => node.name === 'Swollen leg').patients, [sick, 2000 - sick]);
  const naive = learnNetwork(table, { structure: 'naive', diagnosis: 'Clot', findings: ['Cough', 'Surgery'] });
  assert.deepEqual(naive.arcs, [
    ['Clot', 'Surgery'],
    ['Clot', 'Cough'],
  ]);
  assert.ok(learnNetwork(table).bic(table) >= clots().bic(table));
});

test('validation on a second table gives the risks of the network that it returns', () => {
  const [table, second] = [1, 2].map((seed) => clots().simulate({ patients: 600, seed }));
  const { network, risks, patients, lowRisk, candidates } = validateNetwork(table, { ...clot, second, lowRisk: 0.03 });
  assert.deepEqual(
    candidates.map((each) => each.structure),
    ['naive', 'tan', 'search'],
  );
  const evidence = Object.fromEntries(second.columns.slice(1).map((name) => [name, second.column(name)[patients[5]]]));
  near(risks[5], network.infer(evidence).posteriors.Clot.yes, 1e-12);
  const low = second.column('Clot').filter((_, row) => risks[row] < 0.03);
  near(lowRisk.share.value, low.length / 600, 1e-12);
  near(lowRisk.free.value, low.filter((cell) => cell === 'no').length / low.length, 1e-12);
  assert.equal(validateNetwork(table, { ...clot, network: clots() }).structure, 'own');
});

test('bad options are refused by name, and the library stays usable', () => {
  const table = clots().simulate({ patients: 300 });
  const refuses = (call, message, code = 'invalid-input') => assert.throws(call, { code, message });
  refuses(() => learnNetwork(table, { structure: 'tan' }), /^diagnosis:/);
  refuses(() => learnNetwork(table, { smothing: 2 }), /smothing/);
  refuses(() => learnNetwork(table, { bands: { Age: [50] } }), /“Age” does not hold numbers/);
  refuses(() => learnNetwork(table, { required: ['Age', 'Clot'] }), /^required:/);
  refuses(() => learnNetwork({}), /^table:/);
  refuses(() => fitNetwork({}, table), /^network:/);
  refuses(() => validateNetwork(table), /^truth:/);
  refuses(() => validateNetwork(table, { ...clot, folds: 1 }), /^folds:/);
  refuses(() => validateNetwork(table, { ...clot, candidates: ['own'] }), /^network:/);
  refuses(() => clots().simulate({ patients: 1e7 }), /values in all/, 'too-large');
  const wide = [0, 1].map((row) => Array.from({ length: 201 }, () => row));
  const text = [wide[0].map((_, index) => `c${index}`), ...Array(6).fill(wide).flat()].join('\n');
  refuses(() => learnNetwork(readTable(text)), /200 columns/, 'too-large');
  assert.equal(learnNetwork(table).nodes.length, 13);
});
