import type { Core, Page } from './core.js';
import { placeFloatingAnswer } from './floating_answer.js';
import type { Mirror } from './mirror.js';
import type { Surface } from './surface.js';

/** Draws a frame when something has changed, and none otherwise. */
export class Frames {
  readonly #core: Core;
  readonly #page: Page;
  readonly #mirror: Mirror;
  readonly #surface: Surface;
  readonly #stage: HTMLElement;
  readonly #dark = matchMedia('(prefers-color-scheme: dark)');
  readonly #reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  // Kept from the events that change them: reading them during a frame would force the browser to lay out.
  #view = { width: 0, height: 0, scrollTop: 0 };
  #visibleOffset = 0;
  #request: number | undefined;

  constructor(core: Core, page: Page, mirror: Mirror, surface: Surface, stage: HTMLElement) {
    this.#core = core;
    this.#page = page;
    this.#mirror = mirror;
    this.#surface = surface;
    this.#stage = stage;
    this.#measure();
    this.#setColours();
    this.#watchPixelRatio();

    const onResize = (): void => {
      if (this.#measure()) this.request();
    };
    new ResizeObserver(onResize).observe(stage);
    addEventListener('resize', onResize);
    const onScroll = (): void => {
      this.#view.scrollTop = scrollY;
      this.#visibleOffset = visualViewport?.offsetTop ?? 0;
      placeFloatingAnswer(mirror, scrollY, this.#visibleOffset);
      if (surface.needsPaint(scrollY, this.#view.height)) this.request();
    };
    addEventListener('scroll', onScroll);
    visualViewport?.addEventListener('scroll', onScroll);
    this.#dark.addEventListener('change', () => {
      this.#setColours();
      this.request();
    });
  }

  request(): void {
    this.#request ??= requestAnimationFrame(() => {
      this.render();
    });
  }

  render(): void {
    if (this.#request !== undefined) cancelAnimationFrame(this.#request);
    this.#request = undefined;
    const { width, height, scrollTop } = this.#view;
    const changes = this.#page.layOut(
      { window: [width, height], pixelRatio: devicePixelRatio, reducedMotion: this.#reducedMotion.matches },
      performance.now(),
    );
    const pageHeight = Math.ceil(changes.height);
    this.#stage.style.height = `${String(pageHeight)}px`;
    this.#mirror.apply(changes);
    placeFloatingAnswer(this.#mirror, scrollTop, this.#visibleOffset);
    this.#surface.paint({ ...this.#view, pageHeight, dark: this.#dark.matches });
    if (changes.animating) this.request();
  }

  #measure(): boolean {
    const before = this.#view;
    this.#view = { width: this.#stage.clientWidth, height: document.documentElement.clientHeight, scrollTop: scrollY };
    return before.width !== this.#view.width || before.height !== this.#view.height;
  }

  #setColours(): void {
    for (const [name, colour] of Object.entries(this.#core.palette(this.#dark.matches)))
      document.documentElement.style.setProperty(`--${name}`, colour);
  }

  // A query matches one ratio only, so each change needs a new one.
  #watchPixelRatio(): void {
    const onChange = (): void => {
      this.#watchPixelRatio();
      this.request();
    };
    matchMedia(`(resolution: ${String(devicePixelRatio)}dppx)`).addEventListener('change', onChange, { once: true });
  }
}
