import { forcedColours, setColours } from './colours.js';
import type { Changes, Page } from './core.js';
import { placeFloatingAnswer } from './floating_answer.js';
import type { Mirror } from './mirror.js';
import type { Surface } from './surface.js';

const catchUpMilliseconds = 150;

/** Draws a frame when something has changed, and none otherwise. */
export class Frames {
  readonly #page: Page;
  readonly #mirror: Mirror;
  readonly #surface: Surface;
  readonly #stage: HTMLElement;
  readonly #dark = matchMedia('(prefers-color-scheme: dark)');
  readonly #reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  // Kept from the events that change them: reading them during a frame would force the browser to lay out.
  #view = { width: 0, height: 0, scrollTop: 0 };
  #visibleOffset = 0;
  #magnification = 1;
  #request: number | undefined;
  #isHurried = false;
  #isPartial = false;
  #catchingUp: number | undefined;
  #listeners: ((changes: Changes) => void)[] = [];

  constructor(page: Page, mirror: Mirror, surface: Surface, stage: HTMLElement) {
    this.#page = page;
    this.#mirror = mirror;
    this.#surface = surface;
    this.#stage = stage;
    this.#measure();
    page.forceColours(forcedColours());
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
      if (this.#isPartial || surface.needsPaint(scrollY, this.#view.height)) this.request();
    };
    addEventListener('scroll', onScroll);
    visualViewport?.addEventListener('scroll', onScroll);
    visualViewport?.addEventListener('resize', () => {
      const before = this.#magnification;
      this.#magnification = Math.max(1, Math.round(visualViewport?.scale ?? 1));
      if (this.#magnification !== before) this.request();
    });
    for (const query of [this.#dark, matchMedia('(forced-colors: active)')])
      query.addEventListener('change', () => {
        page.forceColours(forcedColours());
        this.request();
      });
  }

  afterEach(...listeners: ((changes: Changes) => void)[]): void {
    this.#listeners.push(...listeners);
  }

  request(): void {
    this.#request ??= requestAnimationFrame(() => {
      this.render();
    });
  }

  /** Lets the next frame leave the figures below the window until the changes pause. */
  hurry(): void {
    this.#isHurried = true;
  }

  render(): void {
    const changes = this.#draw();
    for (const listener of this.#listeners) listener(changes);
    clearTimeout(this.#catchingUp);
    if (changes.behind || changes.partial)
      this.#catchingUp = window.setTimeout(() => {
        if (this.#isPartial && this.#request === undefined) this.#draw();
        this.#mirror.apply(this.#page.catchUp());
      }, catchUpMilliseconds);
  }

  #draw(): Changes {
    if (this.#request !== undefined) cancelAnimationFrame(this.#request);
    this.#request = undefined;
    const { width, height, scrollTop } = this.#view;
    const changes = this.#page.layOut(
      {
        window: [width, height],
        pixelRatio: devicePixelRatio,
        reducedMotion: this.#reducedMotion.matches,
        dark: this.#dark.matches,
        framed: window !== parent && !document.fullscreenElement,
        urgentHeight: this.#isHurried ? scrollTop + height : Infinity,
      },
      performance.now(),
    );
    this.#isHurried = false;
    this.#isPartial = changes.partial;
    const pageHeight = Math.ceil(changes.height);
    this.#stage.style.height = `${String(pageHeight)}px`;
    setColours(changes);
    document.documentElement.classList.toggle('presenting', changes.presenting);
    if (document.fullscreenElement && !changes.presenting) void document.exitFullscreen();
    this.#mirror.apply(changes);
    placeFloatingAnswer(this.#mirror, scrollTop, this.#visibleOffset);
    this.#surface.paint({ ...this.#view, pageHeight, magnification: this.#magnification });
    if (changes.animating) this.request();
    return changes;
  }

  #measure(): boolean {
    const before = this.#view;
    this.#view = { width: this.#stage.clientWidth, height: document.documentElement.clientHeight, scrollTop: scrollY };
    return before.width !== this.#view.width || before.height !== this.#view.height;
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
