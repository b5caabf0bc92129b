import type { Core, HostString, Page } from './core.js';

/** Shows one of the catalogue's sentences under the button `source`, or at the top of the page without one. */
export type Notify = (what: HostString, source: string, quoted?: string, detail?: string) => void;

export function notifier(core: Core, page: Page, requestFrame: () => void): Notify {
  return (what, source, quoted = '', detail = '') => {
    page.notify({
      text: core.say(core.Str[what], quoted, detail),
      isError: what !== 'saved' && what !== 'copied',
      source,
    });
    requestFrame();
  };
}
