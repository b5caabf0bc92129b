import type { Page } from './core.js';

/** Puts the handout on paper in place of the canvas, however printing was started. */
export function printHandout(page: Page, sheet: HTMLElement): void {
  const fill = (): void => {
    sheet.innerHTML = page.handout();
  };
  addEventListener('beforeprint', fill);
  // Some ways of making a PDF only switch the medium.
  matchMedia('print').addEventListener('change', ({ matches }) => {
    if (matches) fill();
  });
}
