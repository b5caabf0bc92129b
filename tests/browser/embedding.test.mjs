import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { serveSite } from '../support/site.mjs';
import {
  button,
  colours,
  eventually,
  expectAnswer,
  expectPainted,
  expectText,
  field,
  figure,
  newPage,
  phone,
  ready,
  swipe,
  takePageErrors,
} from './harness.mjs';

const frameTag = (fragment = '', attributes = 'sandbox="allow-scripts"') =>
  `<iframe ${attributes} width="100%" height="820" style="border:0" src="bayeside/index.html#${fragment}"></iframe>`;

async function course(t, body, { headers, options } = {}) {
  const html = `<!doctype html><meta name="viewport" content="width=device-width"><script>
    window.heard = []; addEventListener('message', ({ data }) => heard.push(data))</script>${body}`;
  const site = await serveSite(t, { files: { '/course/index.html': html }, headers });
  const page = await newPage(options);
  await page.goto(`${site.origin}/course/`);
  return { site, page, frame: page.frameLocator('iframe').first() };
}

const heard = (page, type) =>
  page.evaluate((type) => window.heard.filter((data) => (data.type ?? data.subject) === type), type);

/** `message` is a function that makes it in the course page. */
async function ask(page, message) {
  const id = await page.evaluate(
    `{ const id = Math.random(); frames[0].postMessage({ ...(${message})(), id }, '*'); id }`,
  );
  return (await page.waitForFunction((id) => window.heard.find((data) => data.id === id), id)).jsonValue();
}

const leaf = (frame) => figure(frame, 'Probability tree').getByRole('button', { name: /true positives/ });

test('it runs in a bare sandbox, under a policy without eval, and leaves the focus and the history alone', async (t) => {
  const policy =
    "default-src 'none'; frame-src 'self'; style-src 'unsafe-inline'; img-src data:; script-src 'unsafe-inline' 'wasm-unsafe-eval'";
  const { page, frame, site } = await course(t, `<input autofocus>${frameTag()}`, {
    headers: { 'content-security-policy': policy },
  });
  await ready(frame);
  assert.equal(await page.evaluate(() => document.activeElement.tagName), 'INPUT');
  const entries = await page.evaluate(() => history.length);
  await field(frame, 'Pre-test probability').fill('50');
  await expectAnswer(frame, /^89%/);
  await frame.locator('canvas').waitFor();
  await expectPainted(leaf(frame), colours.tp);
  await button(frame, 'Share').click();
  await frame.getByRole('radio', { name: 'Dark' }).click();
  await expectAnswer(frame.frameLocator('iframe'), /^89%/);
  assert.equal(await page.evaluate(() => history.length), entries);
  assert.deepEqual(
    site.requests.filter((path) => path.startsWith('/course/bay')),
    ['/course/bayeside/index.html'],
  );
});

test('where WebAssembly is forbidden, the page says so', async (t) => {
  const { frame } = await course(t, frameTag(), {
    headers: { 'content-security-policy': "script-src 'unsafe-inline'" },
  });
  await frame.getByText('on a site that allows WebAssembly').waitFor();
  for (const error of takePageErrors()) assert.match(error, /Content Security/);
});

test('the course page scrolls past it by wheel and by finger, and Tab leaves it', async (t) => {
  const body = `${frameTag('figures=none&nav=hidden')}<button>After</button><div style="height:3000px"></div>`;
  const { page, frame } = await course(t, body);
  await ready(frame);
  await eventually(async () => {
    await page.mouse.move(600, 100);
    await page.mouse.wheel(0, 300);
    assert.ok(await page.evaluate(() => scrollY > 0));
  });
  await field(frame, 'Test name').focus();
  for (let press = 0; press < 2; press++) await page.keyboard.press('Tab');
  await eventually(async () => assert.equal(await page.evaluate(() => document.activeElement.textContent), 'After'));

  const touched = await course(t, body, { options: phone });
  await ready(touched.frame);
  await eventually(async () => {
    await swipe(touched.page, { x: 100, y: 400 }, { x: 0, y: -300 });
    assert.ok(await touched.page.evaluate(() => scrollY > 0));
  });
});

test('twenty on one page all paint, and only those on screen hold a context', async (t) => {
  const { page } = await course(t, Array.from({ length: 20 }, (_, index) => frameTag(`n=${index + 1}000`)).join(''));
  await page.waitForFunction(() => window.heard.filter((data) => data.type === 'bayeside:ready').length === 20);
  const frames = page.frameLocator('iframe');
  for (const index of [0, 19, 9, 0]) {
    await page.locator('iframe').nth(index).scrollIntoViewIfNeeded();
    await frames.nth(index).locator('canvas').waitFor();
    await expectPainted(leaf(frames.nth(index)), colours.tp);
  }
  for (const index of [9, 19]) await frames.nth(index).locator('canvas').waitFor({ state: 'hidden' });
});

test('the sample course page follows its frames, and keeps an answer hidden until asked', async (t) => {
  const { page, frame } = await course(t, await readFile('docs/examples/course.html', 'utf8'));
  await frame.getByRole('heading', { name: 'How likely is the disease?' }).waitFor();
  assert.doesNotMatch(await frame.locator('#stage').ariaSnapshot(), /8\.3|990|1,080|slider|tab |Nomogram/);
  assert.equal(await field(frame, 'Sensitivity').isEditable(), false);
  await button(frame, 'Show the answer').click();
  await expectAnswer(frame, /^8\.3%/);

  await field(page.frameLocator('iframe').last(), 'Pre-test probability').fill('25');
  await expectText(page.locator('output'), /^25%$/);
  await eventually(async () => {
    const [content, window] = await frame
      .locator('html')
      .evaluate((root) => [root.querySelector('body').offsetHeight, root.clientHeight]);
    assert.ok(Math.abs(content - window) <= 1 && window !== 820);
  });
  assert.deepEqual(
    (await heard(page, 'lti.frameResize')).map(({ height }) => height),
    (await heard(page, 'bayeside:height')).map(({ height }) => height),
  );
});

test('the parent gets and sets the state, hears changes and gets SVG, and storage stays untouched', async (t) => {
  const { page, frame } = await course(t, frameTag('', ''));
  await eventually(async () => assert.equal((await heard(page, 'bayeside:ready'))[0].state.scenario.prior, 0.01));
  await ask(page, () => ({ type: 'bayeside:set-state', state: { prior: 0.5, tests: [{ lr: Infinity }] } }));
  await expectAnswer(frame, /^100%/);
  const { state } = await ask(page, () => ({ type: 'bayeside:get-state' }));
  assert.equal(state.scenario.tests[0].lr, 'Infinity');
  assert.match((await ask(page, () => ({ type: 'bayeside:get-svg', figure: 'nomogram' }))).svg, /^<svg.*>50%</s);
  await field(frame, 'Pre-test probability').fill('20');
  await eventually(async () => assert.equal((await heard(page, 'bayeside:changed')).at(-1).state.scenario.prior, 0.2));
  assert.equal(await page.evaluate(() => localStorage.length), 0);
});

test('a frame does not show stored work', async (t) => {
  const entry = JSON.stringify({ name: 'Mine', time: 1, json: '{"prior":0.5,"tests":[{"lr":3}]}' });
  const { frame } = await course(
    t,
    `<script>localStorage['bayeside:recent:1'] = ${JSON.stringify(entry)}</script>${frameTag('', '')}`,
  );
  await expectAnswer(frame, /^7\.5%/);
  await button(frame, 'Save').click();
  await button(frame, 'Save in this browser').click();
  await expectText(frame.getByRole('alert'), /blocked/);
  assert.equal(await frame.getByText(/Mine/).count(), 0);
});

test('a wrong message is refused with its cause, and only the parent is heard', async (t) => {
  const { page, frame } = await course(t, frameTag() + '<iframe srcdoc="sibling"></iframe>');
  await ready(frame);
  for (const [message, code, cause] of [
    [() => ({ type: 'bayeside:set-state', state: { prior: 90, tests: [{ lr: 2 }] } }), 'invalid-input', /^prior: /],
    [() => ({ type: 'bayeside:set-state' }), 'invalid-input', /must be an object/],
    [() => ({ type: 'bayeside:set-state', state: { version: 2 } }), 'unsupported', /version 2/],
    [() => ({ type: 'bayeside:set-state', state: { condition: 'x'.repeat(2e7) } }), 'too-large', /4,000,000 bytes/],
    [
      () => ({
        type: 'bayeside:set-state',
        state: Array(500)
          .fill(0)
          .reduce((inner) => [inner], []),
      }),
      'too-large',
      /32 levels/,
    ],
    [
      () => ({
        type: 'bayeside:set-state',
        state: Array(30)
          .fill(0)
          .reduce((inner) => [inner, inner], []),
      }),
      'too-large',
      /4,000,000 bytes/,
    ],
    [() => ({ type: 'bayeside:get-svg', figure: 'pie' }), 'invalid-input', /^figure: /],
    [() => ({ type: 'bayeside:other' }), 'invalid-input', /“bayeside:other”/],
  ]) {
    const reply = await ask(page, message);
    assert.deepEqual([reply.type, reply.code], ['bayeside:error', code]);
    assert.match(reply.message, cause);
  }
  await page
    .frames()
    .find((each) => each.url() === 'about:srcdoc')
    .evaluate(() => {
      parent.frames[0].postMessage({ type: 'bayeside:set-state', state: { prior: 0.5, tests: [{ lr: 2 }] } }, '*');
    });
  await page.waitForTimeout(200);
  assert.equal((await ask(page, () => ({ type: 'bayeside:get-state' }))).state.scenario.prior, 0.01);
});
