import { boundedJson } from '../json.js';
import type { BayesideError } from '../library/types.js';
import { failure, valueOf } from '../outcome.js';
import { longestText, type Core, type Page } from './core.js';

const prefix = 'bayeside:';

interface Request {
  type?: unknown;
  id?: unknown;
  state?: unknown;
  figure?: unknown;
}

/** Talks with the page that embeds this one, and with nobody else. docs/teachers.md lists the messages. */
export class Embedding {
  readonly #core: Core;
  readonly #page: Page;
  readonly #onOpened: () => void;
  #answered = 0;

  constructor(core: Core, page: Page, onOpened: () => void) {
    this.#core = core;
    this.#page = page;
    this.#onOpened = onOpened;
    addEventListener('message', (event) => {
      const request = Object(event.data) as Request;
      if (event.source !== parent || typeof request.type !== 'string' || !request.type.startsWith(prefix)) return;
      const id = typeof request.id === 'string' || typeof request.id === 'number' ? { id: request.id } : {};
      try {
        const { type, ...reply } = this.#answer(request.type, request);
        this.#post(type, { ...reply, ...id });
      } catch (error) {
        const { code, message } = error as BayesideError;
        this.#post('error', { code, message, ...id });
      }
    });
    new ResizeObserver(() => {
      this.#reportHeight();
    }).observe(document.body);
  }

  reportReady(): void {
    this.#post('ready', { state: this.#state() });
    this.#reportHeight();
  }

  reportScore(): void {
    const score = this.#page.score();
    if (score && score.answered > this.#answered) this.#post('score', score);
    this.#answered = score?.answered ?? 0;
  }

  reportChange(): void {
    this.#post('changed', { state: this.#state() });
  }

  #answer(type: string, { state, figure }: Request): { type: string } & Record<string, unknown> {
    switch (type.slice(prefix.length)) {
      case 'get-state':
        return { type: 'state', state: this.#state() };
      case 'set-state':
        valueOf(this.#page.open(boundedJson(state), false));
        this.#onOpened();
        this.#reportHeight();
        return { type: 'state', state: this.#state() };
      case 'get-svg':
        return {
          type: 'svg',
          figure,
          svg: valueOf(this.#page.svg(typeof figure === 'string' ? figure.slice(0, longestText) : '', '')),
        };
      default:
        throw failure('invalid-input', this.#core.say(this.#core.Str.unknownMessage, type.slice(0, longestText), ''));
    }
  }

  #state(): unknown {
    return JSON.parse(this.#page.json());
  }

  // Its origin cannot be known from a sandbox. It gets only what it shows anyway.
  #post(type: string, details: object): void {
    parent.postMessage({ type: prefix + type, ...details }, '*');
  }

  #reportHeight(): void {
    const { width, height } = document.body.getBoundingClientRect();
    // A frame on a hidden tab of its page has no size yet, and one that fills the screen will return to its own.
    if (width === 0 || document.fullscreenElement) return;
    this.#post('height', { height: Math.ceil(height) });
    parent.postMessage({ subject: 'lti.frameResize', height: Math.ceil(height) }, '*');
  }
}
