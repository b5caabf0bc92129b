import type { Mirror } from './mirror.js';

// Less of the answer than its number is no use, so it counts as gone a little early.
const earlyPixels = 24;

/**
 * Holds the answer at the top of the window once the real one has scrolled away.
 * `offset` is how far a soft keyboard has moved the visible area within the window, which fixed elements do not follow.
 */
export function placeFloatingAnswer(mirror: Mirror, scrollTop: number, offset: number): void {
  const bar = mirror.get('floating-answer');
  if (!bar) return;
  let answerTop = 0;
  for (let entry = mirror.get(bar.node.describedBy); entry; entry = mirror.get(entry.node.parent))
    answerTop += entry.node.y;
  bar.element.classList.toggle('shown', scrollTop + offset > answerTop + earlyPixels);
  bar.element.style.top = `${String(offset)}px`;
}
