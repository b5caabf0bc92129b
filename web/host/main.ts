import instantiate from 'built:web/web/page.js';
import regularFont from 'packed:fonts/regular.ttf';
import strongFont from 'packed:fonts/strong.ttf';
import wasm from 'packed:web/web/page.wasm';
import { unpack } from '../unpack.js';
import type { Core, Send } from './core.js';
import { listenToDragging } from './dragging.js';
import { Frames } from './frames.js';
import { showGlosses } from './gloss.js';
import { listenToShortcuts, shieldKeysFromGlfw } from './keys.js';
import { Link } from './link.js';
import { Mirror } from './mirror.js';
import { listenToPointing } from './pointing.js';
import { Surface } from './surface.js';
import { listenToTyping } from './typing.js';

function shellElement<T extends Element>(id: string, type: new () => T): T {
  const element = document.getElementById(id);
  if (element instanceof type) return element;
  throw new Error(`shell.html has no #${id}`);
}

async function start(): Promise<void> {
  const canvas = shellElement('canvas', HTMLCanvasElement);
  shieldKeysFromGlfw();
  const [core, ...fonts] = await Promise.all([
    unpack(wasm).then((wasmBinary) => instantiate({ wasmBinary, canvas }) as Promise<Core>),
    unpack(regularFont),
    unpack(strongFont),
  ]);
  document.fonts.add(new FontFace('Page Sans', fonts[0], { weight: '400' }));
  document.fonts.add(new FontFace('Page Sans', fonts[1], { weight: '600' }));

  const page = new core.Page();
  const requestFrame = (): void => {
    frames.request();
  };
  const mirror = new Mirror(shellElement('mirror', HTMLElement));
  const surface = new Surface(page, canvas, shellElement('fallback', SVGElement), fonts, requestFrame);
  const frames = new Frames(core, page, mirror, surface, shellElement('stage', HTMLElement));
  const link = new Link(page, requestFrame);

  const send: Send = (id, kind, details) => {
    page.handle(id, { kind: core.EventKind[kind], text: '', number: 0, grabbed: [0, 0], moved: [0, 0], ...details });
    link.write(kind === 'commit' || kind === 'press');
    requestFrame();
  };
  listenToTyping(mirror, send);
  listenToDragging(mirror, send);
  listenToPointing(mirror, send, () => {
    frames.render();
  });
  listenToShortcuts(page, () => {
    link.write();
    requestFrame();
  });
  showGlosses(mirror, shellElement('gloss', HTMLElement));

  frames.render();
  document.body.dataset['state'] = 'ready';
  performance.mark('bayeside:ready');
}

start().catch((error: unknown) => {
  document.body.dataset['state'] = 'failed';
  console.error(error);
});
