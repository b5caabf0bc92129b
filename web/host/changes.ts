import type { Page } from './core.js';

// Safari throws after 100 history calls in 30 seconds.
const restMilliseconds = 320;

/** Returns a function to call after anything that may have changed the document. It calls `report` if it has: at once if `urgent`, and otherwise at a steady pace. */
export function pacedChanges(page: Page, report: () => void): (urgent?: boolean) => void {
  let resting = false;
  const check = (urgent = false): void => {
    if ((resting && !urgent) || !page.takeChange()) return;
    report();
    if (resting) return;
    resting = true;
    setTimeout(() => {
      resting = false;
      check();
    }, restMilliseconds);
  };
  // The last moment at which a tablet is sure to run a page that it is about to close.
  document.addEventListener('visibilitychange', () => {
    check(true);
  });
  return check;
}
