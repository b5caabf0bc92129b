import type { Page } from './core.js';

// Safari throws after 100 history calls in 30 seconds.
const restMilliseconds = 320;

/**
 * Returns a function to call after anything that may have changed the document. It calls `report` if it has: at once
 * if `urgent`, and otherwise a little later, so that a large document's link never holds up a frame.
 */
export function pacedChanges(page: Page, report: () => void): (urgent?: boolean) => void {
  let timer: number | undefined;
  const check = (urgent = false): void => {
    if (!urgent) {
      timer ??= window.setTimeout(check, restMilliseconds, true);
      return;
    }
    clearTimeout(timer);
    timer = undefined;
    if (page.takeChange()) report();
  };

  // The last moment at which a tablet is sure to run a page that it is about to close.
  document.addEventListener('visibilitychange', () => {
    check(true);
  });
  return check;
}
