import type { Changes, Page } from './core.js';

// A drag brings new figures every frame, and a search begun between two of them would be thrown away.
const pauseMilliseconds = 120;
const sliceMilliseconds = 12;

/** Returns what, after each frame, lets the core finish long work in slices between which the page answers. */
export function background(page: Page, refresh: () => void): (changes: Changes) => void {
  let timer: number | undefined;
  const slice = (showsProgress: boolean): void => {
    const end = performance.now() + sliceMilliseconds;
    let working = true;
    while (working && performance.now() < end) working = page.work();
    if (working) timer = window.setTimeout(slice, 0, showsProgress);
    if (!working || showsProgress) refresh();
  };
  return ({ working, progressing }) => {
    clearTimeout(timer);
    if (working || progressing) timer = window.setTimeout(slice, progressing ? 0 : pauseMilliseconds, progressing);
  };
}
