import type { Changes, MirrorNode } from './core.js';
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

  apply({ patches, order }: Changes): void {
    for (const patch of patches) {
      const known = this.get(patch.id);
      const node = Object.assign(known?.node ?? {}, patch) as MirrorNode;
      const element = known?.element ?? createElement(node);
      updateElement(element, node, patch);
      if (!known) this.#entries.set(node.id, { node, element });
    }
    if (order) this.#arrange(order);
  }

  // An element that is already in its place is not touched, because moving it would take its focus.
  #arrange(order: string[]): void {
    const present = new Set(order);
    for (const [id, { element }] of this.#entries) {
      if (present.has(id)) continue;
      this.#entries.delete(id);
      element.remove();
    }
    const lastPlaced = new Map<HTMLElement, HTMLElement>();
    for (const { node, element } of order.flatMap((id) => this.get(id) ?? [])) {
      const parent = this.get(node.parent)?.element ?? this.root;
      const previous = lastPlaced.get(parent);
      const next = previous ? previous.nextElementSibling : parent.firstElementChild;
      if (next !== element) parent.insertBefore(element, next);
      lastPlaced.set(parent, element);
    }
  }
}
