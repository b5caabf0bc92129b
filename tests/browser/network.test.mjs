import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inflateRawSync } from 'node:zlib';
import { load } from '../../dist/lib/bayeside.mjs';
import { randomNetwork, tangle } from '../../bench/inputs.ts';
import {
  button,
  centreOf,
  chooseFile,
  colours,
  downloadFrom,
  eventually,
  expectAnswer,
  expectPainted,
  expectText,
  expectValue,
  field,
  figure,
  newPage,
  open,
  pageUrl,
  paste,
  phone,
  pick,
  ready,
  swipe,
  tab,
} from './harness.mjs';

const { readNetwork } = await load();
const state = (page, name) => figure(page, 'Network').getByRole('button', { name: new RegExp(`^${name}(,|$)`) });
const answer = (page) => page.getByRole('region', { name: 'Answer' });
const expectChance = (page, pattern) => expectText(answer(page).getByRole('status'), pattern);
const openFile = (page, name, text) => chooseFile(page, 'Open a network', name, Buffer.from(text));

async function drag(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 5 });
  await page.mouse.up();
}

test('a tap observes a state, and what is missing is inferred', async () => {
  const page = await open('view=network');
  await expectAnswer(page, /^20%/);
  await state(page, 'Radiograph: positive').click();
  await expectAnswer(page, /^82%.*It was 20%/);
  await state(page, 'Fast breathing: yes, 67%').waitFor();
  await page.mouse.move(0, 0);
  await expectPainted(state(page, 'Radiograph: positive'), colours.fp);
  await button(page, 'Open Fast breathing in One test').click();
  await expectValue(field(page, 'Sensitivity'), '80%');
  await expectAnswer(page, /^97%/);
  await tab(page, 'Network').click();
  await state(page, 'Radiograph: positive').click();
  await expectAnswer(page, /^20%/);
});

test('a network is built by mouse, refuses a cycle, and comes back from its link', async () => {
  const page = await open('view=network');
  await button(page, 'Add node').click();
  await page.keyboard.type('Fever <b>');
  await drag(
    page,
    await centreOf(button(page, 'Draw an arc from Pneumonia')),
    await centreOf(button(page, 'Edit Fever <b>')),
  );
  await paste(field(page, 'Chance of Fever <b>: yes, given Pneumonia: yes'), '0,6\t0,4\n0,15\t0,85');
  await state(page, 'Fever <b>: yes, 24%').click();
  await expectChance(page, /^50%/);

  await button(page, 'Draw an arc from Fever <b>').click();
  await button(page, 'End the arc at Pneumonia').click();
  await expectText(page.getByRole('alert'), /cycle.*Fever <b> → Pneumonia → Fever <b>/);

  // The address follows a tap on the network a moment later.
  const linked = () => inflateRawSync(Buffer.from(/network=([\w-]+)$/.exec(page.url())[1], 'base64url'));
  await eventually(() => assert.match(String(linked()), /"findings"/));
  const other = await open(new URL(page.url()).hash.slice(1));
  await expectAnswer(other, /^50%/);
  await state(other, 'Fever <b>: yes').waitFor();
});

test('a network is built by keyboard, with noisy-OR', async () => {
  const page = await open('view=network');
  await button(page, 'Edit Fast breathing').press('Enter');
  for (const name of ['Pneumonia', 'Radiograph']) {
    await page.getByRole('combobox', { name: 'Choose a node' }).press('ArrowDown');
    await eventually(async () => assert.equal(await page.locator('#new-cause :checked').textContent(), name));
  }
  await eventually(async () => assert.ok(await button(page, 'Add a cause').isEnabled()));
  await button(page, 'Add a cause').press('Enter');
  await pick(page, 'How to give the chances', 'Noisy-OR');
  await field(page, 'Radiograph: positive brings it about').fill('50');
  await pick(page, 'How to give the chances', 'Table');
  await expectValue(field(page, 'Chance of Fast breathing: yes, given Pneumonia: no, Radiograph: positive'), '55%');
  await page.getByRole('combobox', { name: 'Finding for Radiograph' }).selectOption('positive');
  await expectChance(page, /^82%/);
  const before = await centreOf(button(page, 'Edit Pneumonia'));
  await button(page, 'Edit Pneumonia').press('ArrowRight');
  await eventually(async () => assert.ok((await centreOf(button(page, 'Edit Pneumonia'))).x > before.x));
});

test('a bad file leaves the network alone, and a good one is downloaded again', async () => {
  const page = await open('view=network');
  await openFile(page, 'bad.net', 'net {}\nnode A { states = ("a" "b"); }\npotential (A) { data = (0.5 0.1); }');
  await expectText(page.getByRole('alert'), /bad\.net.*Line 3.*“A”.*0\.6/);
  await expectChance(page, /^20%/);
  const text = randomNetwork(40);
  await openFile(page, 'random.bif', text);
  await field(page, 'Search the nodes').fill('N37');
  await field(page, 'Search the nodes').press('Enter');
  await state(page, 'n37: s0').waitFor();
  const { name, bytes } = await downloadFrom(button(page, 'Download Network as XDSL'));
  assert.equal(name, 'bayeside-network.xdsl');
  assert.deepEqual(readNetwork(String(bytes)).infer({ n3: 's0' }), readNetwork(text).infer({ n3: 's0' }));
});

test('a network too large for a link offers a file, and survives a reload', async () => {
  const page = await newPage();
  await page.goto(`${pageUrl}#view=network`);
  await ready(page);
  await openFile(page, 'large.bif', randomNetwork(1000));
  const count = page.getByText('Nodes 1–5 of 1,000');
  await count.waitFor();
  await eventually(() => assert.equal(new URL(page.url()).hash, ''));
  await page.reload();
  await count.waitFor();
  await button(page, 'Share').click();
  await page.getByText('too large for a link').waitFor();
  const { bytes } = await downloadFrom(page.locator('#save-file'));
  assert.equal(readNetwork(JSON.parse(bytes).network.text).nodes.length, 1000);
});

test('long work shows its progress, and can be cancelled and taken up again', async () => {
  const page = await open('view=network');
  const { text, findings } = tangle(21);
  await page.evaluate(
    (network) => (location.hash = String(new URLSearchParams({ network }))),
    JSON.stringify({ text, findings }),
  );
  await page.getByRole('progressbar').waitFor();
  await button(page, 'Cancel').click();
  await button(page, 'Work it out').click();
  await page.getByRole('progressbar').waitFor();
});

test('a finger scrolls the page over a graph that fits, and pans one that does not', async () => {
  const page = await open('view=network', phone);
  const surface = page.locator('#graph-surface');
  const { x, y } = await surface.boundingBox();
  await swipe(page, { x: x + 10, y: y + 60 }, { x: 0, y: -120 });
  await eventually(async () => assert.ok((await page.evaluate(() => scrollY)) > 50));
  await button(page, 'Zoom in').tap();
  await page.locator('#graph-surface.pans').waitFor();
  await surface.scrollIntoViewIfNeeded();
  const [before, corner] = [await centreOf(button(page, 'Edit Pneumonia')), await surface.boundingBox()];
  await swipe(page, { x: corner.x + 10, y: before.y }, { x: 0, y: 40 });
  await eventually(async () =>
    assert.equal(Math.round((await centreOf(button(page, 'Edit Pneumonia'))).y - before.y), 40),
  );
  assert.equal((await surface.boundingBox()).y, corner.y);
});

test('a work-up opens as a network with the same answer', async () => {
  const page = await open('view=workup&prior=0.15&sens=0.67&spec=0.78');
  await button(page, 'Open as a network').click();
  await figure(page, 'Network').waitFor();
  await expectAnswer(page, /^35%/);
});
