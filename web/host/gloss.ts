import type { Mirror, Mirrored } from './mirror.js';

const margin = 8;
// A pointer on its way elsewhere should not set off every gloss that it crosses.
const hoverMilliseconds = 250;

/** Shows a node's gloss on tap, hover or keyboard focus. It floats over fields, so the DOM draws it, not the canvas. */
export function showGlosses(mirror: Mirror, tip: HTMLElement): void {
  let shown: HTMLElement | undefined;
  let hover: number | undefined;

  const hide = (): void => {
    clearTimeout(hover);
    if (shown) tip.hidden = true;
    shown = undefined;
  };

  const show = (target: Mirrored | undefined): void => {
    hide();
    if (!target?.node.gloss || !target.element.isConnected) return;
    shown = target.element;
    tip.textContent = target.node.gloss;
    tip.style.left = '0';
    tip.hidden = false;
    const anchor = shown.getBoundingClientRect();
    const { width, height } = tip.getBoundingClientRect();
    const rightmost = document.documentElement.clientWidth - width - margin;
    const left = Math.max(margin, Math.min(anchor.left + (anchor.width - width) / 2, rightmost));
    // Below a term or a group it is clear of the answer and of the branch that leads there.
    const prefersBelow = ['term', 'part'].includes(target.node.role) && anchor.bottom + height + margin <= innerHeight;
    const fitsAbove = anchor.top - height >= margin && !prefersBelow;
    tip.style.left = `${String(left + scrollX)}px`;
    tip.style.top = `${String((fitsAbove ? anchor.top - height - 4 : anchor.bottom + 4) + scrollY)}px`;
  };

  const isOverTip = ({ clientX, clientY }: PointerEvent): boolean => {
    const { left, right, top, bottom } = tip.getBoundingClientRect();
    return clientX >= left && clientX <= right && clientY >= top - 4 && clientY <= bottom + 4;
  };

  // The tip takes no pointer events, so it never blocks a control. It still stays while the pointer is on it.
  let hovered: HTMLElement | undefined;
  addEventListener('pointermove', (event) => {
    const target = mirror.at(event.target);
    if (event.pointerType === 'touch' || event.buttons !== 0 || target?.element === hovered) return;
    if (shown && isOverTip(event)) return;
    hovered = target?.element;
    hide();
    const isField = target?.element.matches('input, textarea, select');
    if (target?.node.gloss && !isField) hover = window.setTimeout(show, hoverMilliseconds, target);
  });

  mirror.root.addEventListener('click', (event) => {
    const target = mirror.at(event.target);
    if (target && ['text', 'heading', 'term', 'part'].includes(target.node.role)) show(target);
  });
  // Not on focus as such, which a tap on a field gives too.
  addEventListener('keyup', (event) => {
    if (event.key === 'Tab') show(mirror.at(event.target));
  });
  for (const type of ['pointerdown', 'keydown', 'input', 'focusout', 'resize']) addEventListener(type, hide);
}
