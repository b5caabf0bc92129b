import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  button,
  chooseFile,
  downloadFrom,
  eventually,
  expectAnswer,
  expectText,
  expectValue,
  field,
  figure,
  open,
  paste,
  phone,
  pick,
  ready,
  tab,
} from './harness.mjs';

test('a second test is added, decides, survives a reload and One test, and is undone', async () => {
  const page = await open('prior=0.15&sens=0.67&spec=0.78', phone);
  await tab(page, 'Work-up').tap();
  await button(page, 'Add a test').tap();
  await field(page, 'Sensitivity').fill('84');
  await field(page, 'Specificity').fill('96');
  await pick(page, 'Result of Test 2', 'Positive');
  await pick(page, 'Thresholds', 'Typed');
  await expectAnswer(page, /^92%.*Treat/);
  await tab(page, 'One test').tap();
  await expectAnswer(page, /^35%/);
  await page.keyboard.press('ArrowRight');
  await expectAnswer(page, /^92%/);
  await button(page, 'Undo').tap();
  await button(page, 'Redo').tap();
  await page.waitForTimeout(600);
  await page.reload();
  await ready(page);
  await expectAnswer(page, /^92%.*Treat/);
});

test('a branch of the tree folds, and the tree leaves as CSV', async () => {
  const page = await open('view=workup');
  await button(page, 'Add a test').click();
  const tree = figure(page, 'Probability tree');
  await eventually(async () => assert.equal(await tree.getByRole('row').count(), 8));
  await tree.getByRole('button', { expanded: true }).last().click();
  await eventually(async () => assert.equal(await tree.getByRole('row').count(), 6));
  await button(page, 'Share').click();
  const { bytes } = await downloadFrom(page.getByRole('button', { name: /Probability tree.*CSV/ }));
  assert.match(bytes.toString(), /Everyone,10000,1,0.01/);
});

test('the strategy over twelve tests arrives by itself', async () => {
  const page = await open('view=workup');
  const tests = Array.from({ length: 12 }, (_, index) => ({
    name: `T${index}`,
    sensitivity: index === 7 ? 0.99 : 0.7,
    specificity: index === 7 ? 0.99 : 0.6,
  }));
  await button(page, 'Save').click();
  await chooseFile(
    page,
    'Open a file',
    'twelve.json',
    Buffer.from(JSON.stringify({ prior: 0.4, tests, thresholds: { test: 0.1, treat: 0.9 } })),
  );
  await expectText(figure(page, 'Strategy'), /Start with T7/);
});

test("the workbench carries a group's estimates through the test, and sets the prior", async () => {
  const page = await open('prior=0.3&sens=0.9&spec=0.9');
  await button(page, 'Where does it come from?').click();
  await page.getByRole('radio', { name: 'A group’s estimates' }).click();
  await field(page, 'Estimates').fill('10\n20\n50');
  await expectText(page.locator('#group-description'), /50% to 90%/);
  await button(page, 'Use 20%').click();
  await expectValue(field(page, 'Pre-test probability'), '20%');
  await expectAnswer(page, /^69%/);
});

test('a table pasted from a spreadsheet becomes the differential', async () => {
  const page = await open('view=differential');
  await paste(field(page, 'Finding 1'), 'Sign\tFlu\t"Cold,\ncommon"\r\nPrior\t50%\t50%\r\nFever\t80%\t20%\r\n');
  await pick(page, 'Fever', 'Present');
  await expectText(page.locator('#status'), /^80%.*Cold, common/);
  await paste(field(page, 'Fever, Flu'), '60\t150');
  await expectText(page.getByRole('alert'), /Row 1, Fever, Cold, common: /);
  await expectValue(field(page, 'Fever, Flu'), '80%');
});

test('a CSV file opens with commas, semicolons and decimal commas, or as UTF-16', async () => {
  const page = await open('view=differential');
  for (const buffer of [
    Buffer.from('Finding,Flu,Cold\nPrior,50,50\n"Fever; high",12.5,20\n'),
    Buffer.from('\uFEFFClinic, 2026;;\r\n\r\nFinding;Flu;Cold\r\nPrior;50;50\r\n"Fever; high";12,5;20\r\n'),
    Buffer.from('\uFEFFFinding\tFlu\tCold\nPrior\t50\t50\nFever; high\t12.5\t20\n', 'utf16le'),
  ]) {
    await button(page, 'Clear the table').click();
    await chooseFile(page, 'Open a CSV file', 'table.csv', buffer);
    await expectValue(field(page, 'Fever; high, Flu'), '12.5%');
  }
});
