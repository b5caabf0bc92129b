import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { PNG } from 'pngjs';
import { newFolder } from '../support/consumer.mjs';
import { serveSite } from '../support/site.mjs';
import {
  button,
  colours,
  downloadFrom,
  eventually,
  expectAnswer,
  expectPainted,
  expectValue,
  field,
  figure,
  newPage,
  open,
  pageUrl,
  phone,
  ready,
} from './harness.mjs';

async function visit(site) {
  const page = await newPage();
  await page.goto(site.pageUrl);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => true));
  await eventually(async () =>
    assert.equal(await page.evaluate(async () => (await navigator.serviceWorker.ready).active.state), 'activated'),
  );
  return page;
}

const leaf = (page) => figure(page, 'Probability tree').getByRole('button', { name: /true positives/ });

test('after one visit, from a sub-path, it opens with the server stopped', async (t) => {
  const site = await serveSite(t);
  const page = await visit(site);
  site.stop();
  for (const address of ['', 'index.html?from=course']) {
    const later = await page.context().newPage();
    await later.goto(`${site.pageUrl}${address}#prior=0.5&sens=0.9&spec=0.9`);
    await expectAnswer(later, /^90%/);
  }
});

test('the manifest is valid, stays in the sub-path, and has the icons that it names', async (t) => {
  const site = await serveSite(t);
  const page = await visit(site);
  const { url, errors, data } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
  assert.deepEqual(errors, []);
  const manifest = JSON.parse(data);
  assert.equal(new URL(manifest.start_url, url).href, `${site.pageUrl}index.html`);
  for (const { src, sizes } of manifest.icons) {
    const { width, height } = PNG.sync.read(await (await page.request.get(new URL(src, url).href)).body());
    assert.equal(`${width}x${height}`, sizes);
  }
  assert.ok(site.requests.every((path) => path.startsWith('/course/bayeside/')));
});

test('a new version leaves the page in use alone, and arrives on a later visit', async (t) => {
  const site = await serveSite(t);
  const page = await visit(site);
  await page.reload();
  await field(page, 'Sensitivity').fill('1 in');
  const built = (name) => readFile(new URL(name, pageUrl), 'utf8');
  site.files['/course/bayeside/index.html'] = (await built('index.html')).replace('<title>', '<title>Next ');
  site.files['/course/bayeside/bayeside-worker.js'] = (await built('bayeside-worker.js')).replace(
    /(index\.html",revision:")/,
    '$1next',
  );
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  const later = await page.context().newPage();
  await eventually(async () => {
    await later.goto(site.pageUrl);
    assert.match(await later.title(), /^Next /);
  });
  assert.doesNotMatch(await page.title(), /^Next /);
  await expectValue(field(page, 'Sensitivity'), '1 in');
});

test('the copy saved for offline use opens alone on its scenario, and can save another', async (t) => {
  const folder = newFolder(t);
  const condition = '"></html><script>x';
  let page = await open(`prior=0.5&condition=${encodeURIComponent(condition)}`);
  for (const name of ['first.html', 'second.html']) {
    await button(page, 'Save').click();
    await (await downloadFrom(button(page, 'Save for offline use'))).download.saveAs(join(folder, name));
    page = await newPage({ offline: true });
    await page.goto(pathToFileURL(join(folder, name)).href);
    await expectAnswer(page, /^89%/);
    await expectValue(field(page, 'Condition'), condition);
  }
});

test('an iPad is told about the Home Screen instead', async () => {
  const page = await newPage({
    userAgent: 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/17.0 Safari/605.1.15',
  });
  await page.addInitScript(() => Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 }));
  await page.goto(pageUrl);
  await button(page, 'Save').click();
  await page.getByText('Add to Home Screen').waitFor();
  assert.equal(await button(page, 'Save for offline use').count(), 0);
});

test('rotation and a soft keyboard keep the focus and half-typed text', async () => {
  const page = await open('', phone);
  await field(page, 'Sensitivity').fill('1 in');
  for (const [width, height] of [
    [360, 380],
    [740, 360],
    [1180, 820],
  ]) {
    await page.setViewportSize({ width, height });
    await eventually(async () => assert.ok((await page.locator('canvas').boundingBox()).width === width));
  }
  await page.keyboard.type(' 2');
  await expectAnswer(page, /^4\.8%/);
});

test('a pinch redraws the canvas sharp', async () => {
  const page = await open('', phone);
  await (await page.context().newCDPSession(page)).send('Emulation.setPageScaleFactor', { pageScaleFactor: 2 });
  await eventually(async () => assert.equal(await page.locator('canvas').evaluate((canvas) => canvas.width), 1440));
  await expectAnswer(page, /^7\.5%/);
});

test('a lost context shows SVG, and is painted again once restored', async () => {
  const page = await open();
  const loser = await page.evaluateHandle(() =>
    document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context'),
  );
  await loser.evaluate((extension) => extension.loseContext());
  await page.locator('canvas').waitFor({ state: 'hidden' });
  await expectPainted(leaf(page), colours.tp);
  await loser.evaluate((extension) => extension.restoreContext());
  await page.locator('canvas').waitFor();
  await expectPainted(leaf(page), colours.tp);
  await expectPainted(field(page, 'Sensitivity'), '#1c2530', 0.002);
});

test('without WebGL the same controls work on SVG figures', async () => {
  const page = await newPage();
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(pageUrl);
  await ready(page);
  await field(page, 'Pre-test probability').fill('50');
  await page.locator('#fallback').getByText('4,000', { exact: true }).first().waitFor();
  await expectPainted(leaf(page), colours.tp);
});
