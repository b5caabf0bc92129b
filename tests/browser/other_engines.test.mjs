// The main path in Firefox and WebKit, through WebDriver. scripts/test gives them a display.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { Builder, By, Key, Origin, until } from 'selenium-webdriver';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { colours, shareIn } from '../support/pixels.mjs';
import { serveSite } from '../support/site.mjs';

const engines = {
  Firefox: {
    program: process.env.GECKODRIVER,
    capabilities: {
      browserName: 'firefox',
      'moz:firefoxOptions': { binary: process.env.FIREFOX, prefs: { 'webgl.force-enabled': true } },
    },
  },
  WebKit: { program: process.env.WEBKITDRIVER, capabilities: { browserName: 'MiniBrowser' } },
};

async function start(t, { program, capabilities }) {
  const port = await findFreePort();
  const service = new DriverService(program, { loopback: true, port, args: [`--port=${port}`] });
  const driver = new Builder()
    .disableEnvironmentOverrides()
    .usingServer(await service.start())
    .withCapabilities(capabilities)
    .build();
  t.after(() => driver.quit().finally(() => service.kill()));
  await driver.manage().window().setRect({ width: 1240, height: 960 });
  return driver;
}

for (const [name, engine] of Object.entries(engines))
  test(
    `${name} opens the page, types, drags and paints`,
    { skip: !engine.program && `${name} is not installed`, timeout: 120_000 },
    async (t) => {
      const site = await serveSite(t);
      const driver = await start(t, engine);
      const find = (selector) => driver.wait(until.elementLocated(By.css(selector)), 20_000);
      const answer = () => driver.executeScript(() => document.querySelector('[role=status]')?.textContent ?? '');
      const expectAnswer = (pattern) =>
        driver.wait(async () => pattern.test(await answer()), 20_000, `No answer like ${pattern}`);
      await driver.get(`${site.pageUrl}#theme=light`);
      await expectAnswer(/^7\.5%/);

      await (await find('[aria-label="Pre-test probability"]')).click();
      await driver
        .actions()
        .keyDown(Key.CONTROL)
        .sendKeys('a')
        .keyUp(Key.CONTROL)
        .sendKeys('1 in 22', Key.BACK_SPACE, Key.ENTER)
        .perform();
      await expectAnswer(/^89%/);
      const handle = await find('[aria-label="Pre-test probability handle"]');
      await driver
        .actions()
        .move({ origin: handle })
        .press()
        .move({ origin: Origin.POINTER, y: -20 })
        .move({ origin: Origin.POINTER, y: -40 })
        .release()
        .perform();
      await driver.wait(async () => parseFloat(await answer()) < 70, 20_000, 'The drag changed nothing');

      assert.ok(await (await find('canvas')).isDisplayed(), 'It fell back to SVG');
      const leaf = await find('#tree [aria-label$="false positives"]');
      await driver.wait(
        async () => shareIn(PNG.sync.read(Buffer.from(await leaf.takeScreenshot(), 'base64')), colours.fp) > 0.5,
        20_000,
        'The tree is not painted',
      );
    },
  );
