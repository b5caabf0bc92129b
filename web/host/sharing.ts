import { renderSVG } from 'uqr';
import { addressOf } from './address.js';
import type { Page, Parameter } from './core.js';
import type { Mirror, Mirrored } from './mirror.js';
import { pageCopy } from './page_copy.js';

// The preview starts a whole page, so it waits for a pause in typing.
const previewMilliseconds = 300;

function embedFrame(link: Parameter[]): HTMLIFrameElement {
  const title = new Map(link).get('title');
  const frame = document.createElement('iframe');
  for (const [name, value] of Object.entries({
    title: title ? `Bayeside: ${title}` : 'Bayeside',
    width: '100%',
    height: '820',
    style: 'border:0',
    sandbox: 'allow-scripts allow-downloads allow-modals',
    allow: 'clipboard-write; fullscreen',
  }))
    frame.setAttribute(name, value);
  return frame;
}

function showQrCode({ element, node }: Mirrored, address: string): void {
  try {
    // The standard's quiet zone is four modules.
    element.innerHTML = renderSVG(address, { border: 4 });
    element.setAttribute('aria-label', node.name);
  } catch {
    element.setAttribute('aria-label', (element.textContent = node.detail));
  }
}

/** Returns what fills the Share screen's link, QR code, embed code and preview. Call it after each frame. */
export function sharing(page: Page, mirror: Mirror): () => void {
  let shown: { element: HTMLElement; address: string } | undefined;
  let pause: number | undefined;

  return () => {
    const [text, qrCode, code, preview] = ['link', 'qr-code', 'embed-code', 'preview'].map((id) => mirror.get(id));
    if (!text || !qrCode || !code || !preview) return;
    const link = page.link(true);
    const address = addressOf(link);
    if (shown?.element === text.element && shown.address === address) return;
    shown = { element: text.element, address };

    const snippet = Object.assign(embedFrame(link), { src: address });
    Object.assign(text.element, { value: address });
    Object.assign(code.element, { value: snippet.outerHTML });
    showQrCode(qrCode, address);
    clearTimeout(pause);
    // A new frame each time, because navigating the old one would add to the history.
    pause = window.setTimeout(
      () => {
        preview.element.replaceChildren(Object.assign(embedFrame(link), { srcdoc: pageCopy(link) }));
      },
      preview.element.firstChild ? previewMilliseconds : 0,
    );
  };
}
