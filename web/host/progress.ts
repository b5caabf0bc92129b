import type { Page } from './core.js';
import { storage } from './store.js';

const key = 'bayeside:progress';

/** Returns what keeps a student's progress on the device. Call it after anything that may have changed it. */
export function keepProgress(page: Page, requestFrame: () => void): () => void {
  // Undefined where storage is blocked, or holds what a later release wrote.
  let kept: string | undefined;
  const load = (): void => {
    try {
      kept = page.setProgress(storage().getItem(key) ?? '') ? page.progress() : undefined;
    } catch {
      // It then lasts for this visit.
    }
  };
  load();
  addEventListener('storage', (event) => {
    if (event.key !== key && event.key !== null) return;
    load();
    requestFrame();
  });
  return () => {
    if (kept === undefined || kept === page.progress()) return;
    kept = page.progress();
    try {
      if (kept) storage().setItem(key, kept);
      else storage().removeItem(key);
    } catch {
      // As above.
    }
  };
}
