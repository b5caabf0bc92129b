import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import {
  button,
  downloadFrom,
  eventually,
  expectAnswer,
  expectText,
  expectValue,
  field,
  newPage,
  open,
  pageUrl,
  ready,
} from './harness.mjs';

const prior = (page) => field(page, 'Pre-test probability');
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function inNewTab(page, fragment = '') {
  const tab = await page.context().newPage();
  await tab.goto(pageUrl + fragment);
  await ready(tab);
  return tab;
}

async function enter(page, text) {
  await prior(page).fill(text);
  await prior(page).press('Enter');
}

async function saveAs(page, name) {
  await button(page, 'Save').click();
  await field(page, 'Name').fill(name);
  await button(page, 'Save in this browser').click();
}

async function drop(page, name, content) {
  const dataTransfer = await page.evaluateHandle(
    ([name, content]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], name));
      return transfer;
    },
    [name, content],
  );
  await page.dispatchEvent('body', 'drop', { dataTransfer });
}

test('work comes back on the next visit, and a link wins without erasing it', async () => {
  const page = await open();
  await enter(page, '33');
  await expectValue(prior(await inNewTab(page, '#prior=0.5')), '50%');
  await expectValue(prior(await inNewTab(page)), '33%');
});

test('two tabs keep their own work, also under one name', async () => {
  const first = await open();
  const second = await inNewTab(first);
  await enter(first, '20');
  await enter(second, '50');
  await saveAs(first, 'Homework <b>');
  await saveAs(second, 'Homework <b>');
  await eventually(async () => assert.equal(await button(first, 'Open Homework <b>').count(), 2));
  assert.equal(await first.getByRole('button', { name: /^Open (67|89)% chance/ }).count(), 2);
  await button(second, 'Open Homework <b>').last().click();
  await expectValue(prior(second), '20%');
  await button(second, 'Undo').click();
  await expectValue(prior(second), '50%');
});

test('deleting takes two presses', async () => {
  const page = await open();
  await saveAs(page, 'Old');
  await button(page, 'Delete Old').click();
  assert.equal(Object.keys(await stored(page)).length, 1);
  await page.getByRole('button', { name: 'Sure?' }).click();
  await page.getByText('Nothing is saved here yet.').waitFor();
  assert.deepEqual(await stored(page), {});
});

test('full and blocked storage are reported, and the work stays', async () => {
  const full = await open('prior=0.5');
  await full.evaluate(() => {
    for (let size = 1 << 22, index = 0; size >= 1; index++) {
      try {
        localStorage.setItem(`other${index}`, 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await saveAs(full, 'Mine');
  await expectText(full.getByRole('alert'), /^Not saved: .* full/);

  const blocked = await newPage();
  await blocked.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('', 'SecurityError');
      },
    }),
  );
  await blocked.goto(pageUrl);
  await enter(blocked, '50');
  await saveAs(blocked, 'Mine');
  await expectText(blocked.getByRole('alert'), /^Not saved: storage is blocked/);
  await button(blocked, 'Close').click();
  await expectAnswer(blocked, /^89%/);
});

test('stored work of version 1 opens, and a later version says so and is left untouched', async () => {
  const page = await open();
  const entry = (name, time, json) => JSON.stringify({ name, time, json });
  const later = entry('Later', 2, '{"version":2}');
  const entries = {
    'bayeside:saved:1': entry('First', 1, await readFile('tests/data/scenario_v1.json', 'utf8')),
    'bayeside:recent:2': later,
    'bayeside:saved:3': '{"name":"x","time":1e99,"json":""}',
  };
  await page.evaluate((entries) => void Object.assign(localStorage, entries), entries);
  const tab = await inNewTab(page);
  await expectText(tab.getByRole('alert'), /“Later” .* format version 2/);
  for (let round = 1; round <= 12; round++) {
    await tab.evaluate((round) => (location.hash = `n=${round}00`), round);
    await expectValue(field(tab, 'People'), (100 * round).toLocaleString('en'));
    await enter(tab, '5');
  }
  const kept = await stored(tab);
  assert.equal(kept['bayeside:recent:2'], later);
  assert.equal(Object.keys(kept).length, 3 + 10);
  await button(tab, 'Save').click();
  await button(tab, 'Open First').click();
  await expectValue(field(tab, 'Test name'), 'ELISA');
});

test('a scenario file is saved, and opens by the picker and by a drop', async () => {
  const page = await open('prior=0.5&condition=grippe+%C3%A9pid%C3%A9mique');
  await button(page, 'Save').click();
  const { name, bytes } = await downloadFrom(button(page, 'Save as a file'));

  const picked = await open();
  await button(picked, 'Save').click();
  const [chooser] = await Promise.all([picked.waitForEvent('filechooser'), button(picked, 'Open a file').click()]);
  await chooser.setFiles({ name, mimeType: 'application/json', buffer: bytes });
  await expectAnswer(picked, /^89%.* grippe épidémique\.$/);

  const dropped = await open();
  await drop(dropped, name, bytes.toString());
  await expectAnswer(dropped, /^89%/);
});

test('a file that cannot be opened is named with the cause, and the work stays', async () => {
  const page = await open('prior=0.5');
  for (const [content, cause] of [
    ['{\n"prior": 0.1;\n}', /“a\.json” .* Line 2/],
    [' '.repeat(3e7), /at most 4,000,000 bytes/],
    ['['.repeat(1e5), /at most 32 levels/],
    ['{"version": 7}', /format version 7/],
  ]) {
    await drop(page, 'a.json', content);
    await expectText(page.getByRole('alert'), cause);
  }
  await expectAnswer(page, /^89%/);
});
