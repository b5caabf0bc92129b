import { piecesOf } from '../pieces.js';
import type { Page } from './core.js';
import { textOf } from './file_text.js';
import type { Mirror } from './mirror.js';

const sliceMilliseconds = 30;

/** Hands patient files and pasted rows to the core, in slices between which the page answers. */
export class Patients {
  readonly #page: Page;
  readonly #refresh: () => void;
  // The file that is open, for reading it in another encoding.
  #file: File | undefined;
  #latest = {};

  constructor(page: Page, mirror: Mirror, refresh: () => void) {
    this.#page = page;
    this.#refresh = refresh;
    addEventListener('paste', (event) => {
      const isForField = event.target instanceof HTMLInputElement && event.target.type === 'text';
      const content = event.clipboardData?.getData('text/plain') || event.clipboardData?.files[0];
      if (isForField || !content || !page.takesPastedPatients()) return;
      event.preventDefault();
      void this.open(typeof content === 'string' ? new File([content], '') : content);
    });
    // A soft keyboard's clipboard inserts its text without a paste event.
    mirror.root.addEventListener('input', ({ target }) => {
      if (!(target instanceof HTMLTextAreaElement) || mirror.at(target)?.node.role !== 'intake') return;
      if (target.value.trim().split('\n', 3).length > 2) void this.open(new File([target.value], ''));
    });
  }

  async reread(encoding: string): Promise<void> {
    if (this.#file) await this.open(this.#file, { encoding });
  }

  /** The second file is the one to validate on. */
  async open(
    file: File,
    { encoding, isSecond = false }: { encoding?: string; isSecond?: boolean } = {},
  ): Promise<void> {
    const turn = (this.#latest = {});
    const opener = document.activeElement?.id ?? '';
    let sliceEnd = 0;
    // False once a later file has taken over.
    const pause = async (): Promise<boolean> => {
      if (performance.now() > sliceEnd) {
        this.#refresh();
        await new Promise((done) => setTimeout(done));
        sliceEnd = performance.now() + sliceMilliseconds;
      }
      return turn === this.#latest;
    };
    const intake = this.#page.intake();
    try {
      if (!intake.begin(file.name, file.size, encoding !== undefined, isSecond)) return;
      this.#refresh();
      for (const [piece, share] of piecesOf(await textOf(file, encoding)))
        if (!(await pause()) || !intake.read(piece, share)) return;
      const before = intake.filesOpened();
      while ((await pause()) && intake.finish());
      if (turn === this.#latest && intake.filesOpened() > before && !isSecond) this.#file = file;
    } catch {
      if (turn === this.#latest) intake.fail();
    } finally {
      this.#refresh();
      // The progress bar stood in the button's place meanwhile, which took the focus away.
      requestAnimationFrame(() => {
        if (document.activeElement === document.body) document.getElementById(opener)?.focus({ preventScroll: true });
      });
    }
  }
}
