import type { MirrorChanges, MirrorNode } from './core.js';
import { createElement, updateElement } from './elements.js';

export interface Mirrored {
  node: MirrorNode;
  element: HTMLElement;
}

/** Keeps real, transparent elements over the canvas, one for each node of the last frame. */
export class Mirror {
  readonly root: HTMLElement;
  readonly #entries = new Map<string, Mirrored>();

  constructor(root: HTMLElement) {
    this.root = root;
  }

  get(id: string): Mirrored | undefined {
    return this.#entries.get(id);
  }

  /** The node that an event happened on. */
  at(target: EventTarget | null): Mirrored | undefined {
    return target instanceof Element ? this.get(target.closest('.node')?.id ?? '') : undefined;
  }

  /** Moves the focus after a press, and scrolls to it. In a frame that scrolls the page around it too. */
  focus(id: string): void {
    const element = this.get(id)?.element;
    if (!element) return;
    const { top, bottom } = element.getBoundingClientRect();
    element.scrollIntoView({ block: top < 0 || bottom > innerHeight ? 'center' : 'nearest' });
    element.focus({ preventScroll: true });
    // A name that was made up for a new row is there to be replaced.
    if (element instanceof HTMLInputElement) element.select();
  }

  apply({ patches, order }: MirrorChanges): void {
    for (const patch of patches) {
      const known = this.get(patch.id);
      const node = Object.assign(known?.node ?? {}, patch) as MirrorNode;
      const element = known?.element ?? createElement(node);
      updateElement(element, node, patch);
      if (!known) this.#entries.set(node.id, { node, element });
    }
    if (order) this.#arrange(order.split('\n'));
    // A paste can fail a screen away from where that is said.
    if (patches.some((patch) => patch.id === 'notice-error' && 'name' in patch))
      this.get('notice-error')?.element.scrollIntoView({ block: 'nearest' });
  }

  // Moving an element would take its focus, so the others move around the one that has it.
  #arrange(order: string[]): void {
    const present = new Set(order);
    for (const [id, { element }] of this.#entries) {
      if (present.has(id)) continue;
      this.#entries.delete(id);
      element.remove();
    }
    const focused = document.activeElement;
    const lastPlaced = new Map<HTMLElement, HTMLElement>();
    for (const { node, element } of order.flatMap((id) => this.get(id) ?? [])) {
      const parent = this.get(node.parent)?.element ?? this.root;
      const previous = lastPlaced.get(parent);
      const next = previous ? previous.nextElementSibling : parent.firstElementChild;
      const holdsFocus = element.parentElement === parent && element.contains(focused);
      if (next !== element && !holdsFocus) parent.insertBefore(element, next);
      lastPlaced.set(parent, element);
    }
  }
}
