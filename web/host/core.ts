// What web/bindings/page.cpp and mirror.cpp export.

import type { Outcome } from '../outcome.js';

export type Role =
  | 'banner'
  | 'main'
  | 'region'
  | 'group'
  | 'title'
  | 'heading'
  | 'text'
  | 'passage'
  | 'term'
  | 'button'
  | 'disclosure'
  | 'part'
  | 'tablist'
  | 'tab'
  | 'radiogroup'
  | 'radio'
  | 'checkbox'
  | 'select'
  | 'textbox'
  | 'cell'
  | 'lines'
  | 'slider'
  | 'handle'
  | 'grip'
  | 'surface'
  | 'knob'
  | 'intake'
  | 'progress'
  | 'status'
  | 'alert'
  | 'figure'
  | 'description'
  | 'table'
  | 'copyable'
  | 'qrCode'
  | 'preview'
  | 'foreignText'
  | 'floatingAnswer';

export type Command =
  | 'none'
  | 'refresh'
  | 'copy'
  | 'downloadSvg'
  | 'downloadPng'
  | 'downloadCsv'
  | 'print'
  | 'fullScreen'
  | 'store'
  | 'listStored'
  | 'beginNewWork'
  | 'openStored'
  | 'deleteStored'
  | 'saveFile'
  | 'openFile'
  | 'openTable'
  | 'openNetwork'
  | 'downloadNetwork'
  | 'openPatients'
  | 'openSecondPatients'
  | 'downloadPredictions'
  | 'rereadPatients'
  | 'downloadMoodle'
  | 'downloadQti'
  | 'saveOffline';

/** The strings of the catalogue that the host can ask for. */
export type HostString =
  'saved' | 'copied' | 'copyRefused' | 'storageFull' | 'storageBlocked' | 'failed' | 'notOpened' | 'unknownMessage';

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
  command: Command;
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
export type EventKind = 'press' | 'input' | 'settle' | 'commit' | 'step' | 'drag' | 'enter' | 'leave' | 'paste';

export interface EventDetails {
  text: string;
  number: number;
  grabbed: Pair;
  moved: Pair;
}

/** Passes an event on a node to the core. */
export type Send = (id: string, kind: EventKind, details?: Partial<EventDetails>) => void;

export interface MirrorChanges {
  /** Whole for a new node; otherwise the members that have changed. */
  patches: (Pick<MirrorNode, 'id'> & Partial<MirrorNode>)[];
  /** The ids, one to a line, when the nodes or their order differ. Otherwise empty. */
  order: string;
  /** Changes that nobody sees have been held back: see `Page.catchUp`. */
  behind: boolean;
}

export interface Changes extends MirrorChanges {
  /** Given when it differs. */
  palette?: { inks: Record<string, string>; dark: boolean };
  height: number;
  animating: boolean;
  /** Figures below `urgentHeight` have been left out. */
  partial: boolean;
  /** The core has long work to finish: see `Page.work`. */
  working: boolean;
  /** The same for work whose progress the page shows. */
  progressing: boolean;
  presenting: boolean;
}

export interface Camera {
  scale: number;
  top: number;
  width: number;
  height: number;
}

export interface StoredWork {
  key: string;
  name: string;
  when: string;
  isRecent: boolean;
}

interface Environment {
  window: Pair;
  pixelRatio: number;
  reducedMotion: boolean;
  dark: boolean;
  framed: boolean;
  urgentHeight: number;
}

/** A patient file on its way into the page. The first three tell whether to go on. */
interface PatientIntake {
  begin(name: string, bytes: number, isReread: boolean, isSecond: boolean): boolean;
  read(piece: Uint8Array, share: number): boolean;
  finish(): boolean;
  fail(): void;
  filesOpened(): number;
}

export interface Page {
  openLink(parameters: Parameter[], atLoad: boolean): void;
  open(json: string | ArrayBuffer, atLoad: boolean): Outcome<null>;
  takeChange(): boolean;
  link(forSharing: boolean): Parameter[];
  json(): string;
  recentJson(): string;
  scenarioFile(): Outcome<string>;
  networkFile(format: string): Outcome<string>;
  /** It may go on in `work`. */
  openNetwork(name: string, size: number, bytes: ArrayBuffer): void;
  summary(): string;
  handout(): string;
  /** Neither a teacher's embed nor an exercise. */
  isOwnWork(): boolean;
  moodle(): Outcome<Uint8Array<ArrayBuffer>>;
  qti(): Outcome<Record<string, Uint8Array>>;
  /** JSON, or empty if there is none. Setting it tells whether it could be read. */
  progress(): string;
  setProgress(json: string): boolean;
  score(): { right: number; answered: number; count: number } | null;
  suggestSeed(seed: string): void;
  hasLocks(): boolean;
  svg(figure: string, style: string): Outcome<string>;
  csv(figure: string): Outcome<string>;
  handle(id: string, event: EventDetails & { kind: object }): void;
  /** Works for a few milliseconds, and tells whether more is left. */
  work(): boolean;
  openTable(cells: string): void;
  intake(): PatientIntake;
  predictions(): string;
  takesPastedPatients(): boolean;
  /** As a link names it. */
  view(): string;
  undo(): void;
  redo(): void;
  escape(): void;
  advance(slides: number): void;
  notify(notice: { text: string; isError: boolean; source: string }): void;
  setHost(isLocalFile: boolean, needsHomeScreen: boolean, stored: StoredWork[]): void;
  forceColours(colours: number[]): void;
  layOut(environment: Environment, milliseconds: number): Changes;
  catchUp(): MirrorChanges;
  openWindow(regularFont: ArrayBuffer, strongFont: ArrayBuffer, camera: Camera): boolean;
  rebuildWindow(): void;
  paint(camera: Camera): void;
  paintAsSvg(): string;
}

export interface Core {
  Page: new () => Page;
  EventKind: Record<EventKind, object>;
  Str: Record<HostString, object>;
  say(id: object, quoted: string, detail: string): string;
  canRead(json: string): boolean;
}

/** Past every limit that the core states, so longer text is refused without first being copied into its memory. */
export const longestText = 200_001;
