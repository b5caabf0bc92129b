import { longestText, type Send } from './core.js';
import { noteTyped } from './elements.js';
import type { Mirror } from './mirror.js';

// Long enough for a slow typist to get from "1 in" to "1 in 1000" without being told off.
const pauseMilliseconds = 900;

function isOneKeystroke(event: Event): boolean {
  if (!(event instanceof InputEvent)) return false;
  return event.isComposing || event.inputType.startsWith('delete') || event.data?.length === 1;
}

/** Sends what is typed into text fields and chosen from menus. */
export function listenToTyping(mirror: Mirror, send: Send): void {
  let pause: number | undefined;

  mirror.root.addEventListener('input', (event) => {
    const { target } = event;
    if (target instanceof HTMLSelectElement) send(target.id, 'input', { number: target.selectedIndex });
    if (!(target instanceof HTMLInputElement) || target.type !== 'text') return;
    const text = target.value.slice(0, longestText);
    noteTyped(target, text);
    send(target.id, 'input', { text });
    clearTimeout(pause);
    if (isOneKeystroke(event)) pause = window.setTimeout(send, pauseMilliseconds, target.id, 'settle');
    else send(target.id, 'settle');
  });

  const commit = ({ target }: Event): void => {
    const node = mirror.at(target)?.node;
    if (node?.role !== 'textbox') return;
    clearTimeout(pause);
    send(node.id, 'commit');
  };
  mirror.root.addEventListener('focusout', commit);
  mirror.root.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || event.isComposing) return;
    commit(event);
    // As in a form, Enter presses the field's button.
    const node = mirror.at(event.target)?.node;
    if (node?.role === 'textbox') mirror.get(node.focusNext)?.element.click();
  });

  // A number is nearly always replaced, not edited, and a link is copied whole.
  mirror.root.addEventListener('focusin', ({ target }) => {
    if (target instanceof HTMLInputElement && mirror.at(target)?.node.align === 'right') target.select();
    if (target instanceof HTMLTextAreaElement) target.select();
  });
}
