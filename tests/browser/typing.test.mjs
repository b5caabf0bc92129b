import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  button,
  colours,
  eventually,
  expectAnswer,
  expectText,
  expectValue,
  field,
  figure,
  open,
  shareOf,
} from './harness.mjs';

test('typing changes the answer, and the field says how it was read', async () => {
  const page = await open();
  await field(page, 'Sensitivity').click();
  await page.keyboard.type('0.9');
  await page.getByText('0.9%: 9 in 1,000 people with the disease test positive.').waitFor();
  for (let count = 0; count < 3; count++) await page.keyboard.press('Backspace');
  await page.keyboard.type('9 out of 10');
  await expectAnswer(page, /^8\.3%\. Of 1,080 people who test positive, 90 have the disease\.$/);
  await page.keyboard.press('Enter');
  await expectValue(field(page, 'Sensitivity'), '90%');
});

test('a pasted value is taken', async () => {
  const page = await open();
  await field(page, 'Test name').fill('1 in 1 000');
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('ControlOrMeta+x');
  await field(page, 'Pre-test probability').click();
  await page.keyboard.press('ControlOrMeta+v');
  await expectAnswer(page, /^0\.79%/);
});

test('a wrong value gets a sentence, stays as typed, and leaves the last good figures marked', async () => {
  const page = await open();
  await field(page, 'Specificity').click();
  await page.keyboard.type('150');
  await expectText(page.getByRole('alert'), /^Specificity: A probability cannot be above 100%/);
  await page.keyboard.press('Tab');
  await expectValue(field(page, 'Specificity'), '150');
  await expectAnswer(page, /^Not current: check Specificity\. 7\.5%/);
  assert.equal(await field(page, 'Specificity').getAttribute('aria-invalid'), 'true');
  assert.equal(await shareOf(figure(page, 'Probability tree'), colours.tp), 0);
  await field(page, 'Specificity').fill('99');
  await expectAnswer(page, /^45%/);
  assert.equal(await page.getByRole('alert').count(), 0);
});

test('with one LR the tree asks for the other, and leads to its field', async () => {
  const page = await open('prior=0.09');
  await page.getByRole('combobox', { name: 'Test given as' }).selectOption('One LR');
  await field(page, 'Likelihood ratio').fill('44');
  await expectAnswer(page, /^81%/);
  await button(page, 'Enter the other ratio').first().click();
  await page.keyboard.type('0.36');
  await expectValue(field(page, 'LR−'), '0.36');
  await expectAnswer(page, /^81%\. Of about 714 people who test positive, about 581 have/);
});

test('Tab goes through the controls and out of the page', async () => {
  const page = await open();
  const visited = [];
  do {
    await page.keyboard.press('Tab');
    visited.push(await page.evaluate(() => document.activeElement.id || document.activeElement.tagName));
  } while (visited.at(-1) !== 'SUMMARY' && visited.length < 80);
  const inOrder = ['prior', 'prior-slider', 'sens', 'spec', 'n', 'node1', 'prior-handle', 'lrpos-handle', 'SUMMARY'];
  assert.deepEqual(
    visited.filter((id) => inOrder.includes(id)),
    inOrder,
  );
});

test('undo and redo work by button and by key', async () => {
  const page = await open();
  await field(page, 'Pre-test probability').click();
  await page.keyboard.type('12.5');
  await page.getByRole('radio', { name: 'Negative' }).click();
  await expectAnswer(page, /^3\.1%/);
  await button(page, 'Undo').click();
  await expectAnswer(page, /^53%/);
  await page.keyboard.press('ControlOrMeta+z');
  await expectValue(field(page, 'Pre-test probability'), '1%');
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await button(page, 'Redo').click();
  await expectAnswer(page, /^3\.1%/);
});

test('a hostile or long name stays text and breaks no layout', async () => {
  const page = await open('', { viewport: { width: 360, height: 740 } });
  const name = '<script>alert(1)</script><img src=x> 肺炎 &amp; #'.padEnd(200, 'W');
  await field(page, 'Condition').fill(name);
  await expectAnswer(page, /have <script>alert\(1\)<\/script><img src=x> 肺炎/);
  await eventually(() => assert.match(page.url(), /WWW$/));
  await page.reload();
  await expectValue(field(page, 'Condition'), name);
  assert.equal(await page.locator('#stage script, #stage img').count(), 0);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  const drawnByBrowser = page.locator('.foreignText', { hasText: '肺炎' }).first();
  assert.equal(await drawnByBrowser.evaluate((element) => getComputedStyle(element).color), 'rgb(86, 98, 112)');
});
