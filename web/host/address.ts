import { longestJson } from '../json.js';
import { longestText, type Page, type Parameter } from './core.js';
import { packed, unpacked } from './packing.js';

// Past the core's limit, which it then reports.
const mostParameters = 200;

/** The link that the page was opened on: the address's own, or else the one in a saved copy. */
export function linkInAddress(): Parameter[] {
  const fragment = location.hash.slice(1) || document.documentElement.dataset['link'];
  const parameters = [...new URLSearchParams(fragment)].slice(0, mostParameters);
  return parameters.map(([key, value]) => [
    key.slice(0, longestText),
    (key === 'network' ? unpacked(value) : value).slice(0, longestJson),
  ]);
}

export function fragmentOf(parameters: Parameter[]): string {
  const pairs = parameters.map(([key, value]) => [key, key === 'network' ? packed(value) : value]);
  // A comma is safe in a fragment, and lists are easier to read with it.
  return new URLSearchParams(pairs).toString().replaceAll('%2C', ',');
}

/** The query is left out, since course sites put a user's token there. */
export function addressOf(parameters: Parameter[]): string {
  return Object.assign(new URL(location.href), { search: '', hash: fragmentOf(parameters) }).href;
}

export function writeAddress(page: Page): void {
  try {
    history.replaceState(null, '', `#${fragmentOf(page.link(false))}`);
  } catch {
    // A sandboxed frame has no address to keep.
  }
}
