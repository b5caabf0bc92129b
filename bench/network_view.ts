// Times the Network view in Chromium.

import { writeFileSync } from 'node:fs';
import type { Browser, Page } from 'playwright-core';
import { corpusText, hasCorpus } from './corpus.ts';
import { randomNetwork } from './inputs.ts';
import { cpuPer, medianOf, open, tablet, type Figure } from './probe.ts';

interface Opened {
  page: Page;
  // The longest run of the page's script, and the longest time for which it did not answer.
  script: number;
  stall: number;
}

// From choosing the file until all work on it has ended.
async function withNetwork(browser: Browser, text: string): Promise<Opened> {
  const page = await open(browser, tablet, 'view=network');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.locator('#open-network').click()]);
  writeFileSync('build/network.bif', text);
  const session = await page.context().newCDPSession(page);
  await session.send('Profiler.enable');
  await session.send('Profiler.start');
  const waiting = page.evaluate(async () => {
    let stall = 0;
    for (let end = Infinity; performance.now() < end;) {
      const last = performance.now();
      await new Promise((done) => setTimeout(done));
      stall = Math.max(stall, performance.now() - last);
      if (document.querySelector('#progress') || !document.querySelector('#node-search'))
        end = performance.now() + 1000;
    }
    return stall;
  });
  await chooser.setFiles('build/network.bif');
  const stall = await waiting;
  const { nodes, samples = [], timeDeltas = [] } = (await session.send('Profiler.stop')).profile;
  const outside = nodes
    .filter(({ callFrame }) => /^\((idle|program)\)$/.test(callFrame.functionName))
    .map(({ id }) => id);
  let run = 0;
  let script = 0;
  samples.forEach((sample, index) => {
    run = outside.includes(sample) ? 0 : run + (timeDeltas[index] ?? 0) / 1000;
    script = Math.max(script, run);
  });
  return { page, script, stall };
}

function stallsOf(name: string, { script, stall }: Opened): Figure[] {
  return [
    { name: `open ${name}: longest script (ms)`, value: script, limit: 100 },
    { name: `open ${name}: longest stall, with drawing (ms)`, value: stall },
  ];
}

async function tapping(browser: Browser, name: string, text: string): Promise<Figure> {
  const { page } = await withNetwork(browser, text);
  await page.locator('#listed-4').click();
  const { x = 0, y = 0 } = (await page.locator('#state-4-0').boundingBox()) ?? {};
  await page.mouse.move(x + 20, y + 10);
  const costs = await cpuPer(
    page,
    () => page.mouse.up(),
    () => page.mouse.down(),
  );
  await page.close();
  return { name: `tap a state of ${name}: median (ms)`, value: medianOf(costs), limit: 8 };
}

async function panning(browser: Browser, nodes: number): Promise<Figure[]> {
  const opened = await withNetwork(browser, randomNetwork(nodes));
  const { page } = opened;
  const count = nodes.toLocaleString('en');
  const figures = stallsOf(`${count} nodes`, opened);
  for (const zoom of ['all in sight', 'zoomed in']) {
    if (zoom === 'zoomed in') await page.locator('#listed-0').click();
    const { x = 0, y = 0 } = (await page.locator('#graph-surface').boundingBox()) ?? {};
    await page.mouse.move(x + 300, y + 5);
    await page.mouse.down();
    const costs = await cpuPer(page, (change) => page.mouse.move(x + 200 + ((change * 37) % 200), y + 15));
    await page.mouse.up();
    figures.push({
      name: `pan ${count} nodes, ${zoom}: median (ms)`,
      value: medianOf(costs),
      ...(nodes === 1000 && { limit: 8 }),
    });
  }
  await page.close();
  return figures;
}

export async function timeNetworkView(browser: Browser): Promise<Figure[]> {
  const figures = [await tapping(browser, '70 made-up nodes', randomNetwork(70))];
  const textOf = (name: string): string => corpusText(`networks/${name}.bif.gz`);
  for (const name of hasCorpus ? ['alarm', 'hepar2'] : []) figures.push(await tapping(browser, name, textOf(name)));
  for (const name of hasCorpus ? ['munin', 'munin1', 'mildew'] : []) {
    const opened = await withNetwork(browser, textOf(name));
    figures.push(...stallsOf(name, opened));
    await opened.page.close();
  }
  return [...figures, ...(await panning(browser, 1000)), ...(await panning(browser, 10_000))];
}
