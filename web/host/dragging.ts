import type { MirrorNode, Pair, Send } from './core.js';
import type { Mirror } from './mirror.js';

// A finger that moves less than this along a slider may be about to scroll the page.
const slopPixels = 5;
const toTheEnd = 1000;

interface Drag {
  id: string;
  pointer: number;
  start: Pair;
  grabbed: Pair;
  begun: boolean;
  // A tap on a slider's track sets it. A tap on a handle must not round its value.
  setsOnTap: boolean;
  sideways: boolean;
}

function isDraggable(node: MirrorNode): boolean {
  return node.role === 'slider' || node.role === 'handle' || node.role === 'grip';
}

function stepsFor(key: string, node: MirrorNode): number | undefined {
  const up = node.growsDownwards ? -1 : 1;
  const steps: Record<string, number> = {
    ArrowRight: 1,
    ArrowLeft: -1,
    ArrowUp: up,
    ArrowDown: -up,
    PageUp: 10 * up,
    PageDown: -10 * up,
    Home: -toTheEnd,
    End: toTheEnd,
  };
  return steps[key];
}

/** Moves sliders and handles, by mouse, finger and key. */
export function listenToDragging(mirror: Mirror, send: Send): void {
  let drag: Drag | undefined;

  const move = (current: Drag, event: PointerEvent): void => {
    current.begun = true;
    const moved: Pair = [event.pageX - current.start[0], event.pageY - current.start[1]];
    send(current.id, 'drag', { grabbed: current.grabbed, moved });
  };

  mirror.root.addEventListener('pointerdown', (event) => {
    const target = mirror.at(event.target);
    if (!target || !isDraggable(target.node) || event.button !== 0 || !event.isPrimary) return;
    const { left, top } = target.element.getBoundingClientRect();
    drag = {
      id: target.node.id,
      pointer: event.pointerId,
      start: [event.pageX, event.pageY],
      grabbed: [event.clientX - left, event.clientY - top],
      begun: false,
      setsOnTap: target.node.role === 'slider',
      sideways: target.node.role !== 'handle',
    };
    target.element.setPointerCapture(event.pointerId);
    if (drag.setsOnTap && event.pointerType === 'mouse') move(drag, event);
  });

  mirror.root.addEventListener('pointermove', (event) => {
    if (event.pointerId !== drag?.pointer) return;
    const distance = drag.sideways ? Math.abs(event.pageX - drag.start[0]) : Math.abs(event.pageY - drag.start[1]);
    if (drag.begun || distance >= (drag.sideways && event.pointerType !== 'mouse' ? slopPixels : 1)) move(drag, event);
  });

  const end = (event: PointerEvent): void => {
    if (event.pointerId !== drag?.pointer) return;
    if (event.type === 'pointerup' && drag.setsOnTap && !drag.begun) move(drag, event);
    send(drag.id, 'commit');
    drag = undefined;
  };
  // On the window, in case the element is gone by then.
  addEventListener('pointerup', end);
  addEventListener('pointercancel', end);

  mirror.root.addEventListener('keydown', (event) => {
    const node = mirror.at(event.target)?.node;
    if (!node || !isDraggable(node) || event.altKey || event.ctrlKey || event.metaKey) return;
    const number = stepsFor(event.key, node);
    if (number === undefined) return;
    event.preventDefault();
    send(node.id, 'step', { number });
  });
}
