import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { load } from '../../dist/lib/bayeside.mjs';

const bayeside = await load();
const opening = { prior: 0.01, tests: [{ sensitivity: 0.8, specificity: 0.9, result: 'positive' }] };

function assertMatches(actual, expected, path) {
  if (expected !== null && typeof expected === 'object') {
    for (const [key, value] of Object.entries(expected)) assertMatches(actual[key], value, `${path}.${key}`);
  } else if (typeof expected === 'number') {
    assert.ok(typeof actual === 'number' && Math.abs(actual - expected) <= 1e-14 * expected, `${path} is ${actual}`);
  } else {
    assert.equal(actual, expected === 'Infinity' ? Infinity : expected, path);
  }
}

test('worked cases give their published or exactly computed values', () => {
  const cases = JSON.parse(readFileSync(new URL('../data/worked_cases.json', import.meta.url), 'utf8'));
  assert.ok(cases.length > 0);
  for (const { name, scenario, expected } of cases) assertMatches(bayeside.evaluate(scenario), expected, name);
});

test('posteriors and whole people agree with exact integer arithmetic', () => {
  let seed = 1;
  const next = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const unit = 10n ** 9n;
  // Round values, where halves occur, and values next to 0 and 1.
  const draw = () => {
    const value = BigInt(1 + next(99)) * 10n ** BigInt(next(8));
    return next(2) ? value : unit - value;
  };
  const halfUp = (people, share) => (2n * people * share + unit) / (2n * unit);
  for (let run = 0; run < 5000; run++) {
    const [prior, sensitivity, specificity] = [draw(), draw(), draw()];
    const population = 10n ** BigInt(2 + next(7));
    const result = bayeside.evaluate({
      prior: Number(prior) / 1e9,
      population: Number(population),
      tests: [{ sensitivity: Number(sensitivity) / 1e9, specificity: Number(specificity) / 1e9, result: 'negative' }],
    });
    const missed = prior * (unit - sensitivity);
    assertMatches(result.posterior, Number(missed) / Number(missed + (unit - prior) * specificity), `run ${run}`);
    const sick = halfUp(population, prior);
    const [tp, fp] = [halfUp(sick, sensitivity), halfUp(population - sick, unit - specificity)];
    assert.deepEqual(Object.values(result.tests[0].people).map(BigInt), [tp, fp, sick - tp, population - sick - fp]);
  }
});

test('what does not follow from a single ratio is null', () => {
  const { pre, post, ...rest } = bayeside.evaluate({ prior: 0.35, tests: [{ lr: 21 }] }).tests[0];
  assertMatches({ pre, post }, { pre: 0.35, post: 0.91875 }, 'step');
  assert.deepEqual(new Set(Object.values(rest)), new Set([null]));
});

test('infinity can be a number or the string that JSON uses', () => {
  for (const lrPositive of [Infinity, 'Infinity']) {
    const scenario = { prior: 0.2, tests: [{ lrPositive, lrNegative: 0.4, result: 'positive' }] };
    assert.equal(bayeside.evaluate(scenario).posterior, 1);
  }
});

test('a failure has a code, names its field, and leaves the library usable', () => {
  const circular = { prior: 0.1 };
  circular.tests = [circular];
  for (const [scenario, code, message] of [
    [{ ...opening, prior: NaN }, 'invalid-input', /^prior/],
    [{ ...opening, population: NaN }, 'invalid-input', /^population/],
    [{ ...opening, prior: 20 }, 'invalid-input', /write 0\.2/],
    [{ prior: 0, tests: [{ lr: Infinity }] }, 'impossible-evidence', /^tests\[0\]/],
    [{ ...opening, version: 2 }, 'unsupported', /^version/],
    [{ ...opening, condition: 'x'.repeat(5e6) }, 'too-large', /4,000,000/],
    [circular, 'invalid-input', /^scenario/],
    [undefined, 'invalid-input', /scenario/],
  ]) {
    assert.throws(() => bayeside.evaluate(scenario), { name: 'Error', code, message });
  }
  assert.throws(() => bayeside.parseProbability(undefined), { code: 'invalid-input' });
  assert.throws(() => bayeside.svg(opening, 'pie'), { code: 'invalid-input', message: /tree, frequencies/ });
  assert.equal(bayeside.parseProbability('1 in 1.000'), 0.001);
});

test('each figure is an SVG with the answer in it', () => {
  for (const figure of ['tree', 'frequencies', 'nomogram', 'curve']) {
    const svg = bayeside.svg(opening, figure);
    assert.match(svg, /^<svg xmlns="http:\/\/www.w3.org\/2000\/svg"/);
    assert.match(svg, />7\.5%<\/text>/);
  }
});
