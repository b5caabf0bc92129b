import instantiate from 'built:web/web/page.js';
import { unpack } from '../unpack.js';
import { announcer } from './announcer.js';
import { background } from './background.js';
import { pacedChanges } from './changes.js';
import { commands } from './commands.js';
import type { Core, Send } from './core.js';
import { listenToDragging } from './dragging.js';
import { Embedding } from './embedding.js';
import { Frames } from './frames.js';
import { showGlosses } from './gloss.js';
import { install } from './install.js';
import { listenToShortcuts, listenToTabKeys, shieldKeysFromGlfw } from './keys.js';
import { Mirror } from './mirror.js';
import { notifier } from './notices.js';
import { listenToPanning } from './panning.js';
import { Patients } from './patients.js';
import { listenToPointing } from './pointing.js';
import { printHandout } from './printing.js';
import { keepProgress } from './progress.js';
import { sharing } from './sharing.js';
import { Surface } from './surface.js';
import { listenToTyping } from './typing.js';
import { Work } from './work.js';

function shellElement<T extends Element>(id: string, type: new () => T): T {
  const element = document.getElementById(id);
  if (element instanceof type) return element;
  throw new Error(`shell.html has no #${id}`);
}

// See web/build/fonts.ts.
function addFonts(halves: ArrayBuffer): [ArrayBuffer, ArrayBuffer] {
  const [regular, strong] = [halves.slice(0, halves.byteLength / 2), halves.slice(halves.byteLength / 2)];
  document.fonts.add(new FontFace('Page Sans', regular, { weight: '400' }));
  document.fonts.add(new FontFace('Page Sans', strong, { weight: '600' }));
  return [regular, strong];
}

async function start(): Promise<void> {
  const canvas = shellElement('canvas', HTMLCanvasElement);
  const packed = shellElement('packed', HTMLTemplateElement).dataset;
  shieldKeysFromGlfw();
  const [core, fonts] = await Promise.all([
    unpack(packed['code'] ?? '').then((wasmBinary) => instantiate({ wasmBinary, canvas }) as Promise<Core>),
    unpack(packed['fonts'] ?? '').then(addFonts),
  ]);

  const page = new core.Page();
  page.suggestSeed(String(1 + Math.floor(Math.random() * 9999)));
  const requestFrame = (): void => {
    frames.request();
  };
  const refresh = (urgent = true): void => {
    checkForChange(urgent);
    requestFrame();
  };
  const renderNow = (): void => {
    checkForChange();
    frames.render();
  };
  const mirror = new Mirror(shellElement('mirror', HTMLElement));
  const surface = new Surface(page, canvas, shellElement('fallback', SVGElement), fonts, renderNow);
  const frames = new Frames(page, mirror, surface, shellElement('stage', HTMLElement));
  const notify = notifier(core, page, requestFrame);
  const patients = new Patients(page, mirror, refresh);
  const work = new Work(core, page, patients, notify, refresh);
  const embedding = window === parent ? undefined : new Embedding(core, page, renderNow);
  const checkForChange = pacedChanges(page, () => {
    work.keep();
    embedding?.reportChange();
  });

  const saveProgress = keepProgress(page, requestFrame);
  const runCommand = commands({ page, mirror, work, patients, notify, fonts });
  const send: Send = (id, kind, details) => {
    page.handle(id, { kind: core.EventKind[kind], text: '', number: 0, grabbed: [0, 0], moved: [0, 0], ...details });
    const node = mirror.get(id)?.node;
    if (node && kind === 'press') {
      void runCommand(node);
      saveProgress();
      embedding?.reportScore();
    }
    if (kind === 'drag' || kind === 'step' || (kind === 'input' && details?.text !== undefined)) frames.hurry();
    // Writing a network out takes longer than the frame that shows a tap on it.
    refresh(kind === 'commit' || kind === 'paste' || (kind === 'press' && !node?.parent.endsWith('surface')));
  };
  listenToTyping(mirror, send);
  listenToDragging(mirror, send);
  listenToPanning(mirror, send);
  listenToPointing(mirror, send, renderNow);
  listenToShortcuts(page, mirror, renderNow);
  listenToTabKeys(mirror);
  showGlosses(mirror, shellElement('gloss', HTMLElement));
  printHandout(page, shellElement('handout', HTMLElement));

  frames.afterEach(
    background(page, () => {
      refresh(false);
    }),
  );
  renderNow();
  frames.afterEach(sharing(page, mirror), announcer(mirror, shellElement('announcer', HTMLElement)));
  document.body.dataset['state'] = 'ready';
  performance.mark('bayeside:ready');
  embedding?.reportReady();
  install();
}

start().catch((error: unknown) => {
  document.body.dataset['state'] = 'failed';
  console.error(error);
});
