import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { load } from '../../dist/lib/bayeside.mjs';

const { question, examples, evaluate, differential, readNetwork } = await load();
const kinds = ['positive', 'negative', 'table', 'lr', 'two-tests', 'decide'];

function posteriorOf({ prior, tests }) {
  let [sick, well] = [prior, 1 - prior];
  for (const { lr, sensitivity, specificity, result } of tests) {
    sick *= lr ?? (result === 'positive' ? sensitivity : 1 - sensitivity);
    well *= lr ? 1 : result === 'positive' ? 1 - specificity : specificity;
  }
  return sick / (sick + well);
}

const numbersIn = (text) => text.match(/\d[\d,]*/g).map((number) => Number(number.replaceAll(',', '')));

for (const kind of kinds)
  test(`for 10,000 seeds, the answer of “${kind}” is right and no slip is near it`, () => {
    for (let seed = 0; seed < 10_000; seed++) {
      const { scenario, answer, tolerance, slips } = question(seed, { kind });
      const posterior = posteriorOf(scenario);
      if (kind === 'decide') {
        const { test: low, treat } = scenario.thresholds;
        assert.equal(answer, posterior < low ? 'rule-out' : posterior < treat ? 'test' : 'treat');
      } else if (kind === 'table') {
        const [p, se, sp] = [scenario.prior, scenario.tests[0].sensitivity, scenario.tests[0].specificity].map(
          (share) => Math.round(100 * share),
        );
        assert.deepEqual(answer, { tp: p * se, fn: p * (100 - se), fp: (100 - p) * (100 - sp), tn: (100 - p) * sp });
      } else {
        assert.ok(Math.abs(answer - posterior) < 1e-13);
        assert.ok(Math.abs(Number(answer.toPrecision(2)) - answer) <= tolerance + 1e-12);
        assert.equal(slips.prior, scenario.prior);
        for (const slip of Object.values(slips)) assert.ok(Math.abs(slip - answer) > 2 * tolerance, `seed ${seed}`);
      }
    }
  });

test('either wording holds the figures that give the answer', () => {
  for (let seed = 0; seed < 500; seed++) {
    const { text, answer } = question(seed);
    const [p, se, sp] = numbersIn(text);
    assert.ok(Math.abs((p * se) / (p * se + (100 - p) * (100 - sp)) - answer) < 1e-13);
    const [, , tp, , fp] = numbersIn(question(seed, { wording: 'frequencies' }).text);
    assert.ok(Math.abs(tp / (tp + fp) - answer) < 1e-13);
  }
});

// Links to practice sets depend on these. They must never change.
test('a seed gives the same question as it always has, and as it does natively', () => {
  assert.equal(
    question(1).text,
    'At an imaginary clinic, 11% of patients have a disease. A test has a sensitivity of 89% and a specificity of 77%. A patient tests positive. What is the chance of the disease now?',
  );
  const all = kinds.flatMap((kind) => Array.from({ length: 300 }, (_, seed) => question(seed * 7919, { kind })));
  const digest = createHash('sha256')
    .update(all.map(({ text }) => text).join('\n'))
    .digest('hex');
  assert.equal(digest.slice(0, 16), 'b30f3be184847093');
});

test('a wrong seed or option is named', () => {
  for (const seed of [-1, 1.5, 2 ** 32, 'a', undefined])
    assert.throws(() => question(seed), { code: 'invalid-input', message: /^seed: / });
  assert.throws(() => question(1, { kind: 'essay' }), { message: /^kind: / });
});

test('every example can be evaluated', () => {
  assert.ok(examples().length >= 30);
  for (const example of examples()) {
    assert.ok(example.id && example.title && example.source);
    let chances;
    if (example.scenario) chances = [evaluate(example.scenario).posterior];
    else if (example.network && Object.keys(example.evidence).length === 0)
      chances = Object.values(readNetwork(example.network).infer().posteriors).flatMap(Object.values);
    else if (example.network) chances = [Math.exp(readNetwork(example.network).infer(example.evidence).logEvidence)];
    else chances = Object.values(differential(example.differential).posteriors);
    assert.ok(
      chances.every((chance) => chance > 0 && chance < 1),
      example.id,
    );
  }
});
