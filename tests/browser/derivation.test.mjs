import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../../dist/lib/bayeside.mjs';
import { corpusText, needsCorpus } from '../support/corpus.mjs';
import {
  button,
  centreOf,
  chooseFile,
  colours,
  downloadFrom,
  eventually,
  expectPainted,
  expectText,
  expectValue,
  field,
  figure,
  open,
  phone,
  pick,
  swipe,
  tab,
} from './harness.mjs';

const { examples, readNetwork, readTable, validateNetwork } = await load();
const fileView = `study=${encodeURIComponent('{"source":"file"}')}`;
const answer = (page) => page.locator('#status');

function simulatedCsv(patients, seed) {
  const network = readNetwork(examples().find((each) => each.id === 'learn-clots').network);
  const table = network.simulate({ patients, seed, missing: 0.03 });
  const columns = table.columns.toReversed().map((name) => [name.replace('Clot', 'disease'), ...table.column(name)]);
  return columns[0].map((_, row) => columns.map((cells) => cells[row]).join(';')).join('\n');
}

async function learnFrom(text, options) {
  const page = await open(fileView, options);
  await chooseFile(page, 'Open a file', 'patients.csv', Buffer.from(text));
  await pick(page, 'What to do with the file', 'Learn a network');
  return page;
}

// From the file to a test, with the library's figures for the same file at each step.
async function walkThrough(text) {
  const expected = validateNetwork(readTable(text), { truth: 'disease', positive: 'yes', lowRisk: 0.07 });
  const { tp, fn, fp, tn } = expected.lowRisk.counts;
  const page = await learnFrom(text);
  await page.getByText('A learnt arc is not a cause').waitFor();
  await field(page, 'Low risk is under').fill('7');
  await expectText(answer(page), new RegExp(`a risk under 7%: ${fn + tn} of ${tp + fn + fp + tn}\\.`));
  await expectPainted(figure(page, 'Low risk in 10,000 people'), colours.fp, 0.01);
  const candidates = figure(page, 'Candidates').getByRole('rowheader');
  assert.deepEqual(await candidates.allTextContents(), ['Naive Bayes', 'Tree-augmented', 'Search by BIC']);

  const { bytes } = await downloadFrom(button(page, 'Download predictions (CSV)'));
  const risks = readTable(String(bytes)).column('Risk').slice(0, expected.risks.length);
  assert.equal(risks.length, expected.risks.length);
  assert.ok(risks.every((risk, row) => Math.abs(risk - expected.risks[row]) < 1e-12));

  const patient = page.getByRole('button', { name: /^Row \d+: risk/ }).nth(1);
  const [risk] = /[\d.]+%/.exec(await patient.getAttribute('aria-label'));
  await patient.click();
  await expectText(answer(page), new RegExp(`^${risk}`));
  await page.getByText('They stay out of links').waitFor();
  await eventually(() => assert.match(page.url(), /network=/));
  const other = await open(new URL(page.url()).hash.slice(1));
  await expectText(answer(other), /Tap what you found/);
  assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /findings/);

  await tab(page, 'Data').click();
  await button(page, 'Use this test').click();
  await expectValue(field(page, 'True negatives'), String(tn));
  await expectValue(field(page, 'False negatives'), String(fn));
}

test('a rule is derived, validated, exported and used, on the Cleveland patients', needsCorpus, () =>
  walkThrough(corpusText('data/heart-cleveland.csv')),
);

test('a rule is derived, validated, exported and used, on simulated patients', () => walkThrough(simulatedCsv(600, 1)));

test('a second file judges the rule, and one that does not match is named', async () => {
  const page = await learnFrom(simulatedCsv(400, 1));
  await page.getByRole('combobox', { name: 'Judge on' }).selectOption('A second file');
  await expectText(answer(page), /Open the second file/);
  const second = simulatedCsv(300, 2);
  await chooseFile(page, 'Open the second file', 'wrong.csv', Buffer.from(second.replace('Wheeze', 'Stridor')));
  await expectText(answer(page), /Second file: .*no column “Wheeze”/);
  await chooseFile(page, 'Open the second file', 'later.csv', Buffer.from(second));
  await page.getByText('These patients are from later.csv').waitFor();
});

test('long work shows progress, and cancelling it keeps the file and the choices', async () => {
  const page = await learnFrom(simulatedCsv(60_000, 1));
  await page.getByRole('progressbar', { name: 'Learning and validating…' }).waitFor();
  await button(page, 'Cancel').click();
  await button(page, 'Work it out').waitFor();
  for (const name of ['Tree-augmented', 'Search by BIC']) await page.getByRole('checkbox', { name }).click();
  await page.getByText('Naive Bayes, learnt from 60,000 patients').waitFor();
});

test('the example says that it is simulated, and a finger drags its cut-off', async () => {
  const page = await open('example=learn-clots', phone);
  await expectText(answer(page), /^98\.3%.*a risk under 2%: 466 of 1,000/);
  await page.getByText('This says nothing about real ones').waitFor();
  const grip = page.locator('#risk-limit-handle');
  await grip.scrollIntoViewIfNeeded();
  await swipe(page, await centreOf(grip), { x: 55, y: 0 });
  await expectText(answer(page), /a risk under [12]\d%/);
  await page.getByText('Optimistic: the cut-off was chosen').waitFor();
});

test('a drawn network simulates patients and learns its chances from them', async () => {
  const page = await open('view=network');
  await button(page, 'Simulate patients').click();
  await page.getByText('learnt from 1,000 patients').waitFor();
  await tab(page, 'Network').click();
  await button(page, 'Learn its chances from patients').click();
  await page.getByText('Your network, learnt from').waitFor();
  await button(page, 'Open the network').click();
  await button(page, 'Edit Radiograph').click();
  await page.getByText(/^Pneumonia:\syes \(\d{3} patients\)$/).waitFor();
});

test('a network that a learnt one replaces stays in the recent work', async () => {
  const page = await open('view=network');
  await button(page, 'New network').click();
  await page.locator('#node-name').fill('Quinsy');
  await button(page, 'Add node').click();
  const holders = () => page.evaluate(() => Object.values(localStorage).map((entry) => entry.includes('Quinsy')));
  await eventually(async () => assert.deepEqual(await holders(), [true]));
  await tab(page, 'Data').click();
  await page.getByRole('radio', { name: 'Patient file' }).click();
  await button(page, 'No file? Learn from simulated patients').click();
  await button(page, 'Open the network').click();
  await eventually(async () => assert.deepEqual((await holders()).sort(), [false, true]));
});

test('the focus returns to the button once a file is open', async () => {
  const page = await open(fileView);
  await chooseFile(page, 'Open a file', 'patients.csv', Buffer.from(simulatedCsv(300, 1)));
  await page.locator('#rows-used').waitFor();
  await eventually(async () => assert.equal(await page.evaluate(() => document.activeElement.id), 'open-patients'));
});
