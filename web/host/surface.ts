import type { Camera, Page } from './core.js';

// Painted beyond the window on both sides, so that the browser can scroll before the next frame is ready.
const marginPixels = 240;
const heightStep = 256;
// A larger canvas is drawn at a lower density, since graphics cards may refuse it.
const longestSide = 8192;
const mostPixels = 4096 * 4096;

/** Shows the last frame: on a canvas that covers the visible part of the page, or as SVG without WebGL. */
export class Surface {
  readonly #page: Page;
  readonly #canvas: HTMLCanvasElement;
  readonly #fallback: SVGElement;
  #fonts: [ArrayBuffer, ArrayBuffer] | undefined;
  #hasContext = false;
  // A browser keeps about 16 contexts, so a frame holds one only while it is on screen.
  #wantsContext = window === parent;
  #loser: WEBGL_lose_context | null | undefined;
  #released: 'no' | 'losing' | 'lost' = 'no';
  #covered = { top: 0, bottom: 0 };
  #pageHeight = 0;

  /** `repaint` must not wait for an animation frame, since a frame that is off screen gets none. */
  constructor(
    page: Page,
    canvas: HTMLCanvasElement,
    fallback: SVGElement,
    fonts: [ArrayBuffer, ArrayBuffer],
    repaint: () => void,
  ) {
    this.#page = page;
    this.#canvas = canvas;
    this.#fallback = fallback;
    this.#fonts = fonts;
    canvas.addEventListener('webglcontextlost', (event) => {
      // Without this the browser never restores it.
      event.preventDefault();
      this.#hasContext = false;
      // It can be restored only after this event, which may come when the frame is back on screen.
      setTimeout(() => {
        if (this.#released === 'losing') this.#released = 'lost';
        this.#matchVisibility();
      });
      repaint();
    });
    canvas.addEventListener('webglcontextrestored', () => {
      page.rebuildWindow();
      this.#hasContext = true;
      this.#matchVisibility();
      repaint();
    });
    if (window !== parent)
      new IntersectionObserver((entries) => {
        this.#wantsContext = entries.at(-1)?.isIntersecting ?? false;
        this.#matchVisibility();
        repaint();
      }).observe(fallback);
  }

  /** Whether scrolling has brought the window near the edge of what is painted. */
  needsPaint(scrollTop: number, windowHeight: number): boolean {
    const near = marginPixels / 2;
    const { top, bottom } = this.#covered;
    return (
      this.#hasContext &&
      (top > Math.max(0, scrollTop - near) || bottom < Math.min(this.#pageHeight, scrollTop + windowHeight + near))
    );
  }

  paint(view: { width: number; height: number; scrollTop: number; pageHeight: number; magnification: number }): void {
    this.#pageHeight = view.pageHeight;
    // Resizing a canvas costs more than a frame, so a line of text more or less must not do it.
    const height = Math.min(heightStep * Math.ceil(view.pageHeight / heightStep), view.height + 2 * marginPixels);
    const densest = Math.min(longestSide / Math.max(view.width, height), Math.sqrt(mostPixels / (view.width * height)));
    // Under a pinch it is redrawn sharp, at a whole multiple so that the icons stay in step with the pixels.
    const multiple = Math.min(view.magnification, Math.floor(densest / devicePixelRatio));
    const scale = multiple >= 1 ? multiple * devicePixelRatio : densest;
    const top = Math.max(0, Math.min(view.scrollTop - marginPixels, view.pageHeight - height));
    const camera: Camera = {
      scale,
      top: Math.floor(top * scale),
      width: Math.max(1, Math.round(view.width * scale)),
      height: Math.max(1, Math.ceil(height * scale)),
    };
    if (this.#fonts && this.#wantsContext) {
      this.#hasContext = this.#page.openWindow(...this.#fonts, camera);
      this.#fonts = undefined;
    }

    this.#canvas.hidden = !this.#hasContext;
    if (!this.#hasContext) {
      this.#fallback.innerHTML = this.#page.paintAsSvg();
      return;
    }
    if (this.#fallback.firstChild) this.#fallback.replaceChildren();
    this.#page.paint(camera);
    this.#covered = { top, bottom: top + height };
    const px = (devicePixels: number): string => `${String(devicePixels / scale)}px`;
    Object.assign(this.#canvas.style, { top: px(camera.top), width: px(camera.width), height: px(camera.height) });
  }

  #matchVisibility(): void {
    if (this.#wantsContext && this.#released === 'lost') {
      this.#released = 'no';
      this.#loser?.restoreContext();
    } else if (!this.#wantsContext && this.#hasContext) {
      this.#loser ??= this.#canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context');
      this.#loser?.loseContext();
      this.#released = 'losing';
      this.#hasContext = !this.#loser;
    }
  }
}
