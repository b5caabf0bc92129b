import type { Changes } from './core.js';
import type { Mirror } from './mirror.js';

// A drag changes the answer at every frame, and a screen reader would queue them all.
const settleMilliseconds = 700;
const keptMilliseconds = 5000;

/** Returns what speaks a status through `region` once it has stopped changing. Call it after each frame but the first. */
export function announcer(mirror: Mirror, region: HTMLElement): (changes: Changes) => void {
  let timer: number | undefined;
  return ({ patches }) => {
    const text = patches.findLast(({ id, name }) => name && mirror.get(id)?.node.role === 'status')?.name;
    if (!text) return;
    clearTimeout(timer);
    region.textContent = '';
    timer = window.setTimeout(() => {
      region.textContent = text;
      // Left there, it would be met twice by someone reading through the page.
      timer = window.setTimeout(() => (region.textContent = ''), keptMilliseconds);
    }, settleMilliseconds);
  };
}
