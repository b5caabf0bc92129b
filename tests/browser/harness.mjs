import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { after, afterEach } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { PNG } from 'pngjs';
import { shareIn } from '../support/pixels.mjs';

export const pageUrl = new URL('../../dist/index.html', import.meta.url).href;
export const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
export { colours } from '../support/pixels.mjs';

// Only a failing test waits this long, so it is set for the slowest shared machine.
const patienceMilliseconds = 60_000;

export const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const pageErrors = [];
export const takePageErrors = () => pageErrors.splice(0);
after(() => browser.close());
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(takePageErrors(), []);
});

export async function newPage(options = {}) {
  const context = await browser.newContext({ viewport: { width: 1180, height: 820 }, ...options });
  context.setDefaultTimeout(patienceMilliseconds);
  context.on('weberror', (error) => pageErrors.push(error.error().message));
  return context.newPage();
}

export function ready(page) {
  return page.getByRole('tab').or(page.getByRole('status')).first().waitFor();
}

export async function open(fragment = '', options = {}) {
  const page = await newPage(options);
  await page.goto(`${pageUrl}#${fragment}`);
  await ready(page);
  return page;
}

export const field = (page, name) => page.getByRole('textbox', { name, exact: true });
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const figure = (page, name) => page.getByRole('figure', { name, exact: true });

/** Retries an assertion, since the page answers on its next frame. */
export async function eventually(check) {
  for (const deadline = Date.now() + patienceMilliseconds; ; await sleep(30)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export const expectText = (locator, pattern) =>
  eventually(async () => assert.match(await locator.textContent(), pattern));
export const expectValue = (locator, value) => eventually(async () => assert.equal(await locator.inputValue(), value));
export const expectAnswer = (page, pattern) => expectText(page.getByRole('status'), pattern);

/** The name and the bytes of the file that pressing `control` downloads. */
export async function downloadFrom(control) {
  const [download] = await Promise.all([control.page().waitForEvent('download'), control.click()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()), download };
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The share of an element's pixels, on screen, that have a colour. */
export async function shareOf(locator, colour) {
  return shareIn(PNG.sync.read(await locator.screenshot()), colour);
}

export const expectPainted = (locator, colour, least = 0.5) =>
  eventually(async () => assert.ok((await shareOf(locator, colour)) > least, `${locator} lacks ${colour}`));

export async function swipe(page, from, by) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', [from]);
  for (let step = 1; step <= 8; step++)
    await touch('touchMove', [{ x: from.x + (by.x * step) / 8, y: from.y + (by.y * step) / 8 }]);
  await touch('touchEnd', []);
}

export const tab = (page, name) => page.getByRole('tab', { name });
export const pick = (page, group, name) =>
  page.getByRole('radiogroup', { name: group }).getByRole('radio', { name }).click();

export function paste(locator, text) {
  return locator.evaluate((element, cells) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', cells);
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

export async function chooseFile(page, opener, name, buffer) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, opener).click()]);
  await chooser.setFiles({ name, mimeType: 'text/plain', buffer });
}
