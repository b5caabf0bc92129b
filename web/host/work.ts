import { longestFile, longestJson } from '../json.js';
import { linkInAddress, writeAddress } from './address.js';
import type { Core, Page } from './core.js';
import { textOf } from './file_text.js';
import type { Notify } from './notices.js';
import type { Patients } from './patients.js';
import { Store } from './store.js';

// iPadOS calls itself a Mac, but no Mac has a touch screen.
const needsHomeScreen = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;

const networkEnding = /\.(bif|xmlbif|bifxml|xml|xdsl|net)$/i;

/** Where the document comes from and is kept: the address, the browser's storage and files. */
export class Work {
  readonly #page: Page;
  readonly #store: Store;
  readonly #notify: Notify;
  readonly #refresh: (urgent?: boolean) => void;

  /** `refresh` shows and reports any change. */
  constructor(core: Core, page: Page, patients: Patients, notify: Notify, refresh: (urgent?: boolean) => void) {
    this.#page = page;
    this.#store = new Store((json) => core.canRead(json));
    this.#notify = notify;
    this.#refresh = refresh;

    const link = linkInAddress();
    page.openLink(link, true);
    const latest = link.length === 0 && this.#store.latest();
    if (latest) this.#open(latest.name, latest.json, '', true);

    addEventListener('hashchange', () => {
      refresh();
      this.#store.beginNewWork();
      page.openLink(linkInAddress(), false);
    });
    addEventListener('dragover', (event) => {
      if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
    });
    addEventListener('drop', (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      if (page.hasLocks()) return;
      const isTable = /\.([ct]sv|xls[xmb]?|ods|numbers)$/i.test(file.name);
      if (!isTable && page.view() === 'network' && !/\.json/i.test(file.name)) {
        void this.openNetwork(file, '');
        return;
      }
      const isPatients = isTable
        ? page.view() !== 'differential'
        : page.view() === 'data' && !/\.json/i.test(file.name) && !networkEnding.test(file.name);
      void (isPatients ? patients.open(file) : this.openFile(file, '', isTable));
    });
    addEventListener('storage', () => {
      this.list();
      refresh();
    });
  }

  keep(): void {
    writeAddress(this.#page);
    // A teacher's exercise would come back without its locks and with its answer.
    if (this.#page.isOwnWork()) this.#store.keepRecent(this.#page.summary(), this.#page.recentJson());
  }

  /** Tells the core what the Save and Share screens show. */
  list(): void {
    this.#page.setHost(!location.protocol.startsWith('http'), needsHomeScreen, this.#store.list());
  }

  save(name: string, source: string): void {
    try {
      this.#store.save(name || this.#page.summary(), this.#page.json());
      this.#notify('saved', source);
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
      this.#notify(isFull ? 'storageFull' : 'storageBlocked', source);
    }
    this.list();
  }

  remove(key: string): void {
    this.#store.remove(key);
    this.list();
  }

  openStored(key: string, source: string): void {
    const entry = this.#store.get(key);
    if (entry) this.#open(entry.name, entry.json, source);
    else this.list();
  }

  async openFile(file: File, source: string, isTable = /\.[ct]sv$/i.test(file.name)): Promise<void> {
    if (networkEnding.test(file.name)) return this.openNetwork(file, source);
    try {
      if (isTable) this.#page.openTable((await textOf(file.slice(0, 2 * longestJson + 2))).slice(0, longestJson));
      // As bytes, so that the core names the line of any that are not UTF-8.
      else this.#open(file.name, await file.slice(0, longestFile).arrayBuffer(), source);
    } catch {
      this.#notify('failed', source);
    }
    if (!source) scrollTo(0, 0);
    this.#refresh();
  }

  async openNetwork(file: File, source: string): Promise<void> {
    try {
      const bytes = await file.slice(0, file.size < longestFile ? file.size : 0).arrayBuffer();
      this.#page.openNetwork(file.name, file.size, bytes);
      this.beginNew();
    } catch {
      this.#notify('failed', source);
    }
    // Both the network and a fault without a button to stand under are at the top.
    scrollTo(0, 0);
    // Reading it and storing it in one go would stall the page.
    this.#refresh(false);
  }

  beginNew(): void {
    this.#store.beginNewWork();
  }

  #open(name: string, json: string | ArrayBuffer, source: string, atLoad = false): void {
    const outcome = this.#page.open(json, atLoad);
    if ('error' in outcome) this.#notify('notOpened', source, name, outcome.error.message);
    else this.beginNew();
  }
}
