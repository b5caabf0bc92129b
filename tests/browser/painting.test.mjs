import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../../dist/lib/bayeside.mjs';
import {
  colours,
  eventually,
  expectAnswer,
  expectPainted,
  field,
  figure,
  newPage,
  open,
  pageUrl,
  phone,
  ready,
} from './harness.mjs';

const leaf = (page, name) => figure(page, 'Probability tree').getByRole('button', { name });

test('the page opens from disk on the first example, and asks for nothing else', async () => {
  const page = await newPage();
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(pageUrl);
  await expectAnswer(page, /^7\.5%\. Of 1,070 people who test positive, 80 have the disease\.$/);
  assert.equal(await page.evaluate(() => performance.getEntriesByName('bayeside:ready').length), 1);
  assert.deepEqual(requests, [pageUrl]);
  const footer = await page.getByRole('contentinfo').textContent();
  for (const notice of ['For teaching. Not a medical device.', 'Dear ImGui', 'SIL OPEN FONT LICENSE'])
    assert.ok(footer.includes(notice));
});

test('the canvas paints each group in its colour, where its element is', async () => {
  const page = await open();
  assert.ok(await page.locator('canvas').isVisible());
  await expectPainted(leaf(page, '80 true positives'), colours.tp);
  await expectPainted(leaf(page, '20 false negatives'), colours.fn);
  await expectPainted(leaf(page, '990 false positives'), colours.fp);
  await expectPainted(leaf(page, '8,910 true negatives'), colours.tn);
  await expectPainted(figure(page, 'Nomogram'), colours.tp, 0.002);
  await page.getByRole('radio', { name: 'Result first' }).click();
  await expectPainted(leaf(page, '990 false positives'), colours.fp);
  assert.ok(
    (await leaf(page, '990 false positives').boundingBox()).x <
      (await leaf(page, '20 false negatives').boundingBox()).x,
  );
});

test('the theme follows the system', async () => {
  const page = await open('', { colorScheme: 'dark' });
  await expectPainted(figure(page, 'Nomogram'), '#1a212a');
  await page.emulateMedia({ colorScheme: 'light' });
  await expectPainted(figure(page, 'Nomogram'), '#ffffff');
});

test('the canvas stays in register down a long page, at the density of the screen', async () => {
  const page = await open('', phone);
  assert.equal(await page.locator('canvas').evaluate((canvas) => canvas.width), 720);
  await expectPainted(page.locator('#cell2'), colours.fp);
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await expectPainted(figure(page, 'Post-test against pre-test'), colours.tp, 0.002);
});

test('a figure that was below the window during typing is current when it is reached', async () => {
  const page = await open('', { viewport: { width: 360, height: 500 } });
  await field(page, 'Pre-test probability').fill('50');
  await expectPainted(leaf(page, '4,000 true positives'), colours.tp, 0.5);
});

test('a projector gets larger type, and the controls stay in register', async () => {
  const page = await open('', { viewport: { width: 1920, height: 1080 } });
  assert.ok((await field(page, 'Sensitivity').boundingBox()).height > 50);
  await expectPainted(leaf(page, '80 true positives'), colours.tp, 0.7);
});

test('an idle page draws no frames', async () => {
  const page = await newPage();
  await page.addInitScript(() => {
    const { clear } = WebGL2RenderingContext.prototype;
    window.drawn = 0;
    WebGL2RenderingContext.prototype.clear = function (mask) {
      window.drawn++;
      clear.call(this, mask);
    };
  });
  await page.goto(pageUrl);
  await ready(page);
  await page.getByRole('radio', { name: 'By disease' }).click();
  await eventually(async () => {
    const before = await page.evaluate(() => window.drawn);
    await page.waitForTimeout(500);
    assert.ok(before > 1);
    assert.equal(await page.evaluate(() => window.drawn), before);
  });
});

test('a browser reads each SVG of the library as well-formed, with a hostile name as text', async () => {
  const { svg } = await load();
  const condition = '<script>&"\u0001]]>';
  const scenario = { prior: 0.01, condition, tests: [{ sensitivity: 0.8, specificity: 0.9 }] };
  const page = await newPage();
  for (const name of ['tree', 'frequencies', 'nomogram', 'curve']) {
    await page.goto(`data:image/svg+xml,${encodeURIComponent(svg(scenario, name))}`);
    assert.equal(await page.locator('parsererror, script').count(), 0);
    assert.ok((await page.locator('text').count()) > 10);
  }
});
