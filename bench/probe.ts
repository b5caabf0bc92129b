// Opens the page in Chromium and measures it from the outside: the page has no hooks for this.

import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { quantile } from './statistics.ts';

declare global {
  interface Window {
    probe: { frames: number; memories: WebAssembly.Memory[]; heldTimers?: (() => void)[] | undefined };
  }
}

const pageUrl = new URL('../dist/index.html', import.meta.url).href;
export const tablet = { viewport: { width: 1180, height: 820 } };
export const phone = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 3 };
// How many times slower Chromium's main thread is made, to stand in for a school tablet.
export const slowdown = Number(process.env['SLOWDOWN'] ?? 1);
export const changes = Math.ceil(300 / slowdown);

// Counts frames by their one clear, and finds the memories of the unpackers and the page.
export function installProbe(): void {
  const probe: Window['probe'] = (window.probe = { frames: 0, memories: [] });
  const gl = WebGL2RenderingContext.prototype;
  gl.clear = new Proxy(Reflect.get(gl, 'clear'), {
    apply(clear, context, values) {
      probe.frames++;
      Reflect.apply(clear, context, values);
    },
  });
  WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
    async apply(instantiate, self, values) {
      const source = (await Reflect.apply(instantiate, self, values)) as WebAssembly.WebAssemblyInstantiatedSource;
      probe.memories.push(
        ...Object.values(source.instance.exports).filter((value) => value instanceof WebAssembly.Memory),
      );
      return source;
    },
  });
  window.setTimeout = new Proxy(window.setTimeout.bind(window), {
    apply(setTimer, self, [callback, delay, ...rest]: [(...values: unknown[]) => void, number?, ...unknown[]]) {
      const run = (): void => {
        callback(...rest);
      };
      const runOrHold = (): void => {
        if (delay && probe.heldTimers) probe.heldTimers.push(run);
        else run();
      };
      return Reflect.apply(setTimer, self, [runOrHold, delay]);
    },
  });
}

export async function open(browser: Browser, options: BrowserContextOptions, fragment = ''): Promise<Page> {
  const page = await browser.newPage(options);
  await page.addInitScript(installProbe);
  if (slowdown > 1) {
    page.setDefaultTimeout(30_000 * slowdown);
    await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  }
  // Otherwise the load shares the processor with the browser, which is still opening this tab and closing the last.
  await page.waitForTimeout(1000);
  await page.goto(`${pageUrl}#${fragment}`);
  await page.waitForFunction(() => performance.getEntriesByName('bayeside:ready').length > 0);
  return page;
}

export interface Figure {
  name: string;
  value: number;
  limit?: number;
}

export interface Cost {
  // What the page asks for: its script, which ends with the frame's draw calls, and the style and layout of its DOM.
  page: number;
  // With all that the browser adds on that thread. Without a graphics card, that includes copying the canvas.
  thread: number;
  // The script of the timers that came due meanwhile: for the link, stored work and screen readers' text.
  later: number;
}

// `prepare` is not counted. Showing a frame in software outlasts the page's timers, which would then count towards a
// frame that they follow, so they are held until it has been measured.
export async function cpuPer(
  page: Page,
  act: (change: number) => Promise<void>,
  prepare?: () => Promise<void>,
): Promise<Cost[]> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const spent = async (): Promise<Omit<Cost, 'later'>> => {
    const { metrics } = await session.send('Performance.getMetrics');
    const total = (...names: string[]): number =>
      metrics.reduce((sum, { name, value }) => sum + (names.includes(name) ? 1000 * value : 0), 0);
    return { page: total('ScriptDuration', 'RecalcStyleDuration', 'LayoutDuration'), thread: total('TaskDuration') };
  };
  const nextFrame = (): Promise<unknown> =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  const costs = [];
  for (let change = 0; change < changes; change++) {
    await prepare?.();
    await page.evaluate(() => (window.probe.heldTimers = []));
    await nextFrame();
    const before = await spent();
    await act(change);
    await nextFrame();
    const after = await spent();
    const later = await page.evaluate(() => {
      const start = performance.now();
      for (const run of window.probe.heldTimers ?? []) run();
      window.probe.heldTimers = undefined;
      return performance.now() - start;
    });
    costs.push({ page: after.page - before.page, thread: after.thread - before.thread, later });
  }
  return costs;
}

export const medianOf = (costs: Cost[], part: keyof Cost = 'page'): number =>
  quantile(
    costs.map((cost) => cost[part]),
    0.5,
  );
