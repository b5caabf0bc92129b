import { fragmentOf } from './address.js';
import type { Parameter } from './core.js';

// Taken as the script starts, before it has changed anything. The script is the last element.
const untouched = document.documentElement.cloneNode(true) as HTMLElement;

/** The whole page as one file, which opens on the given link. It needs no request, so it works offline too. */
export function pageCopy(link: Parameter[]): string {
  untouched.dataset['link'] = fragmentOf(link);
  return `<!doctype html>\n${untouched.outerHTML}`;
}
