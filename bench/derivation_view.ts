// Times learning a network in the Data view, in Chromium.

import { writeFileSync } from 'node:fs';
import type { Browser } from 'playwright-core';
import { freshLibrary } from './fresh_library.ts';
import { randomNetwork } from './inputs.ts';
import { cpuPer, medianOf, open, tablet, type Figure } from './probe.ts';

async function deriving(browser: Browser, patients: number): Promise<Figure[]> {
  const { library } = await freshLibrary();
  const table = library.readNetwork(randomNetwork(15)).simulate({ patients, missing: 0.02 });
  const columns = table.columns.map((name) => table.column(name));
  const rows = Array.from({ length: patients }, (_, row) => columns.map((cells) => cells[row]));
  writeFileSync('build/patients.csv', [table.columns, ...rows].join('\n'));

  const page = await open(browser, tablet, `study=${encodeURIComponent('{"source":"file"}')}`);
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.locator('#open-patients').click()]);
  await chooser.setFiles('build/patients.csv');
  await page.locator('#rows-used').waitFor();
  const [time, stall] = await page.evaluate(async () => {
    const start = performance.now();
    let longest = 0;
    document.getElementById('task-1')?.click();
    while (!document.getElementById('learnt-summary')) {
      const last = performance.now();
      await new Promise((done) => setTimeout(done));
      longest = Math.max(longest, performance.now() - last);
    }
    return [performance.now() - start, longest];
  });
  const { x = 0, y = 0 } = (await page.locator('#risk-limit-handle').boundingBox()) ?? {};
  await page.mouse.move(x + 22, y + 22);
  await page.mouse.down();
  const costs = await cpuPer(page, (change) => page.mouse.move(x + 30 + ((change * 37) % 200), y + 22));
  await page.close();
  const name = `${patients.toLocaleString('en')} patients`;
  return [
    { name: `learn and validate on ${name}, 15 columns (ms)`, value: time },
    { name: `learn and validate on ${name}: longest stall, with drawing (ms)`, value: stall },
    {
      name: `drag the low-risk cut-off, ${name}: median (ms)`,
      value: medianOf(costs),
    },
  ];
}

export async function timeDerivationView(browser: Browser): Promise<Figure[]> {
  const figures = [];
  for (const patients of [300, 10_000, 100_000]) figures.push(...(await deriving(browser, patients)));
  return figures;
}
