import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  button,
  centreOf,
  colours,
  eventually,
  expectAnswer,
  expectPainted,
  expectText,
  expectValue,
  field,
  figure,
  open,
  phone,
  shareOf,
  swipe,
} from './harness.mjs';

const slider = (page, name) => page.getByRole('slider', { name, exact: true });

async function drag(page, locator, by) {
  const { x, y } = await centreOf(locator);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + by.x, y + by.y, { steps: 5 });
  await page.mouse.up();
}

test('a slider reaches 1 in 100,000 and 99.99%, and a drag is one step of undo', async () => {
  const page = await open();
  await drag(page, slider(page, 'Pre-test probability slider'), { x: -140, y: 0 });
  await expectValue(field(page, 'Pre-test probability'), '0.001%');
  await slider(page, 'Specificity slider').press('End');
  await expectValue(field(page, 'Specificity'), '99.99%');
  await button(page, 'Undo').click();
  await button(page, 'Undo').click();
  await expectAnswer(page, /^7\.5%/);
});

test('nomogram handles move by mouse and by arrow key', async () => {
  const page = await open();
  const handle = slider(page, 'Pre-test probability handle');
  const before = await centreOf(handle);
  await drag(page, handle, { x: 20, y: 80 });
  await eventually(async () => assert.ok(Math.abs((await centreOf(handle)).y - before.y - 80) < 3));
  assert.ok(parseFloat(await field(page, 'Pre-test probability').inputValue()) > 5);
  await slider(page, 'LR+ handle').press('ArrowUp');
  await button(page, 'LR+ 9').waitFor();
  await button(page, 'LR− 0.22').waitFor();
});

test('on a phone a finger drags a handle, and scrolls the page from anywhere else', async () => {
  const page = await open('', phone);
  await swipe(page, await centreOf(slider(page, 'Sensitivity slider')), { x: 0, y: -200 });
  await eventually(async () => assert.ok((await page.evaluate(() => scrollY)) > 100));
  await expectValue(field(page, 'Sensitivity'), '80%');

  await page.reload();
  const handle = slider(page, 'Pre-test probability handle');
  await handle.scrollIntoViewIfNeeded();
  const scrolled = await page.evaluate(() => scrollY);
  await swipe(page, await centreOf(handle), { x: 0, y: 60 });
  await eventually(async () => assert.ok(parseFloat(await field(page, 'Pre-test probability').inputValue()) > 5));
  assert.equal(await page.evaluate(() => scrollY), scrolled);
  const floating = page.locator('#floating-answer');
  assert.ok(await floating.isVisible());
  assert.ok((await page.getByRole('status').textContent()).startsWith(await floating.getAttribute('data-number')));
});

test('pointing at a group lights it in the other figures', async () => {
  const page = await open();
  const cell = (name) => figure(page, 'Natural frequencies').getByRole('button', { name }).first();
  await figure(page, 'Probability tree').getByRole('button', { name: '990 false positives' }).click();
  await page.mouse.move(0, 0);
  await eventually(async () => assert.equal(await shareOf(cell('80 true positives'), colours.tp), 0));
  await expectPainted(cell('990 false positives'), colours.fp);
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  await figure(page, 'Nomogram').click({ position: { x: 5, y: 5 } });
  await expectPainted(cell('80 true positives'), colours.tp);
});

test('a term has its gloss on hover, on focus and on tap', async () => {
  const page = await open();
  await button(page, 'PPV 7.5%').hover();
  await expectText(page.getByRole('tooltip'), /^Positive predictive value/);
  await button(page, 'PPV 7.5%').press('Tab');
  await expectText(page.getByRole('tooltip'), /^Negative predictive value/);
  await page.keyboard.press('Escape');
  await page.getByRole('tooltip').waitFor({ state: 'hidden' });

  const touch = await open('', phone);
  await touch.getByText('Sensitivity', { exact: true }).tap();
  await expectText(touch.getByRole('tooltip'), /^Of people with the disease/);
});

test('a figure fills the screen and comes back, keeping the focus', async () => {
  const page = await open('', phone);
  await button(page, 'Enlarge Nomogram').tap();
  await eventually(async () => assert.equal(await page.getByRole('figure').count(), 1));
  assert.ok((await figure(page, 'Nomogram').boundingBox()).height > 450);
  await page.keyboard.press('Enter');
  await eventually(async () => assert.equal(await page.getByRole('figure').count(), 4));
  const { y } = await centreOf(button(page, 'Enlarge Nomogram'));
  assert.ok(y > 0 && y < 740);
});

test('a pinned case stays beside the changed one', async () => {
  const page = await open('prior=0.001&sens=0.99&spec=0.99');
  await button(page, 'Pin to compare').click();
  await field(page, 'Pre-test probability').fill('10');
  await expectAnswer(page, /^92%/);
  await page.getByText(/^Pinned: 9\.0% chance/).waitFor();
  await expectText(
    figure(page, 'Nomogram'),
    /leads to 92%.*Pinned: From 0\.1% before the test, LR\+ 99 leads to 9\.0%/,
  );
});
