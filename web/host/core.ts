// What web/bindings/page.cpp and mirror.cpp export.

export type Role =
  | 'banner'
  | 'main'
  | 'region'
  | 'group'
  | 'heading'
  | 'text'
  | 'term'
  | 'button'
  | 'part'
  | 'tablist'
  | 'tab'
  | 'radiogroup'
  | 'radio'
  | 'select'
  | 'textbox'
  | 'slider'
  | 'handle'
  | 'status'
  | 'alert'
  | 'figure'
  | 'foreignText'
  | 'floatingAnswer';

/** imgui_app/ui/node.hpp explains the members. */
export interface MirrorNode {
  id: string;
  parent: string;
  role: Role;
  x: number;
  y: number;
  width: number;
  height: number;
  name: string;
  value: string;
  gloss: string;
  detail: string;
  describedBy: string;
  focusNext: string;
  fontSize: number;
  fontWeight: number;
  ink: string;
  align: string;
  opacity: number;
  place: number;
  on: boolean;
  growsDownwards: boolean;
  disabled: boolean;
  invalid: boolean;
  skippedByTab: boolean;
}

export type Pair = [number, number];
export type Parameter = [key: string, value: string];
export type EventKind = 'press' | 'input' | 'settle' | 'commit' | 'step' | 'drag' | 'enter' | 'leave';

export interface EventDetails {
  text: string;
  number: number;
  grabbed: Pair;
  moved: Pair;
}

/** Passes an event on a node to the core. */
export type Send = (id: string, kind: EventKind, details?: Partial<EventDetails>) => void;

export interface Changes {
  /** Whole for a new node; otherwise the members that have changed. */
  patches: (Pick<MirrorNode, 'id'> & Partial<MirrorNode>)[];
  order: string[] | null;
  height: number;
  animating: boolean;
}

export interface Camera {
  scale: number;
  top: number;
  width: number;
  height: number;
}

export interface Page {
  openLink(parameters: Parameter[], atLoad: boolean): void;
  takeLink(): Parameter[] | null;
  handle(id: string, event: EventDetails & { kind: object }): void;
  undo(): void;
  redo(): void;
  escape(): void;
  layOut(environment: { window: Pair; pixelRatio: number; reducedMotion: boolean }, milliseconds: number): Changes;
  openWindow(regularFont: ArrayBuffer, strongFont: ArrayBuffer, camera: Camera): boolean;
  rebuildWindow(): void;
  paint(camera: Camera, dark: boolean): void;
  paintAsSvg(dark: boolean): string;
}

export interface Core {
  Page: new () => Page;
  EventKind: Record<EventKind, object>;
  palette(dark: boolean): Record<string, string>;
}

/** Past every limit that the core states, so longer text is refused without first being copied into its memory. */
export const longestText = 5000;
