import type { Pair, Send } from './core.js';
import type { Mirror, Mirrored } from './mirror.js';

// A pointer that moves less than this is pressing something.
const slopPixels = 6;
const keyPixels = 24;
const arrows: Record<string, Pair> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const zoomKeys: Record<string, number> = { '+': 50, '=': 50, '-': -50 };

interface Gesture {
  surface: Mirrored;
  // Where the surface's corner is on the page, and where on the surface each pointer last was.
  corner: Pair;
  pointers: Map<number, Pair>;
  grabbed: Pair;
  phase: 'pressed' | 'dragging' | 'pinching';
}

function cornerOf({ element }: Mirrored): Pair {
  const { left, top } = element.getBoundingClientRect();
  return [left + scrollX, top + scrollY];
}

const pointOf = (event: MouseEvent, [x, y]: Pair): Pair => [event.pageX - x, event.pageY - y];

/** Drags, pinches, wheels and keys on a surface. */
export function listenToPanning(mirror: Mirror, send: Send): void {
  let gesture: Gesture | undefined;
  // A browser may follow a drag with a click.
  let hasDragged = false;
  const surfaceAt = (target: EventTarget | null): Mirrored | undefined =>
    target instanceof Element ? mirror.at(target.closest('.surface')) : undefined;

  mirror.root.addEventListener('pointerdown', (event) => {
    const surface = surfaceAt(event.target);
    hasDragged = false;
    if (!surface || event.button !== 0) return;
    const corner = cornerOf(surface);
    const point = pointOf(event, corner);
    if (event.isPrimary || !gesture) {
      gesture = { surface, corner, pointers: new Map(), grabbed: point, phase: 'pressed' };
    } else {
      if (gesture.phase === 'dragging') send(surface.node.id, 'commit');
      gesture.phase = 'pinching';
      // The element under a finger may go as the picture moves.
      for (const pointer of [...gesture.pointers.keys(), event.pointerId]) surface.element.setPointerCapture(pointer);
    }
    gesture.pointers.set(event.pointerId, point);
  });

  addEventListener('pointermove', (event) => {
    const before = gesture?.pointers.get(event.pointerId);
    if (!gesture || !before) return;
    const { surface, pointers, grabbed } = gesture;
    const [x, y] = pointOf(event, gesture.corner);
    if (gesture.phase === 'pinching') {
      const other = [...pointers].find(([pointer]) => pointer !== event.pointerId)?.[1];
      if (!other) return;
      const gap = ([fromX, fromY]: Pair): number => Math.max(1, Math.hypot(fromX - other[0], fromY - other[1]));
      pointers.set(event.pointerId, [x, y]);
      send(surface.node.id, 'step', {
        number: Math.round(100 * Math.log2(gap([x, y]))) - Math.round(100 * Math.log2(gap(before))),
        grabbed: [(before[0] + other[0]) / 2, (before[1] + other[1]) / 2],
        moved: [(x - before[0]) / 2, (y - before[1]) / 2],
      });
      return;
    }
    const moved: Pair = [x - grabbed[0], y - grabbed[1]];
    if (gesture.phase === 'pressed' && Math.hypot(...moved) < slopPixels) return;
    // Up and down, a finger is about to scroll the page, unless the style sheet has kept it for us.
    if (gesture.phase === 'pressed') {
      const scrolls =
        event.pointerType === 'touch' && !surface.node.on && mirror.at(event.target)?.node.role !== 'knob';
      if (scrolls && Math.abs(moved[1]) > Math.abs(moved[0])) return;
      surface.element.setPointerCapture(event.pointerId);
    }
    gesture.phase = 'dragging';
    pointers.set(event.pointerId, [x, y]);
    send(surface.node.id, 'drag', { grabbed, moved });
  });

  for (const type of ['pointerup', 'pointercancel'] as const)
    addEventListener(type, (event) => {
      if (!gesture?.pointers.delete(event.pointerId)) return;
      hasDragged = gesture.phase !== 'pressed';
      if (gesture.phase === 'dragging') send(gesture.surface.node.id, 'commit');
      if (gesture.pointers.size === 0) gesture = undefined;
    });

  mirror.root.addEventListener(
    'click',
    (event) => {
      const surface = surfaceAt(event.target);
      if (!surface) return;
      // A click by key has no detail.
      if (hasDragged && event.detail > 0) event.stopPropagation();
      else if (event.target === surface.element)
        send(surface.node.id, 'press', { grabbed: pointOf(event, cornerOf(surface)) });
    },
    { capture: true },
  );

  // A pinch on a trackpad arrives as a wheel with Control. A plain wheel scrolls the page.
  const zoomByWheel = (event: WheelEvent): void => {
    const surface = surfaceAt(event.target);
    if (!surface || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    const number = Math.round(Math.max(-30, Math.min(30, -1.5 * event.deltaY)));
    send(surface.node.id, 'step', { number, grabbed: pointOf(event, cornerOf(surface)) });
  };
  // On the surface alone, since a listener that can cancel makes all scrolling wait for it.
  mirror.root.addEventListener('pointerover', ({ target }) => {
    surfaceAt(target)?.element.addEventListener('wheel', zoomByWheel, { passive: false });
  });

  mirror.root.addEventListener('keydown', (event) => {
    const surface = surfaceAt(event.target);
    const [x, y] = arrows[event.key] ?? [0, 0];
    const number = zoomKeys[event.key] ?? 0;
    const isPresenting = mirror.get('slide') !== undefined;
    if (!surface || isPresenting || event.ctrlKey || event.metaKey || event.altKey || !(x || y || number)) return;
    event.preventDefault();
    const { id, width, height } = surface.node;
    const focused = mirror.at(event.target)?.node;
    if (focused?.role === 'knob' && !number) send(focused.id, 'step', { moved: [x * keyPixels, y * keyPixels] });
    else
      send(id, 'step', { number, grabbed: [width / 2, height / 2], moved: [-2 * x * keyPixels, -2 * y * keyPixels] });
  });
}
