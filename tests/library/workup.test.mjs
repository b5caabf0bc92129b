import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../../dist/lib/bayeside.mjs';

const bayeside = await load();
const near = (actual, expected, within = 1e-12) =>
  assert.ok(Math.abs(actual - expected) <= within, `${actual} is not ${expected}`);
const sum = (values) => values.reduce((total, value) => total + value, 0);

let seed = 7;
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
const rate = () => 0.05 + 0.9 * random();

// P(result | sick) and P(result | well), for each result.
function ratesOf({ levels, sensitivity, specificity }) {
  if (!levels)
    return [
      [sensitivity, 1 - specificity],
      [1 - sensitivity, specificity],
    ];
  const [sick, well] = ['sick', 'well'].map((status) => sum(levels.map((level) => level[status])));
  return levels.map((level) => [level.sick / sick, level.well / well]);
}

// The shares of everyone who have these results, with the disease and without it.
function sharesOf({ prior, tests, dependence }, known) {
  return [prior, 1 - prior].map((share, status) => {
    const chances = known.map((result, index) => (result === null ? 1 : ratesOf(tests[index])[result][status]));
    if (dependence && known[0] !== null && known[1] !== null)
      chances.splice(
        0,
        2,
        chances[0] * chances[1] + (known[0] === known[1] ? 1 : -1) * dependence[0][['sick', 'well'][status]],
      );
    return chances.reduce((product, chance) => product * chance, share);
  });
}

// The cost of every policy that there is. Nothing is pruned or shared.
function policyCosts(scenario, known) {
  const { thresholds, tests } = scenario;
  const [sick, well] = sharesOf(scenario, known);
  const probability = sick / (sick + well);
  const hasStakes = 'benefit' in thresholds;
  const mustStop = !known.includes(null) || probability < thresholds.test || probability >= thresholds.treat;
  const costs = hasStakes ? [sick * thresholds.benefit, well * thresholds.harm] : mustStop ? [0] : [];
  if (mustStop) return costs;
  const further = tests.flatMap((one, index) => {
    if (known[index] !== null) return [];
    const own = (sick + well) * (one.cost ?? thresholds.testHarm ?? 1);
    return ratesOf(one).reduce(
      (totals, _, result) => {
        const after = policyCosts(scenario, known.with(index, result));
        return totals.flatMap((total) => after.map((cost) => total + cost));
      },
      [own],
    );
  });
  return [...costs, ...further];
}

function randomScenario(hasStakes) {
  const tests = Array.from({ length: hasStakes ? 3 : 4 }, () => ({
    sensitivity: rate(),
    specificity: rate(),
    ...(random() < 0.5 && { cost: rate() / 10 }),
  }));
  if (random() < 0.1)
    tests[2] = { levels: [1, 2, 3].map(() => ({ sick: Math.ceil(50 * rate()), well: Math.ceil(50 * rate()) })) };
  const covariance = (a, b) => random() * Math.min(a * (1 - b), b * (1 - a));
  const dependence = [
    {
      tests: [0, 1],
      sick: covariance(tests[0].sensitivity, tests[1].sensitivity),
      well: covariance(tests[0].specificity, tests[1].specificity),
    },
  ];
  const thresholds = hasStakes
    ? { benefit: 1 + rate(), harm: 1 + rate(), testHarm: rate() / 30 }
    : { test: rate() / 3, treat: 1 - rate() / 3 };
  return { prior: rate(), tests, thresholds, ...(random() < 0.5 && { dependence }) };
}

test('the strategy equals the best of all policies', () => {
  const firsts = new Set();
  for (let run = 0; run < 120; run++) {
    const scenario = randomScenario(run % 2 === 0);
    const { expectedCost, ownOrder, first } = bayeside.strategy(scenario);
    const costs = policyCosts(
      scenario,
      scenario.tests.map(() => null),
    );
    near(
      expectedCost,
      costs.reduce((least, cost) => Math.min(least, cost)),
    );
    assert.ok(expectedCost <= ownOrder.expectedCost + 1e-12);
    firsts.add(first);
  }
  assert.equal(firsts.size, 5);
});

test("a strategy's tree accounts for everyone, and for its errors", () => {
  const leaves = (node) => (node.test === null ? [node] : node.results.flatMap(leaves));
  for (let run = 0; run < 50; run++) {
    const { tree, pMissed, pNeedless, pUnresolved } = bayeside.strategy(randomScenario(run % 2 === 0));
    const total = (decision, weigh) =>
      sum(
        leaves(tree)
          .filter((leaf) => leaf.decision === decision)
          .map((leaf) => leaf.share * weigh(leaf.probability)),
      );
    near(sum(leaves(tree).map((leaf) => leaf.share)), 1);
    near(
      total('rule-out', (p) => p),
      pMissed,
    );
    near(
      total('treat', (p) => 1 - p),
      pNeedless,
    );
    near(
      total('test', () => 1),
      pUnresolved,
    );
  }
});

test("derived thresholds follow Pauker and Kassirer's formulas", () => {
  const { thresholds, decision } = bayeside.evaluate({
    prior: 0.3,
    tests: [{ sensitivity: 0.9, specificity: 0.8 }],
    thresholds: { benefit: 4, harm: 1, testHarm: 0.1 },
  });
  near(thresholds.test, 0.3 / 3.8);
  near(thresholds.treat, 0.7 / 1.2);
  assert.equal(decision, 'test');
});

test("one test's interval is Mercaldo's", () => {
  const [tp, fn, fp, tn] = [240, 178, 87, 288];
  const logOdds = Math.log((0.03 / 0.97) * (tp / (tp + fn) / (fp / (fp + tn))));
  const margin = 1.959963984540054 * Math.sqrt(fn / tp / (tp + fn) + tn / fp / (fp + tn));
  const { interval } = bayeside.evaluate({ prior: 0.03, tests: [{ counts: { tp, fn, fp, tn }, result: 'positive' }] });
  near(interval.low, 1 / (1 + Math.exp(margin - logOdds)));
  near(interval.high, 1 / (1 + Math.exp(-margin - logOdds)));
});

test('rivals share the probability with something else, and information is the expected fall in entropy', () => {
  const entropy = (chances) => -sum(chances.map((chance) => chance * Math.log2(chance)));
  const scaled = (weights) => weights.map((weight) => weight / sum(weights));
  for (let run = 0; run < 100; run++) {
    const priors = scaled([rate(), rate(), rate()]);
    const [seen, unseen] = [
      [rate(), rate(), rate()],
      [rate(), rate(), rate()],
    ];
    const { posteriors, next } = bayeside.differential({
      diseases: [
        { name: 'A', prior: priors[0] },
        { name: '__proto__', prior: priors[1] },
      ],
      findings: [
        { given: seen.slice(0, 2), other: seen[2], result: 'absent' },
        { name: 'x', given: unseen.slice(0, 2), other: unseen[2] },
      ],
    });
    const expected = scaled(priors.map((prior, index) => prior * (1 - seen[index])));
    assert.deepEqual(Object.keys(posteriors), ['A', '__proto__', 'Something else']);
    Object.values(posteriors).forEach((posterior, index) => near(posterior, expected[index]));
    const branches = [(chance) => chance, (chance) => 1 - chance].map((of) =>
      expected.map((chance, index) => chance * of(unseen[index])),
    );
    near(next[0].information, entropy(expected) - sum(branches.map((branch) => sum(branch) * entropy(scaled(branch)))));
  }
});

test('diseases that can coexist each use their own ratios', () => {
  const { posteriors } = bayeside.differential({
    coexist: true,
    diseases: [
      { name: 'A', prior: 0.5 },
      { name: 'B', prior: 0.75 },
    ],
    findings: [{ lrPositive: [9, 3], lrNegative: [0.1, 0.5], result: 'present' }],
  });
  near(posteriors.A, 0.9);
  near(posteriors.B, 0.9);
});

test('bad work-ups and differentials are refused with the cause', () => {
  const one = { sensitivity: 0.9, specificity: 0.9 };
  const thresholds = { test: 0.1, treat: 0.9 };
  const half = { name: 'A', prior: 0.5 };
  for (const [call, input, code, message] of [
    ['strategy', { prior: 0.5, tests: [one] }, 'invalid-input', /thresholds/],
    ['strategy', { prior: 0.5, tests: Array(13).fill(one), thresholds }, 'too-large', /at most 12/],
    [
      'evaluate',
      { prior: 0.5, tests: [one, one], dependence: [{ tests: [0, 1], sick: 0.2, well: 0 }] },
      'invalid-input',
      /from −0.01 to 0.09/,
    ],
    [
      'differential',
      { diseases: [half], findings: [{ name: 'x', given: [0.5], result: 'present' }] },
      'invalid-input',
      /x has a blank for Something else/,
    ],
    ['differential', { diseases: [half, half] }, 'invalid-input', /“A” is there twice/],
    ['differential', { diseases: [half, { prior: 0.7 }] }, 'invalid-input', /120%/],
    ['differential', { diseases: Array(101).fill(half) }, 'too-large', /at most 100/],
  ])
    assert.throws(() => bayeside[call](input), { code, message });
});
