import assert from 'node:assert/strict';
import { test } from 'node:test';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { serveSite } from '../support/site.mjs';
import {
  button,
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
} from './harness.mjs';

test('Share gives the link, its QR code, and embed code that does what its preview shows', async (t) => {
  const site = await serveSite(t);
  const page = await newPage({ permissions: ['clipboard-read', 'clipboard-write'], colorScheme: 'dark' });
  await page.goto(`${site.pageUrl}?token=secret#prior=0.5`);
  await button(page, 'Share').click();
  const link = `${site.pageUrl}#prior=0.5&sens=0.8&spec=0.9`;
  await expectValue(field(page, 'Link'), link);
  const { data, width, height } = PNG.sync.read(await page.getByRole('img', { name: 'QR code' }).screenshot());
  assert.equal(jsQR(data, width, height).data, link);

  const title = '"><script>&amp;';
  await field(page, 'Title').fill(title);
  await page.getByRole('checkbox', { name: 'Nomogram' }).uncheck();
  await page.getByRole('radio', { name: 'Light' }).click();
  await eventually(async () =>
    assert.match(await field(page, 'Link').inputValue(), /figures=tree,frequencies,curve,track[a-z,-]*&theme=light/),
  );
  await button(page, 'Copy embed code').click();
  await expectText(page.getByRole('status'), /^Copied/);
  site.files['/index.html'] = await page.evaluate(() => navigator.clipboard.readText());
  const course = await page.context().newPage();
  await course.goto(site.origin);

  for (const host of [course, page]) {
    await host.bringToFront();
    const frame = host.frameLocator('iframe');
    await frame.getByRole('heading', { name: title }).waitFor();
    await expectPainted(frame.getByRole('status'), '#ffffff');
    assert.equal(await figure(frame, 'Nomogram').count(), 0);
  }
  await button(course.frameLocator('iframe'), 'Enlarge Probability tree').click();
  assert.equal(
    (await downloadFrom(button(course.frameLocator('iframe'), 'Download Probability tree as PNG'))).name,
    'bayeside-tree.png',
  );
});

test('a link too long for a QR code says so, and a refused copy leaves the text selected', async () => {
  const page = await open(`condition=${'肺'.repeat(900)}`);
  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error())).name);
  await button(page, 'Share').click();
  await page.getByRole('img', { name: 'too long for a QR code' }).waitFor();
  await button(page, 'Copy link').click();
  await expectText(page.getByRole('alert'), /copy it by hand/);
  assert.ok(
    await field(page, 'Link').evaluate((text) => text.selectionEnd - text.selectionStart === text.value.length),
  );
});

test('every figure downloads as SVG and as a sharp PNG, and the table as CSV', async () => {
  const page = await open('condition=h%C3%A9patite');
  await button(page, 'Share').click();
  for (const name of ['Probability tree', 'Natural frequencies', 'Nomogram', 'Post-test against pre-test']) {
    const svg = (await downloadFrom(button(page, `Download ${name} as SVG`))).bytes.toString();
    assert.match(svg, new RegExp(`^<svg.*<title>${name}</title>.*7\\.5%`, 's'));
    const png = PNG.sync.read((await downloadFrom(button(page, `Download ${name} as PNG`))).bytes);
    assert.equal(png.width, 3 * svg.match(/width="(\d+)"/)[1]);
    for (const colour of ['c24e00ff', '566270ff']) assert.ok(png.data.includes(colour, 'hex'));
  }
  const csv = (await downloadFrom(button(page, 'Download Natural frequencies as CSV'))).bytes.toString();
  assert.ok(csv.startsWith('\uFEFFResult,With hépatite,Without hépatite,All\r\nPositive,80,990,1070\r\n'));
});

test('printing gives a handout of vector figures without the controls, in any theme', async () => {
  const page = await open('', { colorScheme: 'dark' });
  const pdf = (await page.pdf()).toString('latin1');
  assert.doesNotMatch(pdf, /\/Subtype \/Image/);
  assert.equal(pdf.match(/\/Type \/Page\b/g).length, 2);
  await page.emulateMedia({ media: 'print' });
  assert.equal(await page.getByRole('img').count(), 4);
  assert.equal(await page.getByRole('button').count(), 0);
  await expectPainted(page.getByRole('heading', { name: '7.5% chance' }), '#ffffff');
});

test('Present shows one large figure at a time, and the tree level by level', async () => {
  const page = await open('', { viewport: { width: 1920, height: 1080 } });
  await button(page, 'Present').click();
  const groups = () => page.getByRole('figure').getByRole('button');
  assert.equal(await groups().count(), 0);
  await page.keyboard.press('ArrowRight');
  assert.equal(await groups().count(), 2);
  assert.equal(await page.getByRole('status').count(), 0);
  await page.keyboard.press('PageDown');
  await expectAnswer(page, /^7\.5%/);
  assert.ok((await groups().last().boundingBox()).height > 100);
  assert.ok(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight));
  await button(page, 'Next').click();
  await figure(page, 'Natural frequencies').waitFor();
  assert.equal(await page.getByRole('figure').count(), 1);
  await page.keyboard.press('Escape');
  assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), 'Present');
});
