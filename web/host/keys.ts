import type { Page } from './core.js';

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

/** Undo, redo and Escape. They act on the whole page, also from inside a field. */
export function listenToShortcuts(page: Page, onChange: () => void): void {
  addEventListener('keydown', (event) => {
    if (event.isComposing) return;
    const command = (event.ctrlKey || event.metaKey) && !event.altKey ? event.key.toLowerCase() : '';
    if (event.key === 'Escape') page.escape();
    else if (command === 'z' && !event.shiftKey) page.undo();
    else if (command === 'z' || (command === 'y' && event.ctrlKey)) page.redo();
    else return;
    if (command) event.preventDefault();
    onChange();
  });
}
