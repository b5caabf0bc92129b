import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, eventually, expectAnswer, expectText, field, open } from './harness.mjs';

test('the link holds the state, and a reload restores it', async () => {
  const page = await open();
  const entries = await page.evaluate(() => history.length);
  await field(page, 'Condition').fill('A&B = 100% + é');
  await page.getByRole('radio', { name: 'Result first' }).click();
  await button(page, 'Show the working').click();
  assert.equal(await page.evaluate(() => history.length), entries);
  await page.reload();
  await expectAnswer(page, /80 have A&B = 100% \+ é\.$/);
  assert.ok(await page.getByRole('radio', { name: 'Result first' }).isChecked());
  await page.getByText('P(+) = 0.8 × 0.01 + 0.1 × 0.99 = 0.107').waitFor();
});

test('a hand-written link opens, also in a page that is already running', async () => {
  const page = await open('prior=1%25&sens=90%&spec=0.9');
  await expectAnswer(page, /^8\.3%/);
  await page.evaluate(() => (location.hash = 'prior=0.09&lrpos=44&lrneg=0.36'));
  await expectAnswer(page, /^81%/);
});

test('a broken link says what is wrong, and stays in the address to be mended', async () => {
  const page = await open('prior=90&sens=0.9&spec=0.9');
  await expectText(page.getByRole('alert'), /prior=90: .* write 0\.9/);
  await button(page, 'Dismiss').click();
  await eventually(async () => assert.equal(await page.getByRole('alert').count(), 0));
  assert.match(page.url(), /#prior=90&/);
});

test('a result that cannot occur is explained, and NaN never shows', async () => {
  const page = await open('prior=0&sens=0.9&spec=1&working=1');
  await expectAnswer(page, /cannot occur/);
  assert.doesNotMatch(await page.locator('#stage').textContent(), /nan\b/i);
});
