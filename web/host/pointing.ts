import type { Send } from './core.js';
import type { Mirror } from './mirror.js';

function bringIntoFocus(element: HTMLElement): void {
  const { top, bottom } = element.getBoundingClientRect();
  if (top < 0 || bottom > innerHeight) element.scrollIntoView({ block: 'center' });
  element.focus({ preventScroll: true });
}

/** Sends presses, and the pointing that lights a group. `renderNow` lays the page out without waiting for a frame. */
export function listenToPointing(mirror: Mirror, send: Send, renderNow: () => void): void {
  mirror.root.addEventListener('click', (event) => {
    const node = mirror.at(event.target)?.node;
    if (!node || node.disabled || !['button', 'part', 'radio', 'figure'].includes(node.role)) return;
    send(node.id, 'press');
    if (!node.focusNext) return;
    // iOS opens its keyboard only for a focus that is set inside the tap.
    renderNow();
    const next = mirror.get(node.focusNext);
    if (next) bringIntoFocus(next.element);
  });

  const point = (target: EventTarget | null, kind: 'enter' | 'leave'): void => {
    const node = mirror.at(target)?.node;
    if (node?.role === 'part' || node?.role === 'term') send(node.id, kind);
  };
  // A finger does not hover: it lights a group by tapping it.
  mirror.root.addEventListener('pointerover', ({ target, pointerType }) => {
    if (pointerType !== 'touch') point(target, 'enter');
  });
  mirror.root.addEventListener('focusin', ({ target }) => {
    if (target instanceof Element && target.matches(':focus-visible')) point(target, 'enter');
  });
  for (const type of ['pointerout', 'focusout'])
    mirror.root.addEventListener(type, ({ target }) => {
      point(target, 'leave');
    });
}
