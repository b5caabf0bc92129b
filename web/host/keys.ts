import type { Page } from './core.js';
import type { Mirror } from './mirror.js';

// A presenter's remote sends Page Up and Page Down.
const slidesFor: Record<string, number> = {
  ArrowRight: 1,
  ArrowDown: 1,
  PageDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  PageUp: -1,
};

/** Emscripten's GLFW cancels Tab and Backspace for the whole page. Call this before it starts listening. */
export function shieldKeysFromGlfw(): void {
  addEventListener(
    'keydown',
    (event) => {
      if (event.key === 'Tab' || event.key === 'Backspace') event.stopImmediatePropagation();
    },
    { capture: true },
  );
}

/** Undo, redo, Escape and the keys of a presentation. They act on the whole page, also from inside a field. */
export function listenToShortcuts(page: Page, mirror: Mirror, renderNow: () => void): void {
  addEventListener('keydown', (event) => {
    // A handle has taken its own arrow keys.
    if (event.isComposing || event.defaultPrevented) return;
    const command = (event.ctrlKey || event.metaKey) && !event.altKey ? event.key.toLowerCase() : '';
    const slides = mirror.get('slide') && !command && !event.altKey ? slidesFor[event.key] : undefined;
    const opener = mirror.get('close')?.node.focusNext;
    if (event.key === 'Escape') page.escape();
    else if (slides) page.advance(slides);
    // The fields of the Save and Share screens are not part of the document, and have the browser's own undo.
    else if (opener && opener !== 'workbench') return;
    else if (command === 'z' && !event.shiftKey) page.undo();
    else if (command === 'z' || (command === 'y' && event.ctrlKey)) page.redo();
    else return;
    if (command || slides) event.preventDefault();
    renderNow();
    if (opener) mirror.focus(mirror.get('close') ? '' : opener);
  });
}

/** The arrow keys, Home and End move between the tabs, of which only the current one is a stop for Tab. */
export function listenToTabKeys(mirror: Mirror): void {
  mirror.root.addEventListener('keydown', (event) => {
    const current = mirror.at(event.target);
    if (current?.node.role !== 'tab') return;
    const tabs = [...mirror.root.querySelectorAll<HTMLElement>('.tab')];
    const place = tabs.indexOf(current.element);
    const wanted = { ArrowLeft: place - 1, ArrowRight: (place + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    if (wanted === undefined) return;
    event.preventDefault();
    tabs.at(wanted)?.focus();
    tabs.at(wanted)?.click();
  });
}
