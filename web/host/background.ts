import type { Changes, Page } from './core.js';

// A drag brings new figures every frame, and a search begun between two of them would be thrown away.
const pauseMilliseconds = 120;
const sliceMilliseconds = 12;

/** Returns what, after each frame, lets the core finish a strategy in slices between which the page answers. */
export function background(page: Page, requestFrame: () => void): (changes: Changes) => void {
  let timer: number | undefined;
  const slice = (): void => {
    const end = performance.now() + sliceMilliseconds;
    let working = true;
    while (working && performance.now() < end) working = page.work();
    if (working) timer = window.setTimeout(slice);
    else requestFrame();
  };
  return ({ working }) => {
    clearTimeout(timer);
    if (working) timer = window.setTimeout(slice, pauseMilliseconds);
  };
}
