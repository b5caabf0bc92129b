// Times the page in Chromium.

import { writeFileSync } from 'node:fs';
import { chromium, type Browser, type Page } from 'playwright-core';
import { timeDerivationView } from './derivation_view.ts';
import { differential, patients, workup } from './inputs.ts';
import { timeNetworkView } from './network_view.ts';
import { changes, cpuPer, installProbe, medianOf, open, phone, tablet, type Cost, type Figure } from './probe.ts';
import { quantile } from './statistics.ts';

const workupLink = (tests: number, done = 0): string =>
  String(new URLSearchParams({ view: 'workup', scenario: JSON.stringify(workup(0, tests, done)) }));
const differentialLink = (diseases: number, findings: number): string =>
  String(new URLSearchParams({ view: 'differential', differential: JSON.stringify(differential(diseases, findings)) }));

async function firstFrames(browser: Browser): Promise<number[]> {
  const times = [];
  for (let load = 0; load < 9; load++) {
    const page = await open(browser, tablet);
    times.push(await page.evaluate(() => performance.getEntriesByName('bayeside:ready')[0]?.startTime ?? NaN));
    await page.close();
  }
  return times;
}

async function cpuPerChange(page: Page): Promise<Cost[]> {
  await page.getByRole('textbox', { name: /^Pre-test probability$|^Finding 1, Disease 1$/ }).focus();
  return cpuPer(
    page,
    (change) => page.keyboard.insertText((0.01 * 1.031 ** ((change * 37) % changes)).toPrecision(3)),
    () => page.keyboard.press('ControlOrMeta+a'),
  );
}

// From choosing a file until its curve is on the page, and the longest time for which the page did not answer.
async function openPatients(page: Page, rows: number): Promise<Figure[]> {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.locator('#open-patients').click()]);
  const path = 'build/patients.csv';
  writeFileSync(path, patients(rows, 'narrow'));
  const waiting = page.evaluate(async () => {
    let start = 0;
    let stall = 0;
    while (!document.querySelector('#roc')) {
      const last = performance.now();
      await new Promise((done) => setTimeout(done));
      if (document.querySelector('#progress, #roc')) start ||= last;
      stall = Math.max(stall, performance.now() - last);
    }
    return { whole: performance.now() - start, stall };
  });
  await chooser.setFiles(path);
  const { whole, stall } = await waiting;
  const name = `open ${rows.toLocaleString('en')} patients`;
  return [
    { name: `${name} (ms)`, value: whole },
    { name: `${name}: longest stall (ms)`, value: stall },
  ];
}

async function dragCutoff(browser: Browser, rows: number): Promise<Figure[]> {
  const page = await open(browser, tablet, `study={"source":"${rows > 0 ? 'file' : 'curves'}"}`);
  const opening = rows > 0 ? await openPatients(page, rows) : [];
  const { x = 0, y = 0 } = (await page.locator('#cutoff-handle').boundingBox()) ?? {};
  await page.mouse.move(x + 22, y + 22);
  await page.mouse.down();
  const costs = await cpuPer(page, (change) => page.mouse.move(x - 80 + ((change * 37) % 200), y + 22));
  await page.close();
  const name = `drag a cut-off, ${rows > 0 ? `${rows.toLocaleString('en')} patients` : 'bell curves'}: median (ms)`;
  return [
    ...opening,
    {
      name,
      value: medianOf(costs),
      limit: 4,
    },
  ];
}

// From an edit until the strategy is on the page: the longest time for which the page did not answer, and the whole.
async function strategyWait(page: Page): Promise<{ stall: number; whole: number }> {
  await page.locator('#strategy-description', { hasText: /^Start with/ }).waitFor({ state: 'attached' });
  return page.evaluate(async () => {
    const field = document.querySelector<HTMLInputElement>('#prior');
    const description = document.querySelector('#strategy-description');
    const before = description?.textContent;
    const start = performance.now();
    field?.focus();
    field?.setRangeText('37%', 0, field.value.length);
    field?.dispatchEvent(new Event('input', { bubbles: true }));
    let stall = 0;
    for (let last = start; ;) {
      await new Promise((done) => setTimeout(done));
      stall = Math.max(stall, performance.now() - last);
      last = performance.now();
      const text = description?.textContent;
      if (text !== before && text?.startsWith('Start with')) return { stall, whole: last - start };
    }
  });
}

// From the press until the file is handed to the browser.
async function exportTimes(page: Page): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const count of [1000, 10_000]) {
    await page.getByRole('textbox', { name: 'Questions' }).fill(String(count));
    for (const name of ['Moodle XML', 'QTI for Canvas']) {
      const times = [];
      for (let run = 0; run < 3; run++)
        times.push(
          await page.getByRole('button', { name }).evaluate((button: HTMLElement) => {
            const start = performance.now();
            button.click();
            return performance.now() - start;
          }),
        );
      figures.push({
        name: `${name}, ${String(count)} questions: median of 3 (ms)`,
        value: quantile(times, 0.5),
        ...(count === 1000 && { limit: 200 }),
      });
    }
  }
  await page.close();
  return figures;
}

async function idleFrames(page: Page): Promise<number> {
  // Bars finish moving, and a strategy arrives.
  await page.waitForTimeout(1000);
  const before = await page.evaluate(() => window.probe.frames);
  await page.waitForTimeout(2000);
  return before < changes ? NaN : (await page.evaluate(() => window.probe.frames)) - before;
}

export async function timePage(): Promise<Figure[]> {
  const browser = await chromium.launch({ executablePath: process.env['CHROMIUM'] ?? '' });
  const loads = await firstFrames(browser);
  const figures: Figure[] = [
    { name: 'first frame, median of 9 loads (ms)', value: quantile(loads, 0.5), limit: 300 },
    { name: 'first frame, in a browser just started (ms)', value: loads[0] ?? NaN },
  ];
  let idle = 0;
  let memory = 0;
  for (const [name, options, fragment] of [
    ['tablet', tablet, ''],
    ['phone at 3×', phone, ''],
    ['100 million, pinned, working', tablet, 'n=100000000&pin.prior=0.3&working=1&condition=pneumonia'],
    ['10 tests, 5 done', tablet, workupLink(10, 5)],
    ['10 tests, none done', tablet, workupLink(10)],
    ['30 diseases × 100 findings', tablet, differentialLink(30, 100)],
  ] as const) {
    const page = await open(browser, options, fragment);
    const costs = await cpuPerChange(page);
    const times = costs.map((cost) => cost.page);
    figures.push(
      { name: `input to frame, ${name}: median (ms)`, value: quantile(times, 0.5), limit: 4 },
      { name: `input to frame, ${name}: 99th percentile (ms)`, value: quantile(times, 0.99) },
      {
        name: `whole thread, ${name}: median (ms)`,
        value: medianOf(costs, 'thread'),
      },
      {
        name: `work that follows the frame, ${name}: 90th percentile (ms)`,
        value: quantile(
          costs.map((cost) => cost.later),
          0.9,
        ),
      },
    );
    idle += await idleFrames(page);
    memory = Math.max(
      memory,
      await page.evaluate(() => window.probe.memories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0)),
    );
    await page.close();
  }
  const twelve = await open(browser, tablet, workupLink(12));
  const { stall, whole } = await strategyWait(twelve);
  figures.push(
    { name: 'strategy over 12 tests: longest stall (ms)', value: stall, limit: 100 },
    { name: 'strategy over 12 tests: from edit to tree (ms)', value: whole },
  );
  await twelve.close();
  figures.push(...(await exportTimes(await open(browser, tablet, 'view=practice'))));
  for (const rows of [0, 300, 1_000_000, 7_000_000]) figures.push(...(await dragCutoff(browser, rows)));
  const bare = await browser.newPage(tablet);
  await bare.evaluate(installProbe);
  await bare.setContent('<input aria-label="Pre-test probability">');
  const floor = await cpuPerChange(bare);
  figures.push(...(await timeNetworkView(browser)), ...(await timeDerivationView(browser)));
  await browser.close();
  return [
    ...figures,
    {
      name: 'input to frame, a page with only a field: median (ms)',
      value: medianOf(floor),
    },
    {
      name: 'whole thread, a page with only a field: median (ms)',
      value: medianOf(floor, 'thread'),
    },
    { name: 'frames while idle', value: idle, limit: 0 },
    { name: 'WebAssembly memory (MB)', value: memory / 1e6, limit: 32 },
  ];
}
