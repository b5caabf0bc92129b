import type { Send } from './core.js';
import type { Mirror } from './mirror.js';

const pressable = ['button', 'knob', 'disclosure', 'part', 'radio', 'checkbox', 'tab', 'figure'];

/** Sends presses, and the pointing that lights a group. `renderNow` lays the page out without waiting for a frame. */
export function listenToPointing(mirror: Mirror, send: Send, renderNow: () => void): void {
  mirror.root.addEventListener('click', (event) => {
    const node = mirror.at(event.target)?.node;
    if (!node || node.disabled || !pressable.includes(node.role)) return;
    const { id, focusNext } = node;
    // A command takes its argument from the node, which must have the last keystroke in it.
    if (node.command !== 'none') renderNow();
    send(id, 'press');
    if (!focusNext) return;
    // iOS opens its keyboard only for a focus that is set inside the tap.
    renderNow();
    mirror.focus(focusNext);
  });

  const point = (target: EventTarget | null, kind: 'enter' | 'leave'): void => {
    const node = mirror.at(target)?.node;
    if ((node?.role === 'part' && !node.parent.endsWith('surface')) || node?.role === 'term') send(node.id, kind);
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
