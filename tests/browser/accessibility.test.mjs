import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { button, chooseFile, eventually, expectAnswer, expectPainted, field, figure, open } from './harness.mjs';

async function expectAccessible(page) {
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const options = { iframes: false, rules: { 'target-size': { enabled: true } } };
  const { violations } = await page.evaluate((options) => window.axe.run(options), options);
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(' ')}`),
    [],
  );
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
}

for (const colorScheme of ['light', 'dark'])
  for (const [width, height] of [
    [360, 740],
    [820, 1180],
    [1440, 900],
  ])
    test(`axe finds nothing on any screen, ${colorScheme} at ${width}×${height}`, async () => {
      const page = await open('working=1&pin.prior=0.3', { colorScheme, viewport: { width, height } });
      await page.evaluate(axe.source);
      await expectAccessible(page);
      await field(page, 'Sensitivity').fill('many');
      await expectAccessible(page);
      for (const name of ['Enlarge Natural frequencies', 'Share', 'Save', 'Save in this browser', 'Present']) {
        await button(page, name).click();
        await expectAccessible(page);
      }
      await page.evaluate(() => (location.hash = 'nav=hidden&lock=all&answer=hidden'));
      await button(page, 'Show the answer').waitFor();
      await expectAccessible(page);
    });

for (const width of [360, 1180])
  test(`axe finds nothing in Work-up, the workbench or Differential, at ${width}`, async () => {
    const page = await open('view=workup', { viewport: { width, height: 820 } });
    await page.evaluate(axe.source);
    await page.getByRole('radio', { name: 'From harms' }).click();
    for (const name of ['Add a test', 'Where does it come from?']) {
      await button(page, name).click();
      await expectAccessible(page);
    }
    await page.getByRole('tab', { name: 'Differential' }).click();
    await page.getByRole('radio', { name: 'Present' }).first().click();
    await expectAccessible(page);
  });

for (const width of [360, 1180])
  test(`axe finds nothing in Data, at ${width}`, async () => {
    const page = await open('view=data', { viewport: { width, height: 820 } });
    await page.evaluate(axe.source);
    await expectAccessible(page);
    for (const name of ['Bell curves', 'Patient file']) {
      await page.getByRole('radio', { name }).click();
      // Elements that nobody sees take their new places a moment after the frame.
      await eventually(() => expectAccessible(page));
    }
    await chooseFile(
      page,
      'Open a file',
      'ward.csv',
      Buffer.from('sign,score,disease\na,1,no\nb,5,yes\na,4,no\na,9,yes\n'),
    );
    await page.getByRole('combobox', { name: 'Second finding' }).selectOption('sign');
    await figure(page, 'Two findings together').waitFor();
    await eventually(() => expectAccessible(page));
  });

for (const width of [360, 1180])
  test(`axe finds nothing in learning a network, at ${width}`, async () => {
    const page = await open('example=learn-clots', { viewport: { width, height: 820 } });
    await page.evaluate(axe.source);
    await page.getByRole('checkbox', { name: 'Compare with the patients learnt from' }).click();
    await page.getByRole('button', { name: 'Require', exact: true }).click();
    await eventually(() => expectAccessible(page));
  });

for (const width of [360, 1180])
  test(`axe finds nothing in Network, at ${width}`, async () => {
    const page = await open('view=network', { viewport: { width, height: 820 } });
    await page.evaluate(axe.source);
    for (const name of [/^Radiograph: positive,/, 'Edit Fast breathing', 'Add state']) {
      await page.getByRole('button', { name }).click();
      await eventually(() => expectAccessible(page));
    }
  });

test('the table is a real table, and each figure has its facts in words', async () => {
  const page = await open();
  const table = figure(page, 'Natural frequencies').getByRole('table');
  assert.deepEqual(await table.getByRole('columnheader').allTextContents(), [
    'Result',
    'With disease',
    'Without disease',
    'All',
  ]);
  await field(page, 'Pre-test probability').fill('50');
  const positives = table.getByRole('row').filter({ has: page.getByRole('rowheader', { name: 'Positive' }) });
  await eventually(async () =>
    assert.deepEqual(await positives.getByRole('cell').allTextContents(), ['4,000', '500', '4,500']),
  );
  for (const each of await page.getByRole('figure').all())
    assert.match(await each.textContent(), /4,000 true positives|leads to 89%/);
  const { nodes } = await (await page.context().newCDPSession(page)).send('Accessibility.getFullAXTree');
  assert.ok(nodes.some((node) => node.role?.value === 'cell' && node.name?.value === '4,000'));
});

test('the answer is announced once, when a change has settled', async () => {
  const page = await open();
  await page.evaluate(() => {
    window.spoken = [];
    const region = document.querySelector('[aria-live=polite]');
    new MutationObserver(() => region.textContent && window.spoken.push(region.textContent)).observe(region, {
      childList: true,
    });
  });
  await field(page, 'Pre-test probability').focus();
  await page.keyboard.type('33.3');
  await eventually(async () => assert.match((await page.evaluate(() => window.spoken)).join('|'), /^80%\. [^|]*$/));
});

test('Tab reaches every control, with a visible ring, and a figure explains itself on focus', async () => {
  const page = await open();
  const reached = new Set();
  for (let stop = 0; stop < 70; stop++) {
    await page.keyboard.press('Tab');
    const [id, outline] = await page.evaluate(() => [
      document.activeElement.id,
      getComputedStyle(document.activeElement).outlineStyle,
    ]);
    if (id) assert.equal(outline, 'solid', id);
    if (id === 'nomogram-title') assert.match(await page.getByRole('tooltip').textContent(), /^A straight line/);
    reached.add(id);
  }
  const controls = page
    .locator('#stage')
    .locator(
      'button:not(.part, .tab[tabindex]), input:not([type=radio]), :checked:not(option), select, [role=slider], #tree .part',
    );
  for (const id of ['nomogram-title', ...(await controls.evaluateAll((all) => all.map((each) => each.id)))])
    assert.ok(reached.has(id), id);
});

test('forced colours reach the canvas', async () => {
  const page = await open('', { forcedColors: 'active', colorScheme: 'dark' });
  await expectPainted(figure(page, 'Nomogram'), '#000000', 0.8);
  await expectPainted(figure(page, 'Probability tree').getByRole('button', { name: '80 true positives' }), '#ffffff');
});

test('at 400% zoom it is one column, with nothing fixed over it', async () => {
  const page = await open('', { viewport: { width: 320, height: 256 }, deviceScaleFactor: 4, reducedMotion: 'reduce' });
  await field(page, 'Specificity').fill('99');
  await expectAnswer(page, /^45%/);
  assert.ok(await page.evaluate(() => scrollY > 0 && document.documentElement.scrollWidth <= innerWidth));
  assert.equal(await page.locator('#floating-answer').isVisible(), false);
});
