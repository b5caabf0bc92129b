import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { button, chooseFile, eventually, expectAnswer, expectText, field, open } from './harness.mjs';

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

test('a link of each kind, in format version 1, opens with its answer', async () => {
  for (const { kind, link, shows } of JSON.parse(readFileSync('tests/data/links_v1.json', 'utf8'))) {
    const page = await open(link);
    const where = shows.endsWith('%') ? page.locator('#status') : page.getByRole('main');
    await eventually(async () => assert.ok((await where.textContent()).includes(shows), kind));
    assert.equal(await page.getByRole('alert').count(), 0, kind);
    await page.close();
  }
});

test('a work-up and a differential, saved in format version 1, open with their answers', async () => {
  const page = await open();
  for (const [kind, answer] of [
    ['workup', /^8\.2%/],
    ['differential', /^76%/],
  ]) {
    await button(page, 'Save').click();
    await chooseFile(page, /^Open a/, 'saved.json', readFileSync(`tests/data/${kind}_v1.json`));
    await expectText(page.locator('#status'), answer);
  }
});

test('every link in the manual opens', async () => {
  const manual = readdirSync('docs').filter((name) => name.endsWith('.md'));
  const text = manual.map((name) => readFileSync(`docs/${name}`, 'utf8')).join('\n');
  const links = Array.from(text.matchAll(/^ {4}index\.html#(.*)$/gm), ([, link]) => link);
  assert.ok(links.length >= 6);
  for (const link of links) {
    const page = await open(link);
    assert.equal(await page.getByRole('alert').count(), 0, link);
    await page.close();
  }
});
