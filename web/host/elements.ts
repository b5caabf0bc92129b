// Which element stands for each role, and how it takes on a node's values.

import type { MirrorNode, Role } from './core.js';

interface Kind {
  tag: keyof HTMLElementTagNameMap;
  attributes?: Record<string, string>;
  update: (element: HTMLElement, node: MirrorNode) => void;
}

function setAttribute(element: HTMLElement, name: string, value: string | boolean): void {
  if (value === '') element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

function label(element: HTMLElement, node: MirrorNode): void {
  setAttribute(element, 'aria-label', node.name);
}

function text(element: HTMLElement, node: MirrorNode): void {
  // Writing the same text again would make a screen reader repeat an alert.
  if (element.textContent === node.name) return;
  // Changing the text in place spares the browser a new box.
  if (element.firstChild) element.firstChild.nodeValue = node.name;
  else element.textContent = node.name;
}

// Named by an attribute: dozens of them change with every input, and text would have to be laid out again.
function button(element: HTMLElement, node: MirrorNode): void {
  label(element, node);
  // A button that is disabled outright would drop the focus.
  setAttribute(element, 'aria-disabled', node.disabled || '');
}

function slider(element: HTMLElement, node: MirrorNode): void {
  label(element, node);
  setAttribute(element, 'aria-valuenow', (100 * node.place).toFixed(1));
  setAttribute(element, 'aria-valuetext', node.value);
}

// The text that the core is known to have, so that a frame never overwrites what is being typed.
const knownText = new WeakMap<HTMLElement, string>();

export function noteTyped(input: HTMLElement, typed: string): void {
  knownText.set(input, typed);
}

function textbox(element: HTMLElement, node: MirrorNode): void {
  const input = element as HTMLInputElement;
  label(input, node);
  input.readOnly = node.disabled;
  setAttribute(input, 'placeholder', node.detail);
  setAttribute(input, 'aria-invalid', node.invalid);
  setAttribute(input, 'aria-describedby', node.describedBy);
  if (knownText.get(input) === node.value) return;
  input.value = node.value;
  knownText.set(input, node.value);
}

function select(element: HTMLElement, node: MirrorNode): void {
  const menu = element as HTMLSelectElement;
  label(menu, node);
  if (knownText.get(menu) !== node.detail)
    menu.replaceChildren(...node.detail.split('\n').map((option) => new Option(option)));
  knownText.set(menu, node.detail);
  Object.assign(menu, { selectedIndex: node.place, disabled: node.disabled });
}

function tickable(element: HTMLElement, node: MirrorNode): void {
  label(element, node);
  Object.assign(element, { name: node.parent, checked: node.on, disabled: node.disabled });
}

function table(element: HTMLElement, node: MirrorNode): void {
  const grid = element.querySelector('table') ?? element.appendChild(document.createElement('table'));
  label(grid, node);
  const rows = node.value.split('\n').map((row) => row.split('\t'));
  if (grid.rows.length !== rows.length || grid.rows[0]?.cells.length !== rows[0]?.length) grid.replaceChildren();
  rows.forEach((cells, y) => {
    const row = grid.rows[y] ?? grid.insertRow();
    cells.forEach((content, x) => {
      const cell = row.cells[x] ?? row.appendChild(document.createElement(x && y ? 'td' : 'th'));
      if (!x || !y) setAttribute(cell, 'scope', y ? 'row' : 'col');
      if (cell.textContent !== content) cell.textContent = content;
    });
  });
}

function filledByHost(): void {
  // See sharing.ts.
}

const sliderAttributes = { role: 'slider', tabindex: '0', 'aria-valuemin': '0', 'aria-valuemax': '100' };

const lineOfText: Kind = {
  tag: 'input',
  // No numeric keypad: it has no way to type "1 in 1,000".
  attributes: {
    type: 'text',
    autocomplete: 'off',
    autocapitalize: 'off',
    autocorrect: 'off',
    spellcheck: 'false',
    enterkeyhint: 'done',
  },
  update: textbox,
};

const kinds: Record<Role, Kind> = {
  banner: { tag: 'header', update: label },
  main: { tag: 'main', update: label },
  region: { tag: 'section', update: label },
  group: {
    tag: 'div',
    attributes: { role: 'group' },
    update(element, node) {
      // A figure's card has the figure's own name, which would be read twice.
      if (!node.id.endsWith('-card')) label(element, node);
    },
  },
  figure: { tag: 'figure', update: label },
  description: { tag: 'p', update: text },
  table: { tag: 'div', update: table },
  copyable: { tag: 'textarea', attributes: { readonly: '', spellcheck: 'false' }, update: label },
  qrCode: { tag: 'div', attributes: { role: 'img' }, update: filledByHost },
  preview: { tag: 'div', update: filledByHost },
  title: { tag: 'h1', update: text },
  heading: {
    tag: 'h2',
    update(element, node) {
      text(element, node);
      // No control repeats its gloss, so a keyboard has to reach it here.
      setAttribute(element, 'tabindex', node.gloss && '0');
    },
  },
  text: { tag: 'p', update: text },
  passage: { tag: 'p', attributes: { tabindex: '-1' }, update: text },
  // announcer.ts speaks it, once it has settled.
  status: { tag: 'p', attributes: { role: 'status', 'aria-live': 'off' }, update: text },
  alert: { tag: 'p', attributes: { role: 'alert' }, update: text },
  term: { tag: 'button', update: button },
  button: { tag: 'button', update: button },
  disclosure: {
    tag: 'button',
    update(element, node) {
      label(element, node);
      setAttribute(element, 'aria-expanded', node.on);
    },
  },
  part: {
    tag: 'button',
    update(element, node) {
      label(element, node);
      setAttribute(element, 'aria-pressed', node.on);
      setAttribute(element, 'tabindex', node.skippedByTab ? '-1' : '');
    },
  },
  tablist: { tag: 'div', attributes: { role: 'tablist' }, update: label },
  tab: {
    tag: 'button',
    attributes: { role: 'tab' },
    update(element, node) {
      text(element, node);
      setAttribute(element, 'aria-selected', node.on);
      setAttribute(element, 'tabindex', node.skippedByTab ? '-1' : '');
    },
  },
  radiogroup: { tag: 'div', attributes: { role: 'radiogroup' }, update: label },
  radio: { tag: 'input', attributes: { type: 'radio' }, update: tickable },
  checkbox: { tag: 'input', attributes: { type: 'checkbox' }, update: tickable },
  select: { tag: 'select', update: select },
  textbox: lineOfText,
  cell: lineOfText,
  lines: { tag: 'textarea', attributes: { spellcheck: 'false' }, update: textbox },

  slider: { tag: 'div', attributes: sliderAttributes, update: slider },
  handle: { tag: 'div', attributes: { ...sliderAttributes, 'aria-orientation': 'vertical' }, update: slider },
  grip: { tag: 'div', attributes: sliderAttributes, update: slider },
  surface: {
    tag: 'div',
    attributes: { role: 'group', tabindex: '0' },
    update(element, node) {
      label(element, node);
      element.classList.toggle('pans', node.on);
    },
  },
  knob: { tag: 'button', update: button },
  intake: {
    tag: 'textarea',
    // A spelling checker may send what it checks away.
    attributes: { spellcheck: 'false', autocomplete: 'off' },
    update(element, node) {
      label(element, node);
      setAttribute(element, 'placeholder', node.name);
    },
  },
  progress: {
    tag: 'div',
    attributes: { role: 'progressbar' },
    update(element, node) {
      label(element, node);
      setAttribute(element, 'aria-valuenow', (100 * node.place).toFixed(0));
    },
  },
  foreignText: {
    tag: 'span',
    attributes: { 'aria-hidden': 'true' },
    update(element, node) {
      text(element, node);
      Object.assign(element.style, { color: `var(--${node.ink})`, opacity: node.opacity });
    },
  },
  // Its text is in attributes, so that searching the page finds the answer once.
  floatingAnswer: {
    tag: 'div',
    attributes: { 'aria-hidden': 'true' },
    update(element, node) {
      Object.assign(element.dataset, { number: node.name, caption: node.value, stale: node.invalid });
      element.style.color = `var(--${node.ink})`;
    },
  },
};

export function createElement(node: MirrorNode): HTMLElement {
  const { tag, attributes = {} } = kinds[node.role];
  const element = document.createElement(tag);
  element.id = node.id;
  element.className = `node ${node.role}`;
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

const px = (length: number): string => `${length.toFixed(2)}px`;

function place({ style }: HTMLElement, node: MirrorNode): void {
  // A handle moves with every input, and a translation needs no layout.
  if (node.role === 'handle' || node.role === 'grip') style.translate = `${px(node.x)} ${px(node.y)}`;
  else Object.assign(style, { left: px(node.x), top: px(node.y) });
}

export function updateElement(element: HTMLElement, node: MirrorNode, patch: Partial<MirrorNode>): void {
  if (node.role !== 'floatingAnswer') {
    if ('x' in patch || 'y' in patch) place(element, node);
    for (const length of ['width', 'height', 'fontSize'] as const)
      if (length in patch) element.style[length] = px(node[length]);
    if ('fontWeight' in patch) element.style.fontWeight = String(node.fontWeight);
    if ('align' in patch) element.style.textAlign = node.align;
  }
  if ('gloss' in patch) setAttribute(element, 'aria-description', node.gloss === node.name ? '' : node.gloss);
  kinds[node.role].update(element, node);
}
