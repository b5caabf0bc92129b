import { valueOf, type Outcome } from '../outcome.js';
import type { Command, MirrorNode, Page } from './core.js';
import { download, pngOf } from './downloads.js';
import type { Mirror } from './mirror.js';
import type { Notify } from './notices.js';
import { compression } from './packing.js';
import { pageCopy } from './page_copy.js';
import type { Patients } from './patients.js';
import type { Work } from './work.js';

interface Means {
  page: Page;
  mirror: Mirror;
  work: Work;
  patients: Patients;
  notify: Notify;
  fonts: ArrayBuffer[];
}

function saveCsv(name: string, csv: string): void {
  // Excel reads a file as UTF-8 only after a byte-order mark.
  download(`bayeside-${name}.csv`, `\uFEFF${csv}`, 'text/csv');
}

/** Returns what does a button's command, as imgui_app/ui/commands.inc lists them. Call it inside the user's gesture. */
export function commands({
  page,
  mirror,
  work,
  patients,
  notify,
  fonts,
}: Means): (button: MirrorNode) => Promise<void> {
  // Kept here, since Safari can discard a picker that nothing refers to while it is open.
  let picker: HTMLInputElement;
  const pick = (accept: string, open: (file: File) => Promise<void>): void => {
    picker = Object.assign(document.createElement('input'), { type: 'file', accept });
    picker.onchange = () => {
      const file = picker.files?.[0];
      if (file) void open(file);
    };
    picker.click();
  };

  const exporting = <T>(outcome: Outcome<T>, source: string, save: (value: T) => void): void => {
    if ('error' in outcome) page.notify({ text: outcome.error.message, isError: true, source });
    else save(valueOf(outcome));
  };
  const table: Record<Command, (argument: string, source: string) => unknown> = {
    none: () => undefined,
    refresh: () => undefined,
    downloadMoodle(_, source) {
      exporting(page.moodle(), source, (xml) => {
        download('bayeside-moodle.xml', xml, 'application/xml');
      });
    },
    downloadQti(_, source) {
      exporting(page.qti(), source, (files) => {
        // Compressing would take as long as writing the questions.
        download('bayeside-qti.zip', compression().zipSync(files, { level: 0 }), 'application/zip');
      });
    },
    async copy(id, source) {
      const text = mirror.get(id)?.element as HTMLTextAreaElement;
      try {
        await navigator.clipboard.writeText(text.value);
        notify('copied', source);
      } catch {
        text.focus();
        text.select();
        notify('copyRefused', source);
      }
    },
    downloadSvg(figure) {
      download(`bayeside-${figure}.svg`, valueOf(page.svg(figure, '')), 'image/svg+xml');
    },
    async downloadPng(figure) {
      download(`bayeside-${figure}.png`, await pngOf((style) => valueOf(page.svg(figure, style)), fonts), 'image/png');
    },
    downloadCsv(figure) {
      saveCsv(figure, valueOf(page.csv(figure)));
    },
    downloadPredictions() {
      saveCsv('predictions', page.predictions());
    },
    print() {
      print();
    },
    fullScreen: () =>
      document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
    store(name, source) {
      work.save(name, source);
    },
    listStored() {
      work.list();
    },
    openStored(key, source) {
      work.openStored(key, source);
    },
    deleteStored(key) {
      work.remove(key);
    },
    beginNewWork() {
      work.beginNew();
    },
    saveFile(_, source) {
      exporting(page.scenarioFile(), source, (json) => {
        download('bayeside-scenario.json', json, 'application/json');
      });
    },
    downloadNetwork(format, source) {
      exporting(page.networkFile(format), source, (text) => {
        // pyAgrum tells XMLBIF by this ending. With a type of text, a browser would add its own.
        download(`bayeside-network.${format.replace('xmlbif', 'bifxml')}`, text, 'application/octet-stream');
      });
    },
    // Any file, since iOS greys out the endings that it does not know.
    openNetwork(_, source) {
      pick('', (file) => work.openNetwork(file, source));
    },
    openFile(_, source) {
      pick('.json,.txt,application/json', (file) => work.openFile(file, source));
    },
    openTable(_, source) {
      pick('.csv,.tsv,.txt,text/csv', (file) => work.openFile(file, source, true));
    },
    // Any file, so that a workbook can be chosen and be told how to become CSV.
    openPatients() {
      pick('', (file) => patients.open(file));
    },
    openSecondPatients() {
      pick('', (file) => patients.open(file, { isSecond: true }));
    },
    rereadPatients: (encoding) => patients.reread(encoding),
    saveOffline() {
      download('bayeside.html', pageCopy(page.link(false)), 'text/html');
    },
  };

  return async ({ command, value, id }) => {
    try {
      await table[command](value, id);
    } catch {
      notify('failed', id);
    }
  };
}
