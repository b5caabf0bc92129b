import { longestText, type Page, type Parameter } from './core.js';

// Safari throws after 100 history calls in 30 seconds.
const restMilliseconds = 320;
// Past the core's limit, which it then reports.
const mostParameters = 200;

function parametersInAddress(): Parameter[] {
  const parameters = [...new URLSearchParams(location.hash.slice(1))].slice(0, mostParameters);
  return parameters.map(([key, value]) => [key.slice(0, longestText), value.slice(0, longestText)]);
}

/** Keeps the address and the document the same, in both directions. */
export class Link {
  readonly #page: Page;
  #resting = false;

  constructor(page: Page, onOpened: () => void) {
    this.#page = page;
    page.openLink(parametersInAddress(), true);
    addEventListener('hashchange', () => {
      page.openLink(parametersInAddress(), false);
      onOpened();
    });
  }

  /** Writes the address if the document has changed: at once if `urgent`, and otherwise at a pace that Safari allows. */
  write(urgent = false): void {
    if (this.#resting && !urgent) return;
    const parameters = this.#page.takeLink();
    if (!parameters) return;
    try {
      history.replaceState(null, '', `#${new URLSearchParams(parameters).toString()}`);
    } catch {
      // A sandboxed frame has no address to keep.
    }
    if (this.#resting) return;
    this.#resting = true;
    setTimeout(() => {
      this.#resting = false;
      this.write();
    }, restMilliseconds);
  }
}
