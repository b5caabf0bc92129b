import type { Camera, Page } from './core.js';

// Painted beyond the window on both sides, so that the browser can scroll before the next frame is ready.
const marginPixels = 240;
// A larger canvas is drawn at a lower density, since graphics cards may refuse it.
const longestSide = 8192;

/** Shows the last frame: on a canvas that covers the visible part of the page, or as SVG without WebGL. */
export class Surface {
  readonly #page: Page;
  readonly #canvas: HTMLCanvasElement;
  readonly #fallback: SVGElement;
  #fonts: [ArrayBuffer, ArrayBuffer] | undefined;
  #hasContext = false;
  #covered = { top: 0, bottom: 0 };
  #pageHeight = 0;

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
      repaint();
    });
    canvas.addEventListener('webglcontextrestored', () => {
      page.rebuildWindow();
      this.#hasContext = true;
      repaint();
    });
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

  paint(view: { width: number; height: number; scrollTop: number; pageHeight: number; dark: boolean }): void {
    this.#pageHeight = view.pageHeight;
    const height = Math.min(view.pageHeight, view.height + 2 * marginPixels);
    const scale = Math.min(devicePixelRatio, longestSide / Math.max(view.width, height));
    const top = Math.max(0, Math.min(view.scrollTop - marginPixels, view.pageHeight - height));
    const camera: Camera = {
      scale,
      top: Math.floor(top * scale),
      width: Math.max(1, Math.round(view.width * scale)),
      height: Math.max(1, Math.ceil(height * scale)),
    };
    if (this.#fonts) this.#hasContext = this.#page.openWindow(...this.#fonts, camera);
    this.#fonts = undefined;

    this.#canvas.hidden = !this.#hasContext;
    if (!this.#hasContext) {
      this.#fallback.innerHTML = this.#page.paintAsSvg(view.dark);
      return;
    }
    if (this.#fallback.firstChild) this.#fallback.replaceChildren();
    this.#page.paint(camera, view.dark);
    this.#covered = { top, bottom: top + height };
    const px = (devicePixels: number): string => `${String(devicePixels / scale)}px`;
    Object.assign(this.#canvas.style, { top: px(camera.top), width: px(camera.width), height: px(camera.height) });
  }
}
