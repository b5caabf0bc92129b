import assert from 'node:assert/strict';
import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { newFolder } from '../support/consumer.mjs';
import { corpusPath, needsCorpus } from '../support/corpus.mjs';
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
  paste,
  phone,
  pick,
  ready,
  swipe,
  tab,
} from './harness.mjs';

const fileView = `view=data&prior=0.5&study=${encodeURIComponent('{"source":"file"}')}`;
const ward = `name,outcome,marker
Zelda,poor,7.125\nYusuf,good,1.375\nXenia,poor,5.625\nWalt,good,6.875\nVera,good,2.125\nUgo,poor,\n`;

const answer = (page) => page.locator('#status');
const openPatients = (page, content, name = 'ward.csv') =>
  chooseFile(page, /^Open (a file|another)$/, name, Buffer.from(content));
const expectRow = (page, title, heading, cells) =>
  eventually(async () => {
    const row = figure(page, title)
      .getByRole('row')
      .filter({ has: page.getByRole('rowheader', { name: heading, exact: true }) });
    assert.deepEqual((await row.getByRole('cell').allTextContents()).slice(0, cells.length), cells);
  });

test("a paper's table gives its intervals, and becomes the test in One test", async () => {
  const page = await open('view=data&prior=0.03');
  await paste(field(page, 'False positives'), '\tDisease\tNo disease\nPositive\t240\t87\nNegative\t178\t288\n');
  // Mercaldo's table, as R's bdpv has it.
  await expectText(answer(page), /^7\.1%/);
  await expectRow(page, 'How good is the test?', 'LR+', ['2.47', '2.02', '3.03', 'Log (Simel)']);
  await field(page, 'False positives').fill('0');
  await expectRow(page, 'How good is the test?', 'LR+', ['∞']);
  await field(page, 'False positives').fill('87');
  await button(page, 'Use this test').click();
  assert.equal(await tab(page, 'One test').getAttribute('aria-selected'), 'true');
  await expectValue(field(page, 'True negatives'), '288');
  await page.getByText(/95% interval: 5\.9% to 8\.6%/).waitFor();
});

test('a larger study has a smaller P and the same post-test probability', async () => {
  const page = await open('view=data&tp=12&fp=8&fn=4&tn=16');
  await field(page, 'Times as many patients').fill('100');
  await expectRow(page, 'Would a larger study help?', 'P value', ['0.022', '9e-152']);
  await expectRow(page, 'Would a larger study help?', 'Post-test probability', ['2.2%', '2.2%']);
});

test('a finger drags the cut-off, and the table, the curve and the answer follow', async () => {
  const page = await open(`study=${encodeURIComponent('{"source":"curves","curves":{"cutoffs":[50]}}')}`, phone);
  const grip = page.getByRole('slider', { name: /Cut-off/ }).and(page.locator('.grip'));
  await grip.scrollIntoViewIfNeeded();
  await expectPainted(figure(page, 'Scores and cut-off'), colours.tp, 0.01);
  await swipe(page, await centreOf(grip), { x: 55, y: 0 });
  await expectValue(field(page, 'Cut-off'), '70');
  // Three standard deviations above the well, and five sixths of one above the sick.
  await expectRow(page, 'ROC curve', '≥ 70', ['20%', '99.87%']);
  await expectRow(page, 'Counts and likelihood ratios', 'Positive', ['20%', '0.13%', '150']);
  await expectText(answer(page), /^60%/);
  await button(page, 'Simulate a study').click();
  await page
    .getByText(/after a positive simulated test/)
    .first()
    .waitFor({ state: 'attached' });
});

test('a file shows its guesses and its gaps, and its rows stay out of the link and storage', async () => {
  const page = await open(fileView);
  await openPatients(page, ward);
  assert.ok(await page.getByRole('radio', { name: 'poor (3)' }).isChecked());
  assert.ok(await page.getByRole('radio', { name: 'High scores' }).isChecked());
  await page.getByText('marker: Numbers from 1.375 to 7.125 · 1 missing').waitFor();
  await page.getByText(/Rows used: 5 of 6\. Left out: 1 without/).waitFor();
  await expectText(figure(page, 'ROC curve'), /ROC area 0\.833/);
  await page.getByRole('radio', { name: 'good (3)' }).click();
  await pick(page, /Which scores/, 'High scores');
  await button(page, 'Add a cut-off').click();
  await button(page, 'Add to Work-up').click();
  await page.getByText(/^Optimistic figures/).waitFor();
  const kept = await page.evaluate(() => decodeURIComponent(location.hash) + JSON.stringify(localStorage));
  assert.match(kept, /marker/);
  assert.doesNotMatch(kept, /Zelda|Yusuf|[1-7]\.[1368][27]5|ward\.csv/);

  await page.reload();
  await ready(page);
  await tab(page, 'Data').click();
  await page.getByText(/Open that file again/).waitFor();
  await openPatients(page, ward);
  await field(page, 'Cut-off 2').waitFor();
  assert.ok(await page.getByRole('radio', { name: 'good (3)' }).isChecked());
});

test('rows can be pasted or dropped, and a bad file leaves the open one alone', async () => {
  const page = await open(fileView);
  await paste(page.getByRole('textbox', { name: /paste rows here/ }), ward.replaceAll(',', '\t'));
  await page.getByText('Pasted rows').waitFor();
  await openPatients(page, 'PK\x03\x04', 'ward.xlsx');
  await expectText(page.getByRole('alert'), /“ward\.xlsx” could not be opened.*Save As/);
  await page.getByText('Pasted rows').waitFor();
  await tab(page, 'One test').click();
  await page.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'DROPPED.CSV'));
      dispatchEvent(new DragEvent('drop', { dataTransfer, cancelable: true }));
    },
    ward.replace('1.375', '<0.01'),
  );
  await expectText(page.getByRole('alert'), /row 3 has “<0\.01”/);
  await page.getByRole('combobox', { name: 'Read as' }).selectOption('Numbers, leaving out words');
  await page.getByText(/Rows used: 4 of 6/).waitFor();
});

test('letters that do not decode are reported, and another encoding reads them', async () => {
  const page = await open(fileView);
  await openPatients(page, Buffer.from('Größe;krank\n1,5;ja\n0,5;nein\n2;ja\n', 'latin1'));
  await expectText(page.getByRole('alert'), /could not be read/);
  await page.getByRole('combobox', { name: 'Encoding' }).selectOption('Western (Windows)');
  await button(page, 'Read it again').click();
  await page.getByText('Größe: Numbers').waitFor();
  assert.equal(await page.getByRole('alert').count(), 0);
  await openPatients(page, Buffer.from(`\uFEFF${ward}`, 'utf16le'));
  await page.getByText('marker: Numbers').waitFor();
});

test('a long file shows its progress and can be cancelled, and one past the limit is refused', async (t) => {
  const path = join(newFolder(t), 'long.csv');
  const rows = Array.from({ length: 1000 }, (_, row) => `${row % 2 ? 'yes' : 'no'},${row}\n`).join('');
  writeFileSync(path, `disease,score\n${rows.repeat(1500)}`);
  const page = await open(fileView);
  const choose = async () => {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.locator('#open-patients').click()]);
    await chooser.setFiles(path);
  };
  await openPatients(page, ward);
  // From within the page, which is sure to be in time.
  await page.evaluate(() => {
    const watch = new MutationObserver(() => {
      if (!(Number(document.querySelector('[role=progressbar]')?.ariaValueNow) > 0)) return;
      watch.disconnect();
      document.querySelector('#cancel').click();
      window.cancelled = true;
    });
    watch.observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  await choose();
  await page.waitForFunction(() => window.cancelled);
  await page.getByText('ward.csv').waitFor();
  await choose();
  await page.getByText('Rows used: 1,500,000 of 1,500,000.').waitFor();
  // Each odd score beats the even ones below it: 501 / 1,000.
  await expectText(figure(page, 'ROC curve'), /ROC area 0\.501/);
  truncateSync(path, 100_000_001);
  await choose();
  await expectText(page.getByRole('alert'), /at most 100 MB/);
});

test('the forest plot downloads as CSV, with its methods', async () => {
  const page = await open('view=data&tp=5&fp=0&fn=5&tn=10');
  await button(page, 'Share').click();
  const { bytes } = await downloadFrom(page.getByRole('button', { name: /How good.*CSV/ }));
  assert.match(bytes.toString(), /LR\+,∞,1\.631692\d+,∞,Score \(Koopman\)/);
});

test('a public study gives the area and the interval that pROC does', needsCorpus, async () => {
  const page = await open(fileView);
  await openPatients(page, readFileSync(corpusPath('data/heart-cleveland.csv')));
  await page.getByRole('combobox', { name: 'Finding', exact: true }).selectOption('thalach');
  await expectText(figure(page, 'ROC curve'), /0\.745\. 95% interval 0\.690 to 0\.801/);
  assert.ok(await page.getByRole('radio', { name: 'Low scores' }).isChecked());
});
