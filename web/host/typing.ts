import { longestJson } from '../json.js';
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
  const isTextField = (target: EventTarget | null): target is HTMLInputElement | HTMLTextAreaElement =>
    ['textbox', 'cell', 'lines'].includes(mirror.at(target)?.node.role ?? '');

  mirror.root.addEventListener('paste', (event) => {
    const node = mirror.at(event.target)?.node;
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (node?.role !== 'cell' || !/[\t\n\r]/.test(text.trimEnd())) return;
    event.preventDefault();
    send(node.id, 'paste', { text: text.slice(0, longestJson) });
  });

  mirror.root.addEventListener('input', (event) => {
    const { target } = event;
    if (target instanceof HTMLSelectElement) send(target.id, 'input', { number: target.selectedIndex });
    if (!isTextField(target)) return;
    const text = target.value.slice(0, longestText);
    noteTyped(target, text);
    send(target.id, 'input', { text });
    clearTimeout(pause);
    if (isOneKeystroke(event)) pause = window.setTimeout(send, pauseMilliseconds, target.id, 'settle');
    else send(target.id, 'settle');
  });

  const commit = ({ target }: Event): void => {
    if (!isTextField(target)) return;
    clearTimeout(pause);
    send(target.id, 'commit');
  };
  mirror.root.addEventListener('focusout', commit);
  mirror.root.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || event.isComposing || event.target instanceof HTMLTextAreaElement) return;
    commit(event);
    // As in a form, Enter presses the field's button.
    const node = mirror.at(event.target)?.node;
    if (node?.role === 'textbox') mirror.get(node.focusNext)?.element.click();
    if (node?.role === 'cell') mirror.focus(node.focusNext);
  });

  // A number is nearly always replaced, not edited, and a link is copied whole.
  mirror.root.addEventListener('focusin', ({ target }) => {
    if (target instanceof HTMLInputElement && mirror.at(target)?.node.align === 'right') target.select();
    if (target instanceof HTMLTextAreaElement && mirror.at(target)?.node.role === 'copyable') target.select();
  });
}
